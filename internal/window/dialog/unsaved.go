package dialog

import (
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

// Run implements [Dialog].
func (d *Unsaved) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Title: "unsaved.title", Width: 270, Buttons: []string{"unsaved.retry", "unsaved.quit", "button.cancel"}}
	answer := u.Dialog(box, func(f *ui.Flow) {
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
		return nil
	case "unsaved.retry":
		return Close{Then: d.Retry}
	case "unsaved.quit":
		return Close{Then: d.Quit}
	}
	return Close{Then: d.Stay}
}

// SaveEdits asks what to do with edits that are about to be lost.
type SaveEdits struct{ Save, Discard, Cancel command.Call }

// Run puts the question.
func (d *SaveEdits) Run(u *ui.Context) command.Command {
	answer := messageBox(u, locale.M("editor.ask_save"), "button.yes", "button.no", "button.cancel")
	switch {
	case answer == "button.yes", u.Pressed("Y", u.Words.Text("button.yes")[:1]):
		return Close{Then: d.Save}
	case answer == "button.no", u.Pressed("N"):
		return Close{Then: d.Discard}
	case answer != "":
		return Close{Then: d.Cancel}
	}
	return nil
}

// LeftEdits asks what to do with edits that were open when the program was ended.
type LeftEdits struct{ Restore, Discard, Later command.Command }

// Run puts the question.
func (d *LeftEdits) Run(u *ui.Context) command.Command {
	answer := messageBox(u, locale.M("editor.left"), "editor.restore", "editor.discard", "editor.later")
	switch answer {
	case "":
		return nil
	case "editor.restore":
		return Close{Then: d.Restore}
	case "editor.discard":
		return Close{Then: d.Discard}
	}
	return Close{Then: d.Later}
}

// StillSaving says why the window has not closed yet.
type StillSaving struct{ Quit, Stay command.Command }

// Run implements [Dialog].
func (d *StillSaving) Run(u *ui.Context) command.Command {
	answer := messageBox(u, locale.M("unsaved.slow"), "button.cancel", "unsaved.quit")
	switch answer {
	case "":
		return nil
	case "unsaved.quit":
		return Close{Then: d.Quit}
	}
	return Close{Then: d.Stay}
}
