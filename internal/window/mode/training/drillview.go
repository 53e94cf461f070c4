package training

import (
	"cmp"
	"image"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/teach/drill"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/menu"
)

// Picture implements [mode.Mode].
func (m *Drills) Picture(marks []board.Mark) board.Picture {
	p := m.picture(m.elapsed(), marks)
	switch {
	case m.phase == asking && m.attempt.Own:
		p.MarkArea(m.attempt.Area().Intersect(image.Rect(0, 0, drill.Side, drill.Side)))
	case m.phase == praising, m.phase == over:
		p.Mood = skin.Cool
	}
	m.drawCursor(&p)
	return p
}

// Strip implements [mode.Mode].
func (m *Drills) Strip(words *locale.Catalog) scene.Strip {
	place, share := words.Text("training.positions", drill.Length), 0.0
	if m.phase != ready {
		answered, all := m.session.Answered, len(m.session.Questions)
		share = float64(answered) / float64(all)
		if m.phase == finding || m.phase == asking {
			answered++
		}
		place = words.Text("training.position", answered, all)
	}
	pane := head(words.Text("training.drill", titleOf(m.name)), place, share)
	forward := ui.Button{ID: "training.show_me", Command: command.Hint}
	var row []ui.Button
	switch m.phase {
	case ready:
		forward = ui.Button{ID: "button.start", Command: next}
		m.sayRules(pane, words)
	case asking:
		m.sayQuestion(pane, words)
	case praising:
		pane.Say(words.Text("training.right_in", m.took.Seconds()))
	case correcting:
		forward = ui.Button{ID: "training.next", Command: next}
		row = append(row, ui.Button{ID: "training.hint", Command: command.Hint})
		m.sayFeedback(pane, words)
	case over:
		forward = ui.Button{ID: "training.again", Command: next}
		m.sayResult(pane, words)
	}
	return m.strip(pane, words, forward.Command == next, append(row, forward),
		[]ui.Button{{ID: "training.drills", Command: command.Drills}, {ID: "button.close", Command: command.Back}})
}

func (m *Drills) sayRules(pane *ui.Pane, words *locale.Catalog) {
	pane.Say(words.Say(drill.Ask(m.name)))
	pane.Say(words.Text("training.rules"))
	if m.harvester.Busy() {
		pane.Say(words.Text("training.own_looking"))
	} else if len(m.own) > 0 {
		pane.Say(words.Text("training.own_found", len(m.own)))
	}
}

func (m *Drills) sayQuestion(pane *ui.Pane, words *locale.Catalog) {
	if m.attempt.Own {
		pane.Say(words.Text("task.own"))
	} else {
		pane.Say(words.Say(drill.Ask(m.attempt.Pattern)))
	}
	if m.question.Again {
		pane.Say(words.Text("training.second_try"))
	}
}

// sayResult names, after a mix, the pattern that took longest.
func (m *Drills) sayResult(pane *ui.Pane, words *locale.Catalog) {
	total := m.session.Total()
	pane.Say(words.Text("training.score", len(total.Times), drill.Length))
	if len(total.Times) == 0 {
		return
	}
	pane.Say(words.Text("training.typical", total.Median().Seconds()))
	if m.name == "" {
		slowest := slices.MaxFunc(m.session.Scores, func(a, b drill.Score) int { return cmp.Compare(a.Median(), b.Median()) })
		pane.Say(words.Text("training.slowest", slowest.Pattern.Title(), slowest.Median().Seconds()))
	}
	pane.Say(words.Text("training.see_chart"))
}

// Menu implements [mode.Mode].
func (m *Drills) Menu(b menu.Builder) menu.Own {
	return m.ownMenu(b, b.Labelled("menu.new_round", command.NewGame), b.Labelled("menu.next_step", next).Enabled(m.phase == correcting))
}
