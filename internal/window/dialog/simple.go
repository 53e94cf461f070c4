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

// The body widths of a dialog of a few fields, and of one that says a sentence or two.
const (
	narrow = 200
	wordy  = 260
)

// messageBox runs a dialog of one message and some buttons.
func messageBox(u *ui.Context, m locale.Message, buttons ...string) (answer string) {
	return say(u, ui.Dialog{Buttons: buttons}, m)
}

func say(u *ui.Context, box ui.Dialog, m locale.Message) (answer string) {
	box.Title, box.Width = "app.title", wordy
	return u.Dialog(box, func(f *ui.Flow) {
		f.Take(ui.Gap)
		u.Paragraph(f, u.Words.Sentence(m), u.Colors.Text)
		f.Take(ui.Gap)
	})
}

// Ask puts a question, and runs the command Then on a yes.
type Ask struct {
	Question locale.Message
	Then     command.Command
	Cautious bool // Enter and Space, which may have been meant for the board, say no
}

// Run puts the question.
func (a Ask) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Buttons: []string{"button.yes", "button.no"}}
	if a.Cautious {
		box.Default = "button.no"
		u.Prefer(box.Default)
	}
	answer := say(u, box, a.Question)
	switch {
	case answer == "button.yes", u.Pressed("Y", u.Words.Text("button.yes")[:1]):
		return Close{Then: a.Then}
	case u.Pressed("N"):
		return Close{}
	}
	return CloseOnAnswer(answer)
}

// About names the program and what it is made with.
type About struct{}

// Run implements [Dialog].
func (About) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Title: "about.title", Width: wordy, Buttons: []string{"button.ok"}}
	answer := u.Dialog(box, func(f *ui.Flow) {
		picture, rest := ui.CutLeft(f.Take(32), 32)
		u.Art(picture.Min, skin.Cell(minefield.Flagged, false), picture.Dx())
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
	return CloseOnAnswer(answer)
}

// Name asks for the name that a first best time should carry. named gets any that is typed.
type Name struct {
	field ui.Field
	named func(name string)
}

// NewName returns the dialog.
func NewName(named func(name string)) *Name { return &Name{ui.NewField("", settings.MaxName), named} }

// Aside implements [Aside], as the record is on show.
func (*Name) Aside() {}

// Run implements [Dialog].
func (n *Name) Run(u *ui.Context) command.Command {
	box := ui.Dialog{Title: "name.title", Width: narrow, Buttons: []string{"button.ok", "button.cancel"}}
	answer := u.Dialog(box, func(f *ui.Flow) {
		u.Paragraph(f, u.Words.Text("name.first"), u.Colors.Text)
		f.Take(ui.Gap)
		u.Field("name.title", f.Take(ui.FieldHeight), &n.field)
	})
	name := strings.TrimSpace(n.field.String())
	if answer != "button.ok" || name == "" {
		return CloseOnAnswer(answer)
	}
	n.named(name)
	return Close{Then: settings.Change(func(s *settings.Settings) { s.Name = name })}
}

// Tell says something.
type Tell struct{ News locale.Message }

// Run implements [Dialog].
func (t Tell) Run(u *ui.Context) command.Command {
	return CloseOnAnswer(messageBox(u, t.News, "button.ok"))
}
