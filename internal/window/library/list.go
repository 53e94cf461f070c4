package library

import (
	"image"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
)

// column is one of the list of games. One with no measure cannot sort it.
type column struct {
	measure measure.Name
	title   string
	width   int
}

// columns lists them by their use, as a narrow window has room for only the first.
func (l *Library) columns() []column {
	all := []column{
		{stats.Date, "column.date", 98}, {stats.Result, "column.result", 112}, {"", "column.level", 72},
		{measure.Time, "column.time", 66}, {measure.BV3, "column.bv3", 52}, {measure.Speed, "column.speed", 50},
		{measure.IOE, "column.ioe", 42}, {"", "column.player", 70},
	}
	if !l.advanced {
		return slices.DeleteFunc(all, func(c column) bool { return slices.Contains(charted()[1:], c.measure) })
	}
	for _, m := range charted() {
		if !slices.ContainsFunc(all, func(c column) bool { return c.measure == m }) {
			all = append(all, column{m, "counter." + string(m), 50})
		}
	}
	return all
}

func (l *Library) runList(u *ui.Context, r image.Rectangle) command.Command {
	all, room := l.columns(), r.Dx()-ui.ScrollBarSize-4
	table := ui.Table{Rows: len(l.rows), Cell: func(row, i int) string { return all[i].text(u.Words, l.rows[row]) }}
	for _, c := range all {
		c.width = max(c.width, u.Measure(u.Words.Text(c.title))+ui.HeaderPadding)
		room -= c.width
		if room < 0 {
			break
		}
		shown := ui.Column{Title: c.title, Width: c.width, Align: ui.Right, Free: true}
		shown.Fixed, shown.Downward = c.measure == "", !c.measure.Row().Lower
		if shown.Fixed || c.measure == stats.Date || c.measure == stats.Result {
			shown.Align = ui.Left
		}
		if c.title == "column.player" {
			shown.Width = 0
		}
		table.Columns = append(table.Columns, shown)
	}
	if !slices.ContainsFunc(table.Columns, func(c ui.Column) bool { return c.Width == 0 }) {
		table.Columns[1].Width = 0 // the result takes what is left
	}
	event := u.ListIn("library.games", r, &l.list, table)
	if event == ui.Sorted {
		l.refilter()
	}
	return l.follow(event, l.list.Selected)
}

func (c column) text(words *locale.Catalog, r *stats.Record) string {
	switch {
	case c.title == "column.level":
		return caption.Level(words, r.Level)
	case c.title == "column.player":
		return locale.Plain(r.Player)
	case c.measure == stats.Date:
		return date(r)
	case c.measure == stats.Result && r.Imported:
		return words.Text("library.imported", resultText(words, r))
	case c.measure == stats.Result:
		return resultText(words, r)
	case c.measure == measure.BV3 && r.Solved != r.BV3:
		return words.Text("unit.pair", r.Solved, r.BV3)
	}
	return measureText(words, c.measure, r)
}

func resultText(words *locale.Catalog, r *stats.Record) string {
	switch {
	case r.Outcome == stats.Won && r.Helped:
		return words.Text("outcome.won_helped")
	case r.Outcome == stats.Won && !r.FairWin():
		return words.Text("outcome.won_unranked")
	case r.Outcome == stats.Lost && r.Review != nil && slices.Contains(stats.LossCauses(), r.Review.Cause()):
		return words.Text("loss." + r.Review.Cause())
	}
	return words.Text("outcome." + string(r.Outcome))
}

func (l *Library) bestTable(words *locale.Catalog) ui.Table {
	measures := [...]measure.Name{measure.BV3, measure.Time, measure.Speed}
	return ui.Table{
		Columns: []ui.Column{
			{Title: "column.bv3", Width: 40, Align: ui.Right, Free: true}, {Title: "column.time", Align: ui.Right, Free: true},
			{Title: "column.speed", Width: 48, Align: ui.Right, Free: true},
		},
		Rows: len(l.rows),
		Cell: func(row, column int) string { return measureText(words, measures[column], l.rows[row]) },
	}
}
