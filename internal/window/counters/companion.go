package counters

import (
	"cmp"
	"context"

	"minesweeper/internal/command"
	"minesweeper/internal/game/clicks"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
	"minesweeper/render"
)

// Companion shows the pane beside the live game or a replay. While it is off, it asks for nothing.
type Companion struct {
	Env *mode.Env

	tenths mode.Tenths

	layout    *minefield.Layout // that zini is of
	zini      [2]int
	measuring job.Slot

	asked    question // that standing answers
	standing stats.Standing
	reading  job.Slot
}

// question differs whenever the player's standing may.
type question struct {
	game    *match.Match
	key     stats.Key
	over    bool
	day     int
	changes int // of the history
}

// Update implements [mode.Companion].
func (c *Companion) Update(live *match.Match) mode.Waiting {
	if !c.Env.Settings.Counters {
		c.asked = question{}
		c.findZiNi(nil)
		return mode.Waiting{}
	}
	if shown := c.Env.Shown(); shown.Game != nil && secrets(shown) != measure.Mines {
		c.findZiNi(shown.Game.Layout())
	}
	c.findStanding(live)
	w := c.tenths.Update(c.Env.Now(), live)
	w.WakeAt(c.Env.Midnight(), c.standing.Today != stats.Totals{})
	return w
}

// findZiNi works out both ZiNis of a layout, which may be nil.
func (c *Companion) findZiNi(layout *minefield.Layout) {
	if layout == c.layout {
		return
	}
	c.measuring.Cancel()
	c.layout, c.zini = layout, [2]int{}
	if layout != nil {
		job.Start(&c.measuring, c.Env.Run, func(context.Context) (zini [2]int, _ error) {
			zini[0], zini[1] = clicks.ZiNi(layout)
			return zini, nil
		}, func(zini [2]int, _ error) { c.zini = zini })
	}
}

func (c *Companion) findStanding(live *match.Match) {
	q := question{live, stats.KeyOf(live.Recording), live.Game.State().Over(), c.Env.Wall().YearDay(), c.Env.HistoryChanges}
	if q == c.asked {
		return
	}
	if q.key != c.asked.key {
		c.standing = stats.Standing{}
	}
	c.asked = q
	c.Env.Keeper.Standing(&c.reading, q.key, c.Env.Wall(), func(s stats.Standing) { c.standing = s })
}

// secrets gives what must not be told of a game that counts, until it is over. A race shows its 3BV itself.
func secrets(shown mode.Shown) measure.Need {
	switch live := shown.Match; {
	case live == nil || live.Game.State().Over():
	case live.Ranked() || live.Recording.Daily != "":
		return measure.Mines
	case live.Recording.Ghost != "":
		return measure.RightFlags
	}
	return 0
}

// Do implements [mode.Companion].
func (*Companion) Do(command.Command) bool { return false }

// AddTo adds the pane, if it is on.
func (c *Companion) AddTo(strip *scene.Strip, words *locale.Catalog) {
	shown, g := c.Env.Shown(), game{standing: c.standing}
	switch {
	case !c.Env.Settings.Counters, shown.Match == nil && shown.Replay == nil:
		return
	case shown.Match != nil:
		g.Result, g.running = shown.Match.ResultAt(shown.Match.Elapsed()), shown.Match.Running()
	default:
		g.Result = shown.Replay.Result()
	}
	g.ZiNi, g.HumanZiNi = c.zini[0], c.zini[1]
	g.Lacks = secrets(shown)
	if g.BV3 == 0 {
		g.Lacks = measure.Mines
	}
	var figures ui.Figures
	for _, r := range chosenRows(c.Env.Settings.CounterRows) {
		explanation := locale.M("explain." + string(r.Name))
		if r.Needs&secrets(shown) != 0 {
			explanation = locale.M("counters.secret", explanation)
		}
		if r.group != recordGroup || shown.Match != nil {
			value := cmp.Or(words.Say(r.say(g)), "–")
			figures = append(figures, ui.Figure{ID: "counter." + string(r.Name), Value: value, Tip: words.Say(explanation)})
		}
	}
	strip.Pane = append(strip.Pane, figures, ui.Link{ID: "counters.choose", Command: command.ChooseCounters})
	strip.PaneHeight += figures.Height() + render.LineHeight + 5*ui.Gap
}
