// Package counters is the pane of a game's figures, and the page of Options that chooses its rows.
package counters

import (
	"math"
	"slices"

	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/window/caption"
)

// game is what the pane shows figures of.
type game struct {
	measure.Game
	running  bool           // the clock's last digits would only flicker
	standing stats.Standing // of its level and rules
}

// group is a column of that page.
type group uint8

const (
	boardGroup group = iota
	clickGroup
	recordGroup // which a replay leaves out
)

// row is one figure: a measure, or something that is named and explained as they are.
type row struct {
	measure.Row
	group group
	say   func(game) locale.Message // the zero message if it has no value
}

func allRows() (rows []row) {
	add := func(m measure.Row, in group, say func(game) locale.Message) { rows = append(rows, row{m, in, say}) }
	for _, m := range measure.Table() {
		in := boardGroup
		if m.OfClicks {
			in = clickGroup
		}
		add(m, in, func(g game) locale.Message { return g.figure(&m) })
		if m.Name == "clicks" {
			add(measure.Row{Name: "buttons"}, in, game.buttons)
		}
	}
	record := func(name measure.Name, usual bool, say func(stats.Standing) locale.Message) {
		add(measure.Row{Name: name, Usual: usual}, recordGroup, func(g game) locale.Message { return say(g.standing) })
	}
	record("today", true, func(s stats.Standing) locale.Message { return wins(s.Today) })
	record("today_time", true, func(s stats.Standing) locale.Message { return bestTime(s.Today) })
	record("today_speed", false, func(s stats.Standing) locale.Message { return bestSpeed(s.Today) })
	record("ever", false, func(s stats.Standing) locale.Message { return wins(s.Ever) })
	record("best_time", true, func(s stats.Standing) locale.Message { return bestTime(s.Ever) })
	record("best_speed", false, func(s stats.Standing) locale.Message { return bestSpeed(s.Ever) })
	return rows
}

// chosenRows gives the rows of those names in that order, or the usual ones if none is known.
func chosenRows(names []string) (chosen []row) {
	all := allRows()
	for _, name := range names {
		if i := slices.IndexFunc(all, func(r row) bool { return string(r.Name) == name }); i >= 0 {
			chosen = append(chosen, all[i])
		}
	}
	if chosen == nil {
		return slices.DeleteFunc(all, func(r row) bool { return !r.Usual })
	}
	return chosen
}

// figure words a measure, more finely than a list has room for.
func (g game) figure(m *measure.Row) locale.Message {
	value, defined := m.Shown(&g.Game)
	if !g.State.Over() { // its clock runs on after a first click
		value, defined = m.Of(&g.Game)
	}
	startsAtZero := m.Name == measure.Speed && g.Lacks&m.Needs == 0 // as the time does
	switch {
	case !defined && !startsAtZero:
		return locale.Message{}
	case m.Name == measure.BV3:
		return locale.M("unit.pair", g.Solved, g.BV3)
	case m.Unit == measure.Ratio:
		return locale.M("figure.decimal", value)
	case m.Unit == measure.Seconds && g.running:
		return locale.M("figure.tenths", math.Floor(10*value)/10)
	default:
		return caption.Value(m.Unit, value)
	}
}

func (g game) buttons() locale.Message {
	return locale.M("figure.buttons", g.Clicks.Left, g.Clicks.Right, g.Clicks.Chord)
}

func wins(t stats.Totals) locale.Message { return locale.M("unit.pair", t.Wins, t.Games) }

func bestTime(t stats.Totals) locale.Message { return ifAny("unit.seconds", t.BestTime.Seconds()) }

func bestSpeed(t stats.Totals) locale.Message { return ifAny("figure.decimal", t.BestSpeed) }

func ifAny(id string, value float64) locale.Message {
	if value == 0 {
		return locale.Message{}
	}
	return locale.M(id, value)
}
