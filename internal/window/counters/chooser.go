package counters

import (
	"image"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
)

const columnWidth = 150

// chooser is the dialog with a check box for each row.
type chooser struct {
	rows  []row
	names []string // those ticked, in the order that the pane has
}

func newChooser(names []string) *chooser {
	return &chooser{rows: allRows(), names: namesOf(chosenRows(names))}
}

func namesOf(rows []row) (names []string) {
	for _, r := range rows {
		names = append(names, string(r.Name))
	}
	return names
}

// Run shows the box. Choosing rows turns the pane on, and choosing none turns it off.
func (c *chooser) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "counters.title", Width: 3 * columnWidth, Buttons: []string{"button.ok", "counters.usual", "button.cancel"}}
	need, answer := u.Dialog(box, window, func(f *ui.Flow) {
		top := f.At
		for i, title := range [...]string{"counters.game", "counters.clicks", "counters.records"} {
			column := ui.Flow{At: top.Add(image.Pt(i*columnWidth, 0)), Width: columnWidth - ui.Gap}
			u.Heading(&column, u.Words.Text(title))
			column.Take(ui.Gap)
			for _, r := range c.rows {
				if r.group == group(i) {
					c.runBox(u, column.Take(ui.ChoiceHeight), string(r.Name))
				}
			}
			f.At.Y = max(f.At.Y, column.At.Y)
		}
	})
	switch answer {
	case "":
		return need, nil
	case "counters.usual":
		c.names = namesOf(chosenRows(nil))
		return need, nil
	case "button.ok":
		return need, dialog.Close{Then: settings.Change(c.apply)}
	}
	return need, dialog.Close{}
}

func (c *chooser) runBox(u *ui.Context, box image.Rectangle, name string) {
	at := slices.Index(c.names, name)
	on := at >= 0
	switch changed := u.CheckBox("counter."+name, box, &on); {
	case changed && on:
		// It goes before the first row that follows it here, so an order set in the settings file is kept.
		order := namesOf(c.rows)
		later := order[slices.Index(order, name):]
		at = slices.IndexFunc(c.names, func(n string) bool { return slices.Contains(later, n) })
		if at < 0 {
			at = len(c.names)
		}
		c.names = slices.Insert(c.names, at, name)
	case changed:
		c.names = slices.Delete(c.names, at, at+1)
	}
	u.Tip(box, u.Words.Text("explain."+name))
}

func (c *chooser) apply(s *settings.Settings) {
	s.Counters, s.CounterRows = len(c.names) > 0, c.names
	if slices.Equal(c.names, namesOf(chosenRows(nil))) {
		s.CounterRows = nil
	}
}
