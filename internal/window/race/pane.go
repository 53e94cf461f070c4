package race

import (
	"image/color"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/mode/watching"
	"minesweeper/minefield"
	"minesweeper/render"
)

const barHeight = 13

// bar is how far one of the two has come.
type bar struct {
	name, count string
	share       float64
}

// AddTo adds the two bars, and after the race its result.
func (c *Companion) AddTo(strip *scene.Strip, words *locale.Catalog) {
	if !c.onShow() {
		return
	}
	game, now := c.game.Game, c.game.Elapsed()
	total, theirs := game.Layout().Measures().BV3, 0
	if game.State() != minefield.Ready {
		theirs = c.ghost.Pace.SolvedAt(now)
	}
	barOf := func(name locale.Message, solved int) bar {
		return bar{words.Say(name), words.Text("unit.pair", solved, total), float64(solved) / float64(max(total, 1))}
	}
	you, ghost := barOf(locale.M("race.you"), game.Solved()), barOf(nameOf(c.ghost), theirs)
	strip.AddPane(func(u *ui.Context, f *ui.Flow) command.Command {
		you.run(u, f, u.Colors.Good)
		ghost.run(u, f, u.Colors.Warn)
		return nil
	})
	switch {
	case c.finish != nil:
		strip.AddPane(c.finish.pane(words, c.ghost.Replay != nil))
	case game.State() == minefield.Ready:
		strip.AddPane(paragraph(c.opening(words)))
	default:
		text := words.Say(lead(c.ghost, game.Solved(), now))
		strip.AddPane(func(u *ui.Context, f *ui.Flow) command.Command {
			u.Heading(f, text)
			return nil
		})
	}
}

func (c *Companion) opening(words *locale.Catalog) string {
	if c.ghost.Won {
		return words.Text("race.ready", c.ghost.Time.Seconds())
	}
	return words.Text("race.ready_unfinished")
}

func paragraph(text string) scene.Pane {
	return func(u *ui.Context, f *ui.Flow) command.Command {
		u.Paragraph(f, text, u.Colors.Text)
		return nil
	}
}

func (b bar) run(u *ui.Context, f *ui.Flow, ink color.RGBA) {
	row := f.Take(render.LineHeight + 1)
	name, count := ui.CutLeft(row, row.Dx()-u.Measure(b.count)-ui.Gap)
	u.Shortened(name, b.name, ui.Left, u.Colors.Text)
	u.Label(count, b.count, ui.Right, u.Colors.Text)
	inside := u.Well(f.Take(barHeight))
	done, _ := ui.CutLeft(inside, int(min(b.share, 1)*float64(inside.Dx())))
	u.Fill(done, ink)
	f.Take(2)
}

func (e *finish) pane(words *locale.Catalog, hasMoves bool) scene.Pane {
	verdict, turn := words.Say(e.verdict), words.Say(e.turn)
	buttons := []scene.Button{{ID: "button.race_again", Command: command.SameBoard}}
	if hasMoves {
		buttons = append(buttons, scene.Button{ID: "button.side_by_side", Command: command.SideBySide})
	}
	return func(u *ui.Context, f *ui.Flow) (c command.Command) {
		u.Heading(f, verdict)
		u.Paragraph(f, turn, u.Colors.Text)
		f.Take(ui.Gap)
		watching.RunPaceChart(u, f, e.chart, e.decidedAt)
		for _, b := range buttons {
			if f.Take(ui.Gap); u.Tool(b.ID, f.Take(ui.ButtonHeight-1), false, u.Colors.Surface, u.Colors.Text) {
				c = b.Command
			}
		}
		return c
	}
}
