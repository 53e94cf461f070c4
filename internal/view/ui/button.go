package ui

import (
	"image"
	"image/color"
)

// ButtonHeight is the height of a push button.
const ButtonHeight = 20

// Button draws a push button of a dialog, and reports a click or a key that presses it. The
// default button is outlined, and takes Enter when no other widget does.
func (u *Context) Button(id string, r image.Rectangle, isDefault bool) bool {
	down, clicked := u.Click(id, r)
	focused := u.focusable(id)
	if isDefault {
		u.Outline(r, u.Colors.Outline)
		r = r.Inset(1)
	}
	u.Label(u.buttonFace(r, down, u.Colors.Surface), u.Words.Text(id), Centre, u.Colors.Text)
	if focused {
		u.dotted(r.Inset(2), u.Colors.Text)
	}
	return clicked || focused && u.Pressed("Space", "Enter")
}

// Greyed draws a push button that is of no use just now.
func (u *Context) Greyed(id string, r image.Rectangle) {
	u.Label(u.buttonFace(r, false, u.Colors.Surface), u.Words.Text(id), Centre, u.Colors.DimText)
}

// Tool draws a button that never takes the keyboard, as its keys belong to the game. A latched
// one stays down.
func (u *Context) Tool(id string, r image.Rectangle, latched bool, fill, ink color.RGBA) bool {
	down, clicked := u.Click(id, r)
	u.Label(u.buttonFace(r, down || latched, fill), u.Words.Text(id), Centre, ink)
	return clicked
}

// IconButton draws a [Context.Tool] that shows an icon.
func (u *Context) IconButton(id string, r image.Rectangle, icon Icon) bool {
	down, clicked := u.Click(id, r)
	u.Icon(u.buttonFace(r, down, u.Colors.Surface), icon, u.Colors.Text)
	return clicked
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
