package ui

import (
	"cmp"
	"image"
	"math"
	"slices"

	"minesweeper/render"
)

const dialogBorder = 10

// Dialog is the content of a window of its own.
type Dialog struct {
	Title string // a message ID
	Width int    // the least of its body
	// Ample, unless it is zero, lets the player resize the window, and is the size that it opens at.
	// The body takes the added height with [Flow.Stretch] or [Context.List].
	Ample image.Point

	Buttons  []string // message IDs
	Default  string   // the one that takes Enter, if it is not the first
	Disabled []string // those among them that are greyed
	// Foot, if set, runs in the room that the buttons leave to their left.
	Foot func(image.Rectangle)
}

// Outer is what a dialog asks of its window.
type Outer struct {
	Title        string
	Least, Ample image.Point
}

// Dismissed is the answer of a dialog that was closed by Esc or by its close button.
const Dismissed = "dismissed"

// BeginDialog is [Context.Begin] in a dialog's window, whose size is in device pixels.
func (u *Context) BeginDialog(c render.Canvas, theme Theme, e Event, size image.Point) {
	u.window = c.Zoom().InUnits(size)
	u.window.X = max(u.window.X, 1) // it has no size before it first shows
	u.Begin(c, theme, e)
}

// Outer gives what the dialog of the last pass asked for.
func (u *Context) Outer() Outer { return u.outer }

// Dialog fills the window. If the user answered, it gives the ID of the button or [Dismissed].
func (u *Context) Dialog(d Dialog, body func(f *Flow)) (answer string) {
	byEnter, row := cmp.Or(d.Default, d.Buttons[0]), make([]Button, len(d.Buttons))
	for i, id := range d.Buttons {
		row[i] = Button{ID: id, Default: id == byEnter, Disabled: slices.Contains(d.Disabled, id)}
	}
	content := func(f *Flow) {
		body(f)
		f.Stretch(dialogBorder)
		if d.Foot != nil {
			d.Foot(image.Rect(0, 0, f.Width-u.ButtonsWidth(row, f.Width)-Gap, ButtonHeight).Add(f.At))
		}
		answer = u.Buttons(f, Right, row).ID
	}
	around := image.Pt(2*dialogBorder, 2*dialogBorder)
	if u.measuring() {
		width := max(d.Width, u.ButtonsWidth(row, math.MaxInt16))
		u.outer = Outer{u.Words.Text(d.Title), image.Pt(width, u.Height(width, content)).Add(around), d.Ample}
		return ""
	}
	room := u.window.Sub(around)
	room.X = max(room.X, d.Width)
	content(&Flow{At: around.Div(2), Width: room.X, Spare: max(room.Y-u.Height(room.X, content), 0)})
	u.drawDropped()
	switch {
	case u.take(Close), u.Pressed("Esc"):
		return Dismissed
	case u.Pressed("Enter"):
		return byEnter
	}
	u.Navigate()
	return answer
}
