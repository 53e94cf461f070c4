package counters

import (
	"image"
	"slices"

	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/ui"
)

// Chooser is the page of Options that has a check box for each row. Ticking one turns the pane on,
// and ticking none turns it off.
type Chooser struct {
	draft *settings.Settings
	rows  []row
	names []string // those ticked, in the order that the pane has
}

// NewChooser returns the page, which changes a draft of the settings.
func NewChooser(draft *settings.Settings) *Chooser {
	return &Chooser{draft: draft, rows: allRows(), names: namesOf(chosenRows(draft.CounterRows))}
}

func namesOf(rows []row) (names []string) {
	for _, r := range rows {
		names = append(names, string(r.Name))
	}
	return names
}

// Run is one pass of the page.
func (c *Chooser) Run(u *ui.Context, f *ui.Flow) {
	u.CheckBox("counters.show", f.Take(ui.ChoiceHeight), &c.draft.Counters)
	u.Groove(f.Take(3 * ui.Gap))
	top, titles := f.At, [...]string{"counters.game", "counters.clicks", "counters.records"}
	for i, title := range titles {
		column := ui.Flow{At: top.Add(image.Pt(i*f.Width/len(titles), 0)), Width: f.Width / len(titles)}
		u.Heading(&column, u.Words.Text(title))
		column.Take(2)
		for _, r := range c.rows {
			if r.group == group(i) {
				c.runBox(u, column.Take(ui.ChoiceHeight), string(r.Name))
			}
		}
		f.At.Y = max(f.At.Y, column.At.Y)
	}
}

// Reset goes back to the usual rows.
func (c *Chooser) Reset() { c.names, c.draft.CounterRows = namesOf(chosenRows(nil)), nil }

func (c *Chooser) runBox(u *ui.Context, box image.Rectangle, name string) {
	at := slices.Index(c.names, name)
	on := at >= 0
	switch changed := u.CheckBox("counter."+name, box, &on); {
	case changed && on:
		c.names = settings.InsertInOrder(c.names, name, namesOf(c.rows))
		c.apply()
	case changed:
		c.names = slices.Delete(c.names, at, at+1)
		c.apply()
	}
	u.Tip(box, u.Words.Text("explain."+name))
}

func (c *Chooser) apply() {
	s := c.draft
	s.Counters, s.CounterRows = len(c.names) > 0, slices.Clone(c.names)
	if slices.Equal(c.names, namesOf(chosenRows(nil))) {
		s.CounterRows = nil
	}
}
