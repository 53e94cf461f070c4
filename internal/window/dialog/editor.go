package dialog

import (
	"image"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
)

// NewSavePosition is [NewSave] for a position, whose path gives the command.
func NewSavePosition(folder *Folder, name string, then func(path string) command.Command) *Files {
	d := newFiles(saving, folder, "picker.save_title", then)
	d.types, d.keeps = []fileType{{format.PositionExtension, "picker.position"}}, []string{format.PositionExtension, ".txt"}
	d.name.Set(name + format.PositionExtension)
	return d
}

// NewSaveBoard is [NewSave] for a board with no game on it, whose path gives the command.
func NewSaveBoard(folder *Folder, name string, then func(path string) command.Command) *Files {
	d := NewSave(folder, name)
	d.types = slices.DeleteFunc(d.types, func(t fileType) bool { return format.IsReplayFile(t.extension) })
	d.then = then
	d.name.Set(name + d.types[0].extension)
	return d
}

// SaveEdits asks what to do with edits that are about to be lost.
type SaveEdits struct {
	Save, Discard command.Command
	open          bool
}

// IsOpen reports whether the question waits for its answer.
func (d *SaveEdits) IsOpen() bool { return d.open }

// Start implements [Working].
func (d *SaveEdits) Start(Host) { d.open = true }

// Stop implements [Working].
func (d *SaveEdits) Stop() { d.open = false }

// Run puts the question.
func (d *SaveEdits) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "app.title", Width: 200, Buttons: []string{"button.yes", "button.no", "button.cancel"}}
	need, answer := u.Dialog(box, window, func(f *ui.Flow) { u.Paragraph(f, u.Words.Say(locale.M("editor.ask_save")), u.Colors.Text) })
	switch {
	case answer == "button.yes", u.Pressed("Y", u.Words.Text("button.yes")[:1]):
		return need, Close{Then: d.Save}
	case answer == "button.no", u.Pressed("N"):
		return need, Close{Then: d.Discard}
	}
	return need, closeOnAnswer(answer)
}
