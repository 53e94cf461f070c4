package ui

import (
	"image"
	"image/color"

	"minesweeper/internal/command"
)

// The heights of a button: in a dialog, and beside the board.
const (
	ButtonHeight = 22
	ToolHeight   = 19
)

// Button is a push button.
type Button struct {
	ID      string // of its label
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
	down, clicked := u.Click(Widget{ID: b.ID, Role: ButtonRole, Box: r, Disabled: b.Disabled, PointerOnly: b.PointerOnly})
	if b.Default && !b.Disabled {
		u.Outline(r, u.Colors.Outline)
		r = r.Inset(1)
	}
	fill, ink := u.buttonColors(b)
	switch face, label := u.buttonFace(r, down || b.Latched, fill), u.Words.Text(b.ID); {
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
	u.FocusRing(b.ID, r.Inset(2), ink)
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
	u.edge(r, u.Colors.Outline, u.Colors.Light)
	u.Bevel(r.Inset(1), 1, u.Colors.Shadow, color.RGBA{})
	return r.Inset(2).Add(image.Pt(1, 1))
}

// Buttons is the one way to lay buttons out. Each row starts a line, and wraps if it must. Its
// buttons have one width if they fit so, and share the line's spare width up to spread each.
// It gives the button that was pressed, or the zero one.
func (u *Context) Buttons(f *Flow, spread int, rows ...[]Button) (pressed Button) {
	height, gap, padding, least := ToolHeight, 2, 6, 0
	if u.inDialog() {
		height, gap, padding, least = ButtonHeight, Gap, 16, 62
	}
	for _, row := range rows {
		own := func(i int) int { return max(u.Measure(u.Words.Text(row[i].ID))+padding, least) }
		even := 0
		for i := range row {
			even = max(even, own(i))
		}
		if len(row)*(even+gap)-gap > f.Width {
			even = 0
		}
		f.row(len(row), height, gap, spread, func(i int) int { return max(own(i), even) }, func(i int, r image.Rectangle) {
			if u.Button(row[i], r) {
				pressed = row[i]
			}
		})
	}
	return pressed
}
