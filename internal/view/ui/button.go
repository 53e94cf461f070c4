package ui

import (
	"cmp"
	"image"
	"image/color"

	"minesweeper/internal/command"
	"minesweeper/internal/sys/access"
)

// The heights of a button: in a dialog, and beside the board.
const (
	ButtonHeight = 22
	ToolHeight   = 19
)

// Button is a push button.
type Button struct {
	ID      string // of its label, unless Label is given
	Label   string
	Command command.Command

	Icon    Icon    // in place of the label, which then is its tooltip
	Picture Picture // before the label, or in its place where there is no room

	Accent      bool // it has the skin's button colour
	Latched     bool // it stays down
	Default     bool // it is outlined, as it takes Enter when no other widget does
	Disabled    bool
	PointerOnly bool
}

// Button runs a button in a box, and reports a click or a key that presses it.
func (u *Context) Button(b Button, r image.Rectangle) bool {
	down, clicked := u.Click(Widget{
		ID: b.ID, Role: access.Button, Label: b.Label, Box: r, State: (access.Checkable | access.Checked).If(b.Latched), Disabled: b.Disabled, PointerOnly: b.PointerOnly,
	})
	fill, ink := u.buttonColors(b)
	face := u.buttonFace(r, down || b.Latched, fill)
	if b.Default && !b.Disabled && !down {
		u.pen(r).edge(u.Colors.Outline, u.Colors.Outline).raised(u.Colors)
	}
	switch label := u.LabelOf(b); {
	case b.Icon != "":
		u.Icon(face, b.Icon, ink)
		u.Tip(r, label)
	case b.Picture == "":
		u.Label(face, label, Centre, ink)
	case face.Dx() < 2*PictureWidth:
		u.Picture(face, b.Picture)
		u.Tip(r, label)
	default:
		picture, text := CutLeft(face, PictureWidth+2)
		u.Picture(picture, b.Picture)
		u.Label(text, label, Left, ink)
	}
	if b.Disabled {
		ink = u.Colors.Text
	}
	u.FocusRing(b.ID, r.Inset(3), ink)
	return clicked
}

func (u *Context) buttonColors(b Button) (fill, ink color.RGBA) {
	switch c := u.Colors; {
	case b.Disabled:
		return c.Surface, c.DimText
	case b.Accent && b.Latched:
		return c.ActiveButton, c.ButtonText
	case b.Accent:
		return c.Button, c.ButtonText
	default:
		return c.Surface, c.Text
	}
}

// buttonFace draws a blank button and gives the box for its label, which shifts when it is down.
func (u *Context) buttonFace(r image.Rectangle, down bool, fill color.RGBA) image.Rectangle {
	u.Fill(r, fill)
	if !down {
		u.Raised(r)
		return r.Inset(2)
	}
	in := u.pen(r).edge(u.Colors.Outline, u.Colors.Light)
	in.Bevel(in.box, 1, u.Colors.Shadow, color.RGBA{})
	return r.Inset(2).Add(image.Pt(1, 1))
}

// LabelOf gives what a button says.
func (u *Context) LabelOf(b Button) string { return cmp.Or(b.Label, u.Words.Text(b.ID)) }
