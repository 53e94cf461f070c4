package coaching

import (
	"slices"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/teach/coach"
	"minesweeper/internal/teach/drill"
	"minesweeper/internal/view/ui"
)

// view is one of the page's tables.
type view int

const (
	comparisonView view = iota
	habitsView
	lossesView
	views
)

// sheet is all that the page shows.
type sheet struct {
	whom    whom
	choices []whom
	mine    stats.Games // less those of a player who is compared with
	tables  [views]table
	plan    coach.Plan
	note    locale.Message
	waits   bool // for the review of some games
}

// table is a list under a headline. With no lines, the headline says why.
type table struct {
	headline locale.Message
	columns  []ui.Column
	lines    []line
	first    int // the line that matters most
}

// line is a row of a table, and what stands beside the table while it is selected.
type line struct {
	title locale.Message
	cells []locale.Message // of the columns after the first
	bar   ui.Bar

	texts    []locale.Message // the most important first
	figures  []figure
	chart    *ui.Chart
	examples []coach.Example
	drill    drill.Name
}

type figure struct {
	id    string
	count int
}

func sheetOf(records, others stats.Games, w whom, progress store.Training) *sheet {
	records = records.WithoutRestarts()
	s, all := &sheet{mine: records}, records.Coached()
	level := all.MainLevel()
	s.choices = choicesOf(records, others, level)
	if slices.Contains(s.choices, w) {
		s.whom = w
	}
	games := all
	if name := s.whom.player; name != "" {
		s.mine = slices.DeleteFunc(slices.Clone(records), func(r *stats.Record) bool { return r.Imported && r.Player == name })
		games = s.mine.Coached()
	}
	wins := games.WinsAt(level)
	comparison := s.whom.compare(wins, others)
	s.tables = [...]table{comparisonOf(wins, comparison, s.whom), habitsOf(all), lossesOf(records, all)}
	if t := &s.tables[comparisonView]; len(wins) > 0 && slices.ContainsFunc(all, func(g *coach.Game) bool { return g.Level != level }) {
		t.headline = locale.M("coach.at_level", level.Size.X, level.Size.Y, t.headline)
	}
	s.plan = games.Plan(comparison)
	s.note = progress.Outcome(games)
	if s.note.ID == "" {
		s.note = s.plan.Why
	}
	isWaiting := func(r *stats.Record) bool { return !r.Practice && r.AwaitsSums() }
	waiting := 0
	for _, r := range records {
		if isWaiting(r) {
			waiting++
		}
	}
	s.waits = waiting > 0 || slices.ContainsFunc(others, isWaiting)
	s.tellOfMissing(waiting, len(all))
	return s
}

// tellOfMissing says so where games are still to be reviewed, or none can be.
func (s *sheet) tellOfMissing(waiting, reviewed int) {
	for v := range s.tables {
		switch t := &s.tables[v]; {
		case len(t.lines) > 0 || len(s.mine) == 0:
		case waiting > 0:
			t.headline = locale.M("advice.thinking")
		case reviewed == 0:
			t.headline = locale.M("coach.no_replays")
		}
	}
	if waiting > 0 {
		s.note = locale.M("coach.waiting", waiting)
	}
}

// chartOf plots a trend by the count of games, as a player's evenings are not evenly spread.
func chartOf(name string, trend coach.Trend) *ui.Chart {
	if len(trend) < 2 {
		return nil
	}
	var points []ui.Point
	var most float64
	for _, period := range trend {
		points = append(points, ui.Point{X: float64(period.Games), Y: period.PerGame.Seconds()})
		most = max(most, period.PerGame.Seconds())
	}
	return &ui.Chart{
		X: ui.Axis{Title: "stats.games", Whole: true}, Y: ui.Axis{Title: "column.time", Unit: "unit.second", Max: max(1.15*most, 0.1)},
		Series: []ui.Series{{Name: name, Shape: ui.Line, Ink: ui.AccentInk, Points: points}},
	}
}

// list gives a chart's bars all the width that its titles can spare.
func (t *table) list(u *ui.Context) ui.Table {
	const padding, widest = 8, 110
	words := u.Words
	list := ui.Table{Columns: t.columns, Rows: len(t.lines), Cell: func(row, column int) string {
		if column == 0 {
			return words.Say(t.lines[row].title)
		}
		return words.Say(t.lines[row].cells[column-1])
	}}
	if t.columns[1].Bars {
		list.Bar, t.columns[0].Width = func(row int) ui.Bar { return t.lines[row].bar }, 0
		for _, l := range t.lines {
			t.columns[0].Width = min(max(t.columns[0].Width, u.Measure(words.Say(l.title))+padding), widest)
		}
	}
	return list
}

func (l *line) figuresIn(words *locale.Catalog) (figures ui.Figures) {
	for _, f := range l.figures {
		figures = append(figures, ui.Figure{ID: f.id, Value: words.Text("unit.count", f.count)})
	}
	return figures
}

func (l *line) exampleList(words *locale.Catalog) ui.Table {
	return ui.Table{
		Columns: []ui.Column{{Free: true}, {Width: 70, Align: ui.Right}},
		Rows:    len(l.examples), Empty: words.Text("coach.no_examples"),
		Cell: func(row, column int) string {
			switch e := l.examples[row]; {
			case column == 1 && e.Game.Started.IsZero():
				return ""
			case column == 1:
				return e.Game.Started.Local().Format(time.DateOnly)
			case e.Fatal:
				return words.Text("coach.lost_at", e.Time.Seconds())
			default:
				return words.Text("coach.paused_at", e.Pause.Seconds())
			}
		},
	}
}
