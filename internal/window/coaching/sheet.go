package coaching

import (
	"slices"
	"strconv"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/teach/coach"
	"minesweeper/internal/view/ui"
)

// sheet is the advice as the page lists it.
type sheet struct {
	coach.Advice
	waiting int // games whose sums are still to come
	lines   []line
}

// line is one cause: the time that it costs, and the games that it lost.
type line struct {
	coach.Cost
	lost     int
	examples []example
	chart    ui.Chart
}

type example struct {
	coach.Example
	game  *stats.Record
	cause coach.Cause
	fatal bool
}

func sheetOf(records stats.Games) *sheet {
	s, games := &sheet{}, make([]coach.Game, len(records))
	for i, r := range records {
		games[i] = coach.Game{Level: string(r.Level), Started: r.Started}
		if r.Review != nil {
			games[i].Sums = r.Review.Coach
		}
		if games[i].Sums == "" && r.Replay != "" && !r.Practice {
			s.waiting++
		}
	}
	s.Advice = coach.Advise(games)
	for _, cost := range s.Costs {
		l := line{Cost: cost, chart: chartOf(cost.Trend)}
		for _, e := range cost.Examples {
			l.examples = append(l.examples, example{e, records[e.Game], cost.Cause, false})
		}
		s.lines = append(s.lines, l)
	}
	for _, loss := range s.Losses {
		cause := coach.Cause(loss.Pattern)
		i := slices.IndexFunc(s.lines, func(l line) bool { return l.Cause == cause })
		if i < 0 {
			i, s.lines = len(s.lines), append(s.lines, line{Cost: coach.Cost{Cause: cause}})
		}
		s.lines[i].lost = loss.Games
		for _, e := range loss.Examples {
			s.lines[i].examples = append(s.lines[i].examples, example{e, records[e.Game], cause, true})
		}
	}
	s.lines = slices.DeleteFunc(s.lines, func(l line) bool { return !l.Matters() && l.lost == 0 })
	return s
}

// chartOf plots a trend by the count of games, as a player's evenings are not evenly spread.
func chartOf(trend []coach.Period) ui.Chart {
	if len(trend) < 2 {
		return ui.Chart{}
	}
	var points []ui.Point
	var most float64
	for _, period := range trend {
		points = append(points, ui.Point{X: float64(period.Games), Y: period.PerGame.Seconds()})
		most = max(most, period.PerGame.Seconds())
	}
	return ui.Chart{
		X: ui.Axis{Whole: true}, Y: ui.Axis{Unit: "unit.second", Max: max(1.15*most, 0.1)},
		Series: []ui.Series{{Name: "coach.per_game", Shape: ui.Line, Ink: ui.AccentInk, Points: points}},
	}
}

// whyEmpty is for a sheet with no lines, or for none yet.
func (s *sheet) whyEmpty() locale.Message {
	switch {
	case s == nil:
		return locale.M("advice.thinking")
	case s.waiting > 0:
		return locale.M("coach.waiting", s.waiting)
	case s.Games == 0:
		return locale.M("coach.no_replays")
	default:
		return locale.M("coach.nothing")
	}
}

func (s *sheet) note() locale.Message {
	switch {
	case s.Rough():
		return locale.M("coach.rough", coach.FewGames)
	case s.waiting > 0:
		return locale.M("coach.waiting", s.waiting)
	default:
		return locale.M("coach.games", s.Games)
	}
}

func (s *sheet) table(words *locale.Catalog) ui.Table {
	return ui.Table{
		Columns: []ui.Column{
			{Title: "coach.cause", Free: true}, {Title: "coach.seconds", Width: 62, Align: ui.Right},
			{Title: "coach.direction", Width: 70, Align: ui.Centre}, {Title: "coach.lost", Width: 54, Align: ui.Right},
		},
		Rows: len(s.lines),
		Cell: func(row, column int) string {
			switch l := &s.lines[row]; {
			case column == 0:
				return words.Say(l.Cause.Title())
			case column == 1 && l.Matters():
				return words.Text("coach.cost", l.PerGame.Seconds())
			case column == 2 && l.Matters():
				return words.Say(l.TrendTitle())
			case column == 3 && l.lost > 0:
				return strconv.Itoa(l.lost)
			default:
				return ""
			}
		},
	}
}

func (l *line) table(words *locale.Catalog) ui.Table {
	return ui.Table{
		Columns: []ui.Column{{Free: true}, {Width: 70, Align: ui.Right}},
		Rows:    len(l.examples),
		Cell: func(row, column int) string {
			switch e := l.examples[row]; {
			case column == 1 && e.game.Started.IsZero():
				return ""
			case column == 1:
				return e.game.Started.Local().Format(time.DateOnly)
			case e.fatal:
				return words.Text("coach.lost_at", e.Time.Seconds())
			case e.cause == coach.Surplus:
				return words.Text("coach.clicks_over", e.Clicks)
			default:
				return words.Text("coach.paused_at", e.Pause.Seconds(), e.Time.Seconds())
			}
		},
	}
}
