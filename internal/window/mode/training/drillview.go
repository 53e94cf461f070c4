package training

import (
	"cmp"
	"image"
	"slices"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/teach/drill"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/menu"
	"minesweeper/minefield"
)

// Picture implements [mode.Mode].
func (m *Drills) Picture(marks []board.Mark) board.Picture {
	p, a := m.picture(m.elapsed(), marks), m.attempt
	switch {
	case m.phase == praising, m.phase == over && m.wentWell:
		p.Mood = skin.Cool
	case m.phase != asking && m.way == nil:
	case a.Skill == drill.Patch:
		for _, cell := range a.Safe {
			if a.Round.Game.Cell(cell) == minefield.Covered {
				p.Mark(board.Shaded, cell)
			}
		}
	case a.Skill.IsWhole() && len(a.Run) == 0:
		p.Mark(board.Pointed, a.From)
	case a.Skill == drill.Stretch && a.Ghost != nil:
		p.Mark(board.Pointed, m.ghost().Cell)
	case a.Skill == "" && a.Own:
		p.MarkArea(a.Area().Intersect(image.Rectangle{Max: a.View.Size}))
	}
	m.drawCursor(&p)
	return p
}

// ghost gives the ghost's latest move. It sets off with the player's first.
func (m *Drills) ghost() drill.Stride {
	if len(m.attempt.Run) == 0 {
		return drill.Stride{}
	}
	return m.attempt.Ghost.Upto(m.attempt.Running(m.env.Now())).Last()
}

func (m *Drills) head(words *locale.Catalog) *ui.Pane {
	if m.plan != nil {
		title, left := words.Text("training.train"), max(trainingTime-m.trained, 0)
		if m.isRunning() && m.session != nil {
			title = words.Text("training.train_on", m.drills[(m.blocks-1)%len(m.drills)].Title())
		}
		seconds := int((left + time.Second - 1) / time.Second)
		return head(title, words.Text("training.time_left", seconds/60, seconds%60), 1-float64(left)/float64(trainingTime))
	}
	title := words.Text("training.drill", m.drills[0].Title())
	if m.session == nil {
		return head(title, words.Text("training.positions", m.drills[0].Length()), 0)
	}
	answered, all := m.session.Answered, len(m.session.Questions)
	share := float64(answered) / float64(all)
	if m.phase == finding || m.phase == asking {
		answered++
	}
	return head(title, words.Text("training.position", max(answered, 1), all), share)
}

// Strip implements [mode.Mode].
func (m *Drills) Strip(words *locale.Catalog) scene.Strip {
	pane, forward := m.head(words), ui.Button{ID: "training.show_me", Command: command.Hint}
	var row []ui.Button
	switch m.phase {
	case ready:
		forward = ui.Button{ID: "button.start", Command: next}
		m.sayRules(pane, words)
	case asking:
		m.sayQuestion(pane, words)
	case praising:
		pane.Say(words.Say(m.praise))
	case correcting:
		forward = ui.Button{ID: "training.next", Command: next}
		row = append(row, ui.Button{ID: "training.hint", Command: command.Hint, Disabled: m.way != nil})
		m.sayFeedback(pane, words)
	case over:
		forward = ui.Button{ID: "training.again", Command: next}
		m.sayResult(pane, words)
	}
	return m.strip(pane, words, forward.Command == next, append(row, forward),
		[]ui.Button{{ID: "training.drills", Command: command.Drills}, {ID: "button.close", Command: command.Back}})
}

func (m *Drills) sayRules(pane *ui.Pane, words *locale.Catalog) {
	switch name := m.drills[0]; {
	case m.plan != nil:
		pane.Say(words.Say(m.plan.Why), words.Say(m.outcome))
	case name == drill.Mix, name.IsPattern():
		pane.Say(words.Say(name.Ask()), words.Text("training.rules"))
	default:
		pane.Say(words.Say(name.Ask()))
	}
	if m.harvester.Busy() {
		pane.Say(words.Text("training.own_looking"))
	} else if len(m.own) > 0 {
		pane.Say(words.Text("training.own_found", len(m.own)))
	}
}

func (m *Drills) sayQuestion(pane *ui.Pane, words *locale.Catalog) {
	a := m.attempt
	if m.env.ByEar { // the task may be the same as the last
		*pane = append(*pane, ui.Mention(words.Text("training.asked", m.session.Answered+1)))
	}
	if a.Own && a.Skill == "" {
		pane.Say(words.Text("task.own"))
	} else {
		pane.Say(words.Say(a.Name().Ask()))
	}
	switch a.Skill {
	case drill.Stretch:
		meter := func(id string, solved int, ink ui.Ink) {
			*pane = append(*pane, ui.Meter{Figure: ui.Figure{ID: id}, Share: min(play.Ratio(solved, a.Target), 1), Ink: ink})
		}
		meter("race.you", a.Run.Last().Solved, ui.GoodInk)
		if a.Ghost != nil {
			meter("race.ghost", m.ghost().Solved, ui.WarnInk)
		} else {
			pane.Say(words.Text("training.no_ghost"))
		}
	case drill.Patch:
		pane.Say(words.Text("training.clicks", a.Clicks(), len(a.Fewest)))
		if wasted := a.Clicks() - len(a.Run); wasted > 0 {
			pane.Say(words.Text("training.idle_clicks", wasted))
		}
	}
	switch {
	case m.remark.ID != "":
		pane.Say(words.Say(m.remark))
	case m.question.Again && a.Skill != drill.Stretch:
		pane.Say(words.Text("training.second_try"))
	case a.Own && a.Skill != "":
		*pane = append(*pane, ui.Text{Text: words.Text("training.from_game"), IsQuiet: true})
	}
}

// sayResult names, after a mix, the pattern that took longest, and after a training, what comes next.
func (m *Drills) sayResult(pane *ui.Pane, words *locale.Catalog) {
	total := m.session.Total()
	pane.Say(words.Text("training.score", len(total.Times), len(total.Times)+total.Missed))
	switch {
	case m.hasAim():
		pane.Say(words.Say(m.outcome), words.Text("training.now_play"))
		return
	case m.plan != nil, len(total.Times) == 0:
		return
	}
	pane.Say(words.Text("training.typical", total.Median().Seconds()))
	if m.drills[0] == drill.Mix {
		slowest := slices.MaxFunc(m.session.Scores, func(a, b drill.Score) int { return cmp.Compare(a.Median(), b.Median()) })
		pane.Say(words.Text("training.slowest", slowest.Name.Title(), slowest.Median().Seconds()))
	}
	pane.Say(words.Text("training.see_chart"))
}

// Menu implements [mode.Mode].
func (m *Drills) Menu(b menu.Builder) menu.Own {
	return m.ownMenu(b, b.Labelled("menu.new_round", command.NewGame), b.Labelled("menu.next_step", next).Enabled(m.phase == correcting))
}
