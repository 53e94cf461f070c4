package ui

import (
	"image"
	"image/color"

	"minesweeper/render"
)

const (
	tipWidth   = 220
	tipPadding = 3
	// pointerHeight keeps a tip clear of the arrow.
	pointerHeight = 14
)

// Tip is a tooltip. The zero value is none.
type Tip struct {
	Text string
	Over image.Rectangle // what it explains, in device pixels
}

// Tip gives a box of the last widget a tooltip. The window shows it once the pointer has rested there.
func (u *Context) Tip(r image.Rectangle, text string) {
	u.hover(r, text)
	if n := u.node(); n != nil && n.Name != text {
		n.Description = text
	}
}

func (u *Context) hover(r image.Rectangle, text string) {
	if u.event.Kind == Motion && u.over(r) && u.active == "" && u.dropped.owner == "" {
		u.tip = Tip{Text: text, Over: u.Zoom().Rect(r)}
	}
}

// Hovered gives the tooltip of the place where the pointer last moved.
func (u *Context) Hovered() Tip { return u.tip }

// DrawTip draws a tooltip's text near a point, inside a window of the given size.
func (u *Context) DrawTip(text string, near, window image.Point) {
	var size image.Point
	room := min(tipWidth, window.X-2*tipPadding)
	for rest := text; rest != ""; {
		var line string
		line, rest = u.Wrap(rest, render.Regular, room)
		size = image.Pt(max(size.X, u.Measure(line)), size.Y+render.LineHeight)
	}
	size = size.Add(image.Pt(2*tipPadding, 4))
	at := image.Pt(max(min(near.X, window.X-size.X), 0), near.Y+pointerHeight)
	if at.Y+size.Y > window.Y {
		at.Y = max(near.Y-size.Y-Gap, 0)
	}
	box := image.Rectangle{Min: at, Max: at.Add(size)}
	u.Fill(box, Blend(u.Colors.Field, color.RGBA{R: 255, G: 255, A: 255}, 0.12))
	u.Outline(box, u.Colors.FieldText)
	u.Paragraph(&Flow{At: at.Add(image.Pt(tipPadding, 2)), Width: room}, text, u.Colors.FieldText)
}
