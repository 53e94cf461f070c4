package dialog

import (
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
)

// Unsaved says what quitting would lose.
type Unsaved struct {
	What              []locale.Message
	Cause             error
	Retry, Quit, Stay command.Command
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
	case "":
		return need, nil
	case "unsaved.retry":
		return need, Close{Then: d.Retry}
	case "unsaved.quit":
		return need, Close{Then: d.Quit}
	}
	return need, Close{Then: d.Stay}
}

// SaveEdits asks what to do with edits that are about to be lost.
type SaveEdits struct{ Save, Discard, Cancel command.Call }

// Run puts the question.
func (d *SaveEdits) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "app.title", Width: 200, Buttons: []string{"button.yes", "button.no", "button.cancel"}}
	need, answer := u.Dialog(box, window, func(f *ui.Flow) { u.Paragraph(f, u.Words.Say(locale.M("editor.ask_save")), u.Colors.Text) })
	switch {
	case answer == "button.yes", u.Pressed("Y", u.Words.Text("button.yes")[:1]):
		return need, Close{Then: d.Save}
	case answer == "button.no", u.Pressed("N"):
		return need, Close{Then: d.Discard}
	case answer != "":
		return need, Close{Then: d.Cancel}
	}
	return need, nil
}

// LeftEdits asks what to do with edits that were open when the program was ended.
type LeftEdits struct{ Restore, Discard, Later command.Command }

// Run puts the question.
func (d *LeftEdits) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "app.title", Width: 230, Buttons: []string{"editor.restore", "editor.discard", "editor.later"}}
	need, answer := u.Dialog(box, window, func(f *ui.Flow) { u.Paragraph(f, u.Words.Text("editor.left"), u.Colors.Text) })
	switch answer {
	case "":
		return need, nil
	case "editor.restore":
		return need, Close{Then: d.Restore}
	case "editor.discard":
		return need, Close{Then: d.Discard}
	}
	return need, Close{Then: d.Later}
}

// StillSaving says why the window has not closed yet.
type StillSaving struct{ Quit, Stay command.Command }

// Run shows the box.
func (d *StillSaving) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "app.title", Width: 230, Buttons: []string{"button.cancel", "unsaved.quit"}}
	need, answer := u.Dialog(box, window, func(f *ui.Flow) { u.Paragraph(f, u.Words.Text("unsaved.slow"), u.Colors.Text) })
	switch answer {
	case "":
		return need, nil
	case "unsaved.quit":
		return need, Close{Then: d.Quit}
	}
	return need, Close{Then: d.Stay}
}
