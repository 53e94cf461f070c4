package library

import (
	"cmp"
	"image"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
)

func (l *Library) runList(u *ui.Context, r image.Rectangle) (c command.Command) {
	if l.advanced || l.restarts > 0 {
		var row image.Rectangle
		row, r = ui.CutTop(r, ui.ChoiceHeight)
		r.Min.Y += 2
		c = l.listOptions(u, row)
	}
	shown, me := l.columns, ownName(l.history, l.env.Settings)
	table := ui.Table{Rows: len(l.rows), Empty: u.Words.Text("library.only_restarts")}
	table.Cell = func(row, i int) string { return shown[i].text(u.Words, l.rows[row], me) }
	for _, each := range shown {
		table.Columns = append(table.Columns, each.header(u))
	}
	event := u.ListIn("library.games", r, &l.list, table)
	if event == ui.Sorted {
		l.refilter()
	}
	return cmp.Or(l.follow(event, l.list.Selected), c)
}

// listOptions unfolds the restarts, and leads to the choice of columns.
func (l *Library) listOptions(u *ui.Context, row image.Rectangle) command.Command {
	box, link := ui.CutLeft(row, row.Dx()-u.Measure(u.Words.Text("columns.choose"))-2)
	if l.restarts > 0 {
		if u.CheckBox("library.restarts", box, &l.showsRestarts, locale.Count(l.restarts)) {
			l.ask()
		}
		tip, _ := ui.CutLeft(box, box.Dx()/2)
		u.Tip(tip, u.Words.Text("library.restart_means"))
	}
	if !l.advanced {
		return nil
	}
	choose := command.Call(func() { l.env.Post(dialog.Open{Dialog: newColumnChooser(l.columns)}) })
	return ui.Link{ID: "columns.choose", Command: choose}.Run(u, new(ui.Within(link)))
}

// followColumns keeps the order while its column stays.
func (l *Library) followColumns() {
	wanted := columnsOf(l.env.Settings)
	if slices.Equal(wanted, l.columns) {
		return
	}
	by := slices.Index(wanted, l.columns[l.list.SortBy])
	l.columns, l.list.SortBy, l.list.Reversed = wanted, max(by, 0), l.list.Reversed && by >= 0
	l.ask()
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
