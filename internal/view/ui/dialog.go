package ui

import (
	"image"
	"slices"

	"minesweeper/render"
)

const (
	titleHeight  = 18
	dialogEdge   = 3
	dialogBorder = dialogEdge + 7
)

// Dialog is a modal box in the middle of the window.
type Dialog struct {
	Title string // a message ID
	Width int    // of its body
	// Grow is the most that it adds to its size in a window that has the room. The body takes
	// the added height with [Flow.Stretch] or [Context.List].
	Grow image.Point
	// Buttons are message IDs. The first is the default.
	Buttons  []string
	Disabled []string // those among them that are greyed
}

// Dismissed is the answer of a dialog that was closed by Esc or by its close box.
const Dismissed = "dismissed"

// Dialog runs a dialog in a window of the given size. It gives the size that the dialog needs
// and, if the user answered, the ID of the button or [Dismissed].
func (u *Context) Dialog(d Dialog, window image.Point, body func(f *Flow)) (need image.Point, answer string) {
	u.window = image.Pt(max(window.X, 1), window.Y) // it has no size before it first shows
	need = u.dialogSize(d, d.Width, body)
	if u.measuring() {
		return need, ""
	}
	size, width := need, d.Width+min(max(window.X-need.X, 0), d.Grow.X)
	if width > d.Width {
		size = u.dialogSize(d, width, body)
	}
	spare := max(window.Y-size.Y, 0)
	if size.X < window.X { // one that spans the window fills it, rather than lie between two bare bands
		spare = min(spare, d.Grow.Y)
	}
	size.Y += spare
	around := window.Sub(size).Div(2)
	box := image.Rectangle{Max: size}.Add(image.Pt(max(around.X, 0), max(around.Y, 0)))
	u.Fill(box, u.Colors.Surface)
	u.edge(box, u.Colors.Surface, u.Colors.Outline)
	u.edge(box.Inset(1), u.Colors.Light, u.Colors.Shadow)
	closed := u.titleBar(box.Inset(dialogEdge), d.Title)
	answer = u.dialogBody(d, &Flow{At: box.Min.Add(image.Pt(dialogBorder, dialogBorder+titleHeight)), Width: width, Spare: spare}, body)
	u.drawDropped()

	switch {
	case closed || u.Pressed("Esc"):
		answer = Dismissed
	case u.Pressed("Enter"):
		answer = d.Buttons[0]
	default:
		u.Navigate()
	}
	return need, answer
}

// dialogSize measures a dialog whose body has the given width.
func (u *Context) dialogSize(d Dialog, width int, body func(f *Flow)) image.Point {
	height := u.Height(width, func(f *Flow) { u.dialogBody(d, f, body) })
	return image.Pt(width+2*dialogBorder, height+titleHeight+2*dialogBorder-Gap)
}

func (u *Context) titleBar(inside image.Rectangle, title string) (closed bool) {
	inside.Max.Y = inside.Min.Y + titleHeight
	fill := u.Colors.Highlight
	if u.Covered {
		fill = Blend(fill, u.Colors.Shadow, 0.85)
	}
	u.Fill(inside, fill)
	text, closeBox := CutLeft(inside.Inset(2), inside.Dx()-4-16)
	text.Min.X += 2
	u.label(text, u.Words.Text(title), Left, render.Bold, u.Colors.HighlightText)
	return u.Button(Button{ID: "widget.close", Icon: IconClose, PointerOnly: true}, closeBox)
}

func (u *Context) dialogBody(d Dialog, f *Flow, body func(f *Flow)) (answer string) {
	body(f)
	f.Stretch(2 * Gap)
	row := make([]Button, len(d.Buttons))
	for i, id := range d.Buttons {
		row[i] = Button{ID: id, Default: i == 0, Disabled: slices.Contains(d.Disabled, id)}
	}
	return u.Buttons(f, 0, row).ID
}
