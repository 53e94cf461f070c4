package dialog

import (
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/ui"
)

// Range asks for the 3BV that new boards should have.
type Range struct {
	field   ui.Field
	problem error
}

// NewRange returns the dialog with the present range in it.
func NewRange(r edition.BV3Range) *Range { return &Range{field: ui.NewField(r.String(), 20)} }

// Run shows the box.
func (r *Range) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "bvrange.title", Width: narrow, Buttons: []string{"button.ok", "button.cancel"}}
	need, answer := u.Dialog(box, window, func(f *ui.Flow) {
		u.Paragraph(f, u.Words.Text("bvrange.prompt"), u.Colors.Text)
		f.Take(ui.Gap)
		u.Field("bvrange.title", f.Take(ui.FieldHeight), &r.field)
		u.Problem(f, r.problem)
	})
	if answer != "button.ok" {
		return need, CloseOnAnswer(answer)
	}
	var chosen edition.BV3Range
	if text := r.field.Figures(); text != "" {
		chosen, r.problem = edition.ParseBV3Range(text)
		if r.problem != nil {
			u.Refuse("bvrange.title", &r.field)
			return need, nil
		}
	}
	return need, Close{Then: settings.Change(func(s *settings.Settings) { s.Range = chosen })}
}
