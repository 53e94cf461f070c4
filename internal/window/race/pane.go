package race

import (
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/minefield"
)

// AddTo adds the two bars, and after the race its result.
func (c *Companion) AddTo(strip *scene.Strip, words *locale.Catalog) {
	const height = 270
	if !c.onShow() {
		return
	}
	strip.PaneHeight += height
	game, now := c.game.Game, c.game.Elapsed()
	total, theirs := game.Layout().Measures().BV3, 0
	if game.State() != minefield.Ready {
		theirs = c.ghost.Pace.SolvedAt(now)
	}
	meter := func(id string, name locale.Message, solved int, ink ui.Ink) ui.Meter {
		count := ui.Figure{ID: id, Label: words.Say(name), Value: words.Text("unit.pair", solved, total)}
		return ui.Meter{Figure: count, Share: float64(solved) / float64(max(total, 1)), Ink: ink}
	}
	pane := ui.Pane{meter("racer", locale.M("race.you"), game.Solved(), ui.GoodInk), meter("ghost", nameOf(c.ghost), theirs, ui.WarnInk)}
	if c.Env.ByEar && c.finish == nil && c.ghost.Won && now >= c.ghost.Time {
		pane = append(pane, ui.Mention(words.Text("race.ghost_home")))
	}
	switch {
	case c.finish != nil:
		pane = append(pane, c.result(words)...)
	case game.State() != minefield.Ready:
		pane = append(pane, ui.Running{Part: ui.Heading(words.Say(lead(c.ghost, game.Solved(), now)))})
	case c.ghost.Won:
		pane.Say(words.Text("race.ready", c.ghost.Time.Seconds()))
	default:
		pane.Say(words.Text("race.ready_unfinished"))
	}
	strip.Pane = append(strip.Pane, pane...)
}

func (c *Companion) result(words *locale.Catalog) ui.Pane {
	pane := ui.Pane{ui.Heading(words.Say(c.finish.verdict))}
	pane.Say(words.Say(c.finish.turn))
	buttons := ui.ButtonRows{{{ID: "button.race_again", Command: command.SameBoard}}}
	if c.ghost.Replay != nil {
		buttons = append(buttons, []ui.Button{{ID: "button.side_by_side", Command: command.SideBySide}})
	}
	return append(pane, ui.Timeline{ID: "pace.title", Chart: c.finish.chart, At: c.finish.decidedAt}, buttons)
}
