package dialog

import (
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
)

// Unsaved says what quitting would lose.
type Unsaved struct {
	What        []locale.Message
	Cause       error
	Retry, Quit command.Command
}

// Run shows the box.
func (d *Unsaved) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "unsaved.title", Width: 270, Buttons: []string{"unsaved.retry", "unsaved.quit", "button.cancel"}}
	need, answer := u.Dialog(box, window, func(f *ui.Flow) {
		for _, what := range d.What {
			u.Heading(f, u.Words.Sentence(what))
		}
		f.Take(ui.Gap)
		u.Paragraph(f, u.Words.Sentence(locale.M("notice.failed", d.Cause)), u.Colors.Text)
		f.Take(ui.Gap)
		u.Paragraph(f, u.Words.Text("unsaved.advice"), u.Colors.Text)
	})
	switch answer {
	case "unsaved.retry":
		return need, Close{Then: d.Retry}
	case "unsaved.quit":
		return need, Close{Then: d.Quit}
	}
	return need, closeOnAnswer(answer)
}
