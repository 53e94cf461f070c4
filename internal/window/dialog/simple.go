package dialog

import (
	"image"
	"strings"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

// narrow is the body width of a dialog that fits the beginner window.
const narrow = 144

// messageBox runs a dialog of one message and some buttons.
func messageBox(u *ui.Context, window image.Point, m locale.Message, buttons ...string) (need image.Point, answer string) {
	box := ui.Dialog{Title: "app.title", Width: narrow, Buttons: buttons}
	return u.Dialog(box, window, func(f *ui.Flow) { u.Paragraph(f, u.Words.Sentence(m), u.Colors.Text) })
}

// Ask puts a question, and runs the command Then on a yes.
type Ask struct {
	Question locale.Message
	Then     command.Command
}

// Run puts the question.
func (a Ask) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	need, answer := messageBox(u, window, a.Question, "button.yes", "button.no")
	switch {
	case answer == "button.yes", u.Pressed("Y", u.Words.Text("button.yes")[:1]):
		return need, Close{Then: a.Then}
	case u.Pressed("N"):
		return need, Close{}
	}
	return need, CloseOnAnswer(answer)
}

// About names the program and what it is made with.
type About struct{}

// Run shows the box.
func (About) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "about.title", Width: narrow, Buttons: []string{"button.ok"}}
	need, answer := u.Dialog(box, window, func(f *ui.Flow) {
		picture, rest := ui.CutLeft(f.Take(32), 32)
		u.Sprite(picture, u.Sheet, skin.Cell(minefield.Flagged, false))
		beside := ui.Flow{At: rest.Min.Add(image.Pt(8, 2)), Width: rest.Dx() - 8}
		u.Heading(&beside, u.Words.Text("app.title"))
		u.Paragraph(&beside, u.Words.Text("about.version", launch.Version), u.Colors.Text)
		if revision := launch.Revision(); revision != "" {
			f.Take(ui.Gap)
			u.Paragraph(f, u.Words.Text("about.revision", revision), u.Colors.Text)
		}
		for _, id := range []string{"about.licence", "about.fonts"} {
			f.Take(ui.Gap)
			u.Paragraph(f, u.Words.Text(id), u.Colors.Text)
		}
	})
	return need, CloseOnAnswer(answer)
}

// Name asks for the name that best times and replays carry.
type Name struct {
	prompt string // a message ID
	field  ui.Field
	named  func(name string)
}

// NewName returns the dialog with the present name in it.
func NewName(name string) *Name { return &Name{prompt: "name.prompt", field: ui.NewField(name, 40)} }

// NewFirstName returns the dialog for a first best time, which gives named any name that is typed.
func NewFirstName(named func(name string)) *Name {
	n := NewName("")
	n.prompt, n.named = "name.first", named
	return n
}

// Run shows the box.
func (n *Name) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	box := ui.Dialog{Title: "name.title", Width: narrow, Buttons: []string{"button.ok", "button.cancel"}}
	need, answer := u.Dialog(box, window, func(f *ui.Flow) {
		u.Paragraph(f, u.Words.Text(n.prompt), u.Colors.Text)
		f.Take(ui.Gap)
		u.Field("name.title", f.Take(ui.FieldHeight), &n.field)
	})
	if answer == "button.ok" {
		name := strings.TrimSpace(n.field.String())
		if n.named != nil && name != "" {
			n.named(name)
		}
		return need, Close{Then: settings.Change(func(s *settings.Settings) { s.Name = name })}
	}
	return need, CloseOnAnswer(answer)
}

// Tell says something over the open dialog.
type Tell struct{ News locale.Message }

// Run shows the box.
func (t Tell) Run(u *ui.Context, window image.Point) (image.Point, command.Command) {
	need, answer := messageBox(u, window, t.News, "button.ok")
	return need, CloseOnAnswer(answer)
}
