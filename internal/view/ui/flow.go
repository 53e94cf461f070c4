package ui

import (
	"image"
	"image/color"

	"minesweeper/render"
)

// Gap is the space between neighbouring widgets.
const Gap = 4

// Flow hands out rows of a fixed width, from the top down.
type Flow struct {
	At    image.Point
	Width int
	Spare int // the height that a growing dialog has left for [Flow.Stretch]
}

// Stretch gives the next row, with all the spare height added to it.
func (f *Flow) Stretch(least int) image.Rectangle {
	least, f.Spare = least+f.Spare, 0
	return f.Take(least)
}

// Within gives a flow that starts at the top of a box.
func Within(r image.Rectangle) Flow { return Flow{At: r.Min, Width: r.Dx()} }

// Take gives the next row.
func (f *Flow) Take(height int) image.Rectangle {
	r := image.Rectangle{Min: f.At, Max: f.At.Add(image.Pt(f.Width, height))}
	f.At.Y += height
	return r
}

// CutLeft splits a box after the given width.
func CutLeft(r image.Rectangle, width int) (left, rest image.Rectangle) {
	left, rest = r, r
	left.Max.X, rest.Min.X = r.Min.X+width, r.Min.X+width
	return left, rest
}

// CutTop splits a box under the given height.
func CutTop(r image.Rectangle, height int) (top, rest image.Rectangle) {
	top, rest = r, r
	top.Max.Y, rest.Min.Y = r.Min.Y+height, r.Min.Y+height
	return top, rest
}

// Paragraph draws wrapped text in as many rows as it needs.
func (u *Context) Paragraph(f *Flow, text string, ink color.RGBA) {
	u.wrapped(f, text, render.Regular, ink)
}

// Heading draws a bold paragraph.
func (u *Context) Heading(f *Flow, text string) { u.wrapped(f, text, render.Bold, u.Colors.Text) }

// Note draws a quiet paragraph that explains the widget before it.
func (u *Context) Note(f *Flow, text string) {
	if n := u.node(); n != nil {
		n.Description = text
	}
	u.lines(f, text, render.Regular, u.Quiet())
}

func (u *Context) wrapped(f *Flow, text string, weight render.Weight, ink color.RGBA) {
	top := f.At
	u.lines(f, text, weight, ink)
	u.Tell(image.Rectangle{Min: top, Max: f.At.Add(image.Pt(f.Width, 0))}, text)
}

func (u *Context) lines(f *Flow, text string, weight render.Weight, ink color.RGBA) {
	for text != "" {
		var line string
		line, text = u.Wrap(text, weight, f.Width)
		u.label(f.Take(render.LineHeight), line, Left, weight, ink)
	}
}

// Height measures what a body takes from a flow of some width. Nothing is drawn or changed.
func (u *Context) Height(width int, body func(f *Flow)) int {
	canvas, event := u.Canvas, u.event
	u.Canvas, u.event = canvas.Muted(), Event{Kind: Measure}
	trial := Flow{Width: width}
	body(&trial)
	u.Canvas, u.event = canvas, event
	return trial.At.Y
}
