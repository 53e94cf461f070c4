// Package counters is the pane of a game's figures, and the dialog that chooses its rows.
package counters

import (
	"slices"
	"time"

	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
)

// Game is what the pane shows figures of.
type Game struct {
	play.Result
	Live     bool            // the clock is running, so its last digits would only flicker
	Secret   bool            // nothing may be shown that the player cannot see on the board
	Standing *stats.Standing // of the game's level and rules, or nil

	zini, hzini int // 0 until known
}

// row is one figure. Its name is what the settings store, and "counter." and "explain." before it
// are its label and its tooltip.
type row struct {
	name  string
	usual bool
	needs need
	value func(Game) locale.Message // the zero message if it has none
}

// need is what a figure is worked out from.
type need uint8

const (
	hands need = iota // only what the player did
	mines             // where the mines lie: even a count of effective clicks tells if a flag is right
	history
)

func allRows() []row {
	return slices.Concat(boardRows(), clickRows(), historyRows())
}

func boardRows() []row {
	return []row{
		{"time", true, hands, func(g Game) locale.Message { return g.seconds(g.Time, true) }},
		{"estimated", true, mines, func(g Game) locale.Message { return g.seconds(g.Estimated()) }},
		{"bv3", true, mines, func(g Game) locale.Message { return locale.M("figure.of", g.Solved, g.BV3) }},
		{"speed", true, mines, func(g Game) locale.Message { return decimal(g.Speed(), true) }},
		{"openings", false, mines, func(g Game) locale.Message { return whole(g.Openings, true) }},
		{"islands", false, mines, func(g Game) locale.Message { return whole(g.Islands, true) }},
		{"zini", true, mines, func(g Game) locale.Message { return whole(g.zini, g.zini > 0) }},
		{"hzini", false, mines, func(g Game) locale.Message { return whole(g.hzini, g.hzini > 0) }},
		{"rqp", false, mines, func(g Game) locale.Message { return decimal(g.RQP()) }},
		{"qg", false, mines, func(g Game) locale.Message { return decimal(g.QG()) }},
		{"stnb", false, mines, func(g Game) locale.Message { return decimal(g.STNB()) }},
		{"path", false, hands, func(g Game) locale.Message { return whole(int(g.Path+0.5), true) }},
	}
}

func clickRows() []row {
	return []row{
		{"clicks", true, hands, func(g Game) locale.Message { return whole(g.Clicks.Total(), true) }},
		{"buttons", false, hands, func(g Game) locale.Message {
			return locale.M("figure.buttons", g.Clicks.Left, g.Clicks.Right, g.Clicks.Chord)
		}},
		{"click_rate", false, hands, func(g Game) locale.Message { return g.rate(g.Clicks.Total()) }},
		{"ce", false, mines, func(g Game) locale.Message { return whole(g.Effective, true) }},
		{"ce_rate", false, mines, func(g Game) locale.Message { return g.rate(g.Effective) }},
		{"ioe", true, mines, func(g Game) locale.Message { return decimal(g.Efficiency(), true) }},
		{"correctness", false, mines, func(g Game) locale.Message { return decimal(g.Correctness(), true) }},
		{"throughput", false, mines, func(g Game) locale.Message { return decimal(g.Throughput(), true) }},
		{"flags", false, hands, func(g Game) locale.Message { return whole(g.Flags, true) }},
		{"no_flag", false, mines, func(g Game) locale.Message {
			if g.NoFlag {
				return locale.M("figure.yes")
			}
			return locale.M("figure.no")
		}},
	}
}

func historyRows() []row {
	return []row{
		{"today", true, history, func(g Game) locale.Message { return wins(g.Standing.Today) }},
		{"today_time", true, history, func(g Game) locale.Message { return bestTime(g.Standing.Today) }},
		{"today_speed", false, history, func(g Game) locale.Message { return bestSpeed(g.Standing.Today) }},
		{"ever", false, history, func(g Game) locale.Message { return wins(g.Standing.Ever) }},
		{"best_time", true, history, func(g Game) locale.Message { return bestTime(g.Standing.Ever) }},
		{"best_speed", false, history, func(g Game) locale.Message { return bestSpeed(g.Standing.Ever) }},
	}
}

// chosenRows gives the rows of those names in that order, or the usual ones if none is known.
func chosenRows(names []string) []row {
	all := allRows()
	var chosen []row
	for _, name := range names {
		if i := slices.IndexFunc(all, func(r row) bool { return r.name == name }); i >= 0 {
			chosen = append(chosen, all[i])
		}
	}
	if chosen == nil {
		return slices.DeleteFunc(all, func(r row) bool { return !r.usual })
	}
	return chosen
}

// of gives the figure, or the zero message where it is unknown or must not be told.
func (r row) of(g Game) locale.Message {
	dealt := g.BV3 > 0
	if r.needs == mines && (g.Secret || !dealt) || r.needs == history && g.Standing == nil {
		return locale.Message{}
	}
	return r.value(g)
}

func ifKnown(m locale.Message, known bool) locale.Message {
	if !known {
		return locale.Message{}
	}
	return m
}

func whole(n int, known bool) locale.Message { return ifKnown(locale.M("figure.whole", n), known) }

func decimal(x float64, known bool) locale.Message {
	return ifKnown(locale.M("figure.decimal", x), known)
}

func (g Game) seconds(d time.Duration, known bool) locale.Message {
	if g.Live {
		return ifKnown(locale.M("figure.tenths", d.Truncate(tick).Seconds()), known)
	}
	return ifKnown(locale.M("figure.seconds", d.Seconds()), known)
}

func (g Game) rate(count int) locale.Message {
	return decimal(float64(count)/g.Time.Seconds(), g.Time > 0)
}

func wins(t stats.Totals) locale.Message { return locale.M("figure.of", t.Wins, t.Games) }

func bestTime(t stats.Totals) locale.Message { return Game{}.seconds(t.BestTime, t.BestTime > 0) }

func bestSpeed(t stats.Totals) locale.Message { return decimal(t.BestSpeed, t.BestSpeed > 0) }
