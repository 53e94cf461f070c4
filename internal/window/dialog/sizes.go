package dialog

import (
	"cmp"
	"image"
	"strconv"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/ui"
)

// Sizes asks for the size of the cells, and that of menus and text.
type Sizes struct {
	fills        bool
	cell         ui.Field
	text         int // 0 is automatic
	largestScale int
	refused      bool
}

// NewSizes returns the dialog with the sizes in force, where 0 is automatic.
func NewSizes(cell, text, largestScale int) *Sizes {
	const suggested = 24
	return &Sizes{
		fills: cell == 0, cell: ui.NewField(strconv.Itoa(cmp.Or(cell, suggested)), 4),
		text: min(text, largestScale), largestScale: largestScale,
	}
}

// Run shows the box.
func (s *Sizes) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "sizes.title", Width: narrow, Buttons: []string{"button.ok", "button.cancel"}}
	need, answer := u.Dialog(box, window, func(f *ui.Flow) { s.body(u, f) })
	if answer != "button.ok" {
		return need, CloseOnAnswer(answer)
	}
	cell, err := strconv.Atoi(s.cell.Figures())
	s.refused = !s.fills && (err != nil || cell < settings.MinCell || cell > settings.MaxCell)
	if s.fills {
		cell = 0
	} else if s.refused {
		u.Refuse("sizes.cell", &s.cell)
		return need, nil
	}
	return need, Close{Then: settings.Change(func(to *settings.Settings) { to.Scale, to.Cell, to.TextScale = 0, cell, s.text })}
}

func (s *Sizes) body(u *ui.Context, f *ui.Flow) {
	u.Prefer("sizes.cell")
	before := s.cell.String()
	u.Field("sizes.cell", u.Labelled(f, "sizes.cell", f.Width-40), &s.cell)
	if s.cell.String() != before {
		s.fills = false
	}
	f.Take(ui.Gap)
	u.CheckBox("sizes.fills", f.Take(ui.ChoiceHeight), &s.fills)
	if s.refused {
		u.Paragraph(f, u.Words.Say(locale.M("sizes.refused", settings.MinCell, settings.MaxCell)), u.Colors.ErrorText)
	}
	f.Take(2 * ui.Gap)
	u.Paragraph(f, u.Words.Text("sizes.text"), u.Colors.Text)
	choices := []string{u.Words.Text("sizes.automatic")}
	for scale := 1; scale <= s.largestScale; scale++ {
		choices = append(choices, strconv.Itoa(100*scale)+"%")
	}
	u.DropDown("sizes.text", f.Take(ui.FieldHeight), choices, &s.text)
}
