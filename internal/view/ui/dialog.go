package ui

import (
	"image"

	"minesweeper/input"
	"minesweeper/render"
)

const (
	titleHeight  = 18
	dialogEdge   = 3
	dialogMargin = 7
)

// Dialog is a modal box in the middle of the window.
type Dialog struct {
	Title string // a message ID
	Width int    // of its body
	// Buttons are message IDs. The first is the default.
	Buttons []string
}

// Dismissed is the answer of a dialog that was closed by Esc or by its close box.
const Dismissed = "dismissed"

// Dialog runs a dialog in a window of the given size. It gives the size that the dialog needs
// and, if the user answered, the ID of the button or [Dismissed].
func (u *Context) Dialog(d Dialog, window image.Point, body func(f *Flow)) (need image.Point, answer string) {
	canvas, event := u.Canvas, u.event
	u.Canvas, u.event = canvas.Muted(), Event{}
	trial := Flow{Width: d.Width}
	u.dialogBody(d, &trial, body)
	u.Canvas, u.event, u.tabStop = canvas, event, u.tabStop[:0]

	const border = dialogEdge + dialogMargin
	need = image.Pt(d.Width+2*border, trial.At.Y+titleHeight+2*border-Gap)
	spare := window.Sub(need).Div(2)
	box := image.Rectangle{Max: need}.Add(image.Pt(max(spare.X, 0), max(spare.Y, 0)))
	u.Fill(box, u.Colors.Surface)
	u.edge(box, u.Colors.Surface, u.Colors.Outline)
	u.edge(box.Inset(1), u.Colors.Light, u.Colors.Shadow)
	closed := u.titleBar(box.Inset(dialogEdge), d.Title)
	answer = u.dialogBody(d, &Flow{At: box.Min.Add(image.Pt(border, border+titleHeight)), Width: d.Width}, body)

	shifted := event.Stroke.Mods == input.Shift
	switch {
	case closed || u.Pressed("Esc"):
		answer = Dismissed
	case u.Pressed("Enter"):
		answer = d.Buttons[0]
	case shifted && u.Pressed("Tab"), u.Pressed("Left", "Up"):
		u.moveFocus(-1)
	case u.Pressed("Tab", "Right", "Down"):
		u.moveFocus(1)
	}
	return need, answer
}

func (u *Context) titleBar(inside image.Rectangle, title string) (closed bool) {
	inside.Max.Y = inside.Min.Y + titleHeight
	u.Fill(inside, u.Colors.Highlight)
	text, closeBox := CutLeft(inside.Inset(2), inside.Dx()-4-16)
	text.Min.X += 2
	u.label(text, u.Words.Text(title), Left, render.Bold, u.Colors.HighlightText)
	return u.IconButton("close", closeBox, IconClose)
}

func (u *Context) dialogBody(d Dialog, f *Flow, body func(f *Flow)) (answer string) {
	body(f)
	f.Take(2 * Gap)
	f.Row(len(d.Buttons), ButtonHeight+2, Gap, 0,
		func(i int) int { return max(u.Measure(u.Words.Text(d.Buttons[i]))+16, 62) },
		func(i int, r image.Rectangle) {
			if u.Button(d.Buttons[i], r, i == 0) {
				answer = d.Buttons[i]
			}
		})
	return answer
}
