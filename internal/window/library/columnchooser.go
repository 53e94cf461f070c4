package library

import (
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
)

// columnChooser is the dialog with a check box for each column.
type columnChooser struct {
	all, chosen []column
	list        ui.List
}

func newColumnChooser(chosen []column) *columnChooser {
	return &columnChooser{all: allColumns(), chosen: slices.Clone(chosen)}
}

// Run implements [dialog.Dialog].
func (d *columnChooser) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Title: "columns.title", Width: 240, Buttons: []string{"button.ok", "button.cancel", "options.defaults"}}
	answer := u.Dialog(box, func(f *ui.Flow) {
		event := u.List("columns.title", f, 16, &d.list, ui.Table{
			Columns: []ui.Column{{Free: true}}, Rows: len(d.all), Inert: true,
			Ticked: func(row int) bool { return slices.Contains(d.chosen, d.all[row]) },
			Cell:   func(row, _ int) string { return u.Words.Text(d.all[row].name()) },
		})
		if event == ui.Toggled {
			d.toggle(d.list.Selected)
		}
	})
	switch answer {
	case "options.defaults":
		d.chosen = usualColumns()
		return nil
	case "button.ok":
		return dialog.Close{Then: d.change()}
	}
	return dialog.CloseOnAnswer(answer)
}

func (d *columnChooser) toggle(row int) {
	if at := slices.Index(d.chosen, d.all[row]); at >= 0 {
		d.chosen = slices.Delete(d.chosen, at, at+1)
		return
	}
	d.chosen = settings.InsertInOrder(d.chosen, d.all[row], d.all)
}

func (d *columnChooser) change() settings.Change {
	var names []string
	for _, c := range d.chosen {
		names = append(names, string(c))
	}
	if slices.Equal(d.chosen, usualColumns()) {
		names = nil
	}
	return func(s *settings.Settings) { s.Columns = names }
}
