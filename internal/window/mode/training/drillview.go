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
	c := &card{title: words.Text("training.drill", titleOf(m.name)), place: words.Text("training.positions", drill.Length)}
	if m.phase != ready {
		answered, all := m.session.Answered, len(m.session.Questions)
		if c.progress = float64(answered) / float64(all); m.phase == finding || m.phase == asking {
			answered++
		}
		c.place = words.Text("training.position", answered, all)
	}
	forward := scene.Button{ID: "training.show_me", Command: command.Hint}
	var row []scene.Button
	switch m.phase {
	case ready:
		forward = scene.Button{ID: "button.start", Command: next}
		m.sayRules(c, words)
	case asking:
		m.sayQuestion(c, words)
	case praising:
		c.say(words.Text("training.right_in", m.took.Seconds()))
	case correcting:
		forward = scene.Button{ID: "training.next", Command: next}
		row = append(row, scene.Button{ID: "training.hint", Command: command.Hint})
		m.sayFeedback(c, words)
	case over:
		forward = scene.Button{ID: "training.again", Command: next}
		m.sayResult(c, words)
	}
	return m.strip(c, words, forward.Command == next, append(row, forward),
		[]scene.Button{{ID: "training.drills", Command: command.Drills}, {ID: "button.close", Command: command.Back}})
}

func (m *Drills) sayRules(c *card, words *locale.Catalog) {
	c.say(words.Say(drill.Ask(m.name)))
	c.say(words.Text("training.rules"))
	if m.harvester.Busy() {
		c.say(words.Text("training.own_looking"))
	} else if len(m.own) > 0 {
		c.say(words.Text("training.own_found", len(m.own)))
	}
}

func (m *Drills) sayQuestion(c *card, words *locale.Catalog) {
	if m.attempt.Own {
		c.say(words.Text("task.own"))
	} else {
		c.say(words.Say(drill.Ask(m.attempt.Pattern)))
	}
	if m.question.Again {
		c.say(words.Text("training.second_try"))
	}
}

// sayResult names, after a mix, the pattern that took longest.
func (m *Drills) sayResult(c *card, words *locale.Catalog) {
	total := m.session.Total()
	c.say(words.Text("training.score", len(total.Times), drill.Length))
	if len(total.Times) == 0 {
		return
	}
	c.say(words.Text("training.typical", total.Median().Seconds()))
	if m.name == "" {
		slowest := slices.MaxFunc(m.session.Scores, func(a, b drill.Score) int { return cmp.Compare(a.Median(), b.Median()) })
		c.say(words.Text("training.slowest", slowest.Pattern.Title(), slowest.Median().Seconds()))
	}
	c.say(words.Text("training.see_chart"))
}

// Menu implements [mode.Mode].
func (m *Drills) Menu(b menu.Builder) menu.Own {
	return m.ownMenu(b, b.Labelled("menu.new_round", command.NewGame), b.Labelled("menu.next_step", next).Enabled(m.phase == correcting))
}
