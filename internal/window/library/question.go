package library

import (
	"slices"
	"time"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
)

// spreadBins is about how many bars the spread has.
const spreadBins = 50

// question is all that decides what a page shows. A worker answers it.
type question struct {
	filter                  stats.Filter
	page                    page
	measure                 measure.Name // of the charts
	sortBy                  measure.Name
	reversed                bool
	selected                string
	edition                 edition.Edition
	advanced, showsRestarts bool
}

// answer is one page's content.
type answer struct {
	answered bool
	asked    question
	games    stats.Games // all that pass the filter, in the list's order or else as recorded
	summary  stats.Summary
	byLevel  []levelSummary
	others   stats.Games // the imported wins that are not the player's, whatever the filter, for the coach to compare with
	restarts int         // among the games
	days     []*stats.Day

	rows   stats.Games // those that the page lists or plots, in its order
	at     int         // the selected one of them
	chart  ui.Chart
	spread stats.Spread
}

func (q question) answer(h stats.History) answer {
	if q.page == summaryPage {
		q.filter.Level = ""
	}
	a := answer{answered: true, asked: q, games: h.Select(q.filter)}
	switch q.page {
	case summaryPage:
		a.byLevel = q.summarise(a.games)
	case progressPage:
		a.summary = a.games.Overview(q.filter)
		a.rows, a.chart = progress(a.games.Series(q.measure), q.measure)
		a.at = max(len(a.rows)-1, 0)
	case gamesPage:
		a.games.Sort(q.sortBy, q.reversed)
		a.rows = a.games.WithoutRestarts()
		a.restarts = len(a.games) - len(a.rows)
		if q.showsRestarts {
			a.rows = a.games
		}
	case daysPage:
		a.days = h.Days(q.filter)
	case bestPage:
		a.rows = a.games.Best(stats.Category{By: measure.Time, EachBV3: true})
		a.chart = bestByBV3(a.rows)
	case spreadPage:
		a.summary, a.spread = a.games.Overview(q.filter), a.games.Spread(q.measure, spreadBins)
		a.chart = bars(a.spread, q.measure)
	case coachPage:
		a.others = h.Select(stats.Filter{Mine: stats.No, Outcome: stats.Won, Practice: stats.No})
		if q.filter.Player == nil {
			a.games = a.games.WithoutRivals()
		}
	}
	if q.selected == "" {
		return a
	}
	if i := slices.IndexFunc(a.rows, func(r *stats.Record) bool { return r.ID == q.selected }); i >= 0 {
		a.at = i
	}
	return a
}

func axisOf(m measure.Name) ui.Axis {
	title, unit := "counter."+string(m), m.Row().Unit
	if unit == measure.Seconds {
		return ui.Axis{Title: title, Unit: "unit.second"}
	}
	return ui.Axis{Title: title, Whole: unit != measure.Ratio}
}

func progress(wins []stats.Point, m measure.Name) (stats.Games, ui.Chart) {
	rows, dots, median := make(stats.Games, len(wins)), make([]ui.Point, len(wins)), make([]ui.Point, len(wins))
	var record []ui.Point
	for i, win := range wins {
		x := ui.Date(time.Unix(win.Started, 0))
		rows[i], dots[i], median[i] = win.Game, ui.Point{X: x, Y: win.Value}, ui.Point{X: x, Y: win.Median}
		if win.Best {
			record = append(record, dots[i])
		}
	}
	chart := ui.Chart{X: ui.Axis{Title: "column.date", Dates: true}, Y: axisOf(m), Series: []ui.Series{
		{Name: "library.wins", Shape: ui.Dots, Ink: ui.FaintInk, Points: dots},
		{Name: "library.median", Shape: ui.Line, Ink: ui.AccentInk, Points: median},
		{Name: "library.record", Shape: ui.Steps, Ink: ui.GoodInk, Points: record},
	}}
	if m.Row().Lower && len(dots) > 0 {
		keepToUsual(&chart.Y, dots, median)
	}
	return rows, chart
}

// keepToUsual ends an axis at twice the worst median, so that one game played over lunch does not
// flatten all the others.
func keepToUsual(axis *ui.Axis, dots, median []ui.Point) {
	best, worst, usual := dots[0].Y, 0.0, 0.0
	for i := range dots {
		best, worst, usual = min(best, dots[i].Y), max(worst, dots[i].Y), max(usual, 2*median[i].Y)
	}
	if worst > usual {
		axis.Min, axis.Max = max(best-usual/20, 0), usual
	}
}

func bestByBV3(best stats.Games) ui.Chart {
	dots := make([]ui.Point, len(best))
	for i, r := range best {
		dots[i] = ui.Point{X: float64(r.BV3), Y: r.Time().Seconds()}
	}
	series := []ui.Series{{Name: "library.best_of", Ink: ui.AccentInk, Points: dots}}
	return ui.Chart{X: axisOf(measure.BV3), Y: axisOf(measure.Time), Series: series}
}

func bars(s stats.Spread, m measure.Name) ui.Chart {
	tops := make([]ui.Point, len(s.Counts))
	for i, count := range s.Counts {
		from, to := s.Bin(i)
		tops[i] = ui.Point{X: (from + to) / 2, Y: float64(count)}
	}
	series := []ui.Series{{Name: "library.wins", Shape: ui.Bars, Ink: ui.AccentInk, Points: tops}}
	return ui.Chart{X: axisOf(m), Y: ui.Axis{Title: "library.wins", Whole: true}, Series: series}
}
