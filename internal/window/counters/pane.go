package counters

import (
	"cmp"
	"context"

	"minesweeper/internal/command"
	"minesweeper/internal/game/clicks"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
	"minesweeper/render"
)

const rowHeight = render.LineHeight + 1

// Pane keeps the figures that take a job to work out. The zero value is ready.
type Pane struct {
	layout *minefield.Layout
	zini   [2]int
	job    job.Slot
}

// Follow works out the ZiNi of a layout, which may be nil, while the pane is on.
func (p *Pane) Follow(env *mode.Env, layout *minefield.Layout) {
	if !env.Settings.Counters {
		layout = nil
	}
	if layout == p.layout {
		return
	}
	p.job.Cancel()
	if p.layout, p.zini = layout, [2]int{}; layout == nil {
		return
	}
	job.Start(&p.job, env.Run, func(context.Context) (zini [2]int, _ error) {
		zini[0], zini[1] = clicks.ZiNi(layout)
		return zini, nil
	}, func(zini [2]int, _ error) { p.zini = zini })
}

// Close gives up the pane's work.
func (p *Pane) Close() { p.job.Cancel() }

type line struct{ label, value, tip string }

// Show words the named rows for a game.
func (p *Pane) Show(names []string, g game, live bool, words *locale.Catalog) scene.Pane {
	g.ZiNi, g.HumanZiNi = p.zini[0], p.zini[1]
	var lines []line
	for _, r := range chosenRows(names) {
		l := line{words.Text("counter." + string(r.Name)), cmp.Or(words.Say(r.say(g)), "–"), words.Text("explain." + string(r.Name))}
		if r.Needs&g.Lacks != 0 {
			l.tip = words.Text("counters.secret", locale.M("explain."+string(r.Name)))
		}
		if r.group != recordGroup || live {
			lines = append(lines, l)
		}
	}
	return func(u *ui.Context, f *ui.Flow) command.Command { return run(u, f, lines) }
}

func run(u *ui.Context, f *ui.Flow, lines []line) command.Command {
	const border = 2
	table := ui.Within(u.Well(f.Take(len(lines)*rowHeight + 2*border)))
	for i, l := range lines {
		box := table.Take(rowHeight)
		if i%2 == 1 {
			u.Fill(box, ui.Blend(u.Colors.Field, u.Colors.FieldText, 0.07))
		}
		text := box
		text.Min.X, text.Max.X = box.Min.X+ui.Gap, box.Max.X-ui.Gap
		label, value := ui.CutLeft(text, max(text.Dx()-u.Measure(l.value), 0))
		u.Shortened(label, l.label, ui.Left, u.Colors.FieldText)
		u.Shortened(value, l.value, ui.Right, u.Colors.FieldText)
		u.Tip(box, l.tip)
	}
	f.Take(ui.Gap)
	if u.Tool("counters.choose", f.Take(ui.ButtonHeight-1), false, u.Colors.Surface, u.Colors.Text) {
		return command.ChooseCounters
	}
	return nil
}

// Replay words the named rows for a replay.
func (p *Pane) Replay(names []string, r play.Result, words *locale.Catalog) scene.Pane {
	return p.Show(names, game{Game: measure.Game{Result: r}}, false, words)
}
