package ui

import (
	"image"
	"image/color"

	"minesweeper/internal/skin"
	"minesweeper/render"
)

// pen draws lines of one width along the sides of a box, at any zoom.
type pen struct {
	render.Canvas
	box image.Rectangle
}

func (u *Context) pen(r image.Rectangle) pen {
	if z := u.Zoom(); z%100 != 0 {
		return pen{u.Scaled(1), z.Rect(r)}
	}
	return pen{u.Canvas, r}
}

// edge draws a line just inside the box, and gives the pen for what is inside that.
func (p pen) edge(topLeft, bottomRight color.RGBA) pen {
	r := p.box
	p.Outline(r, bottomRight)
	p.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X-1, r.Min.Y+1), topLeft)
	p.Fill(image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y-1), topLeft)
	return pen{p.Canvas, r.Inset(1)}
}

func (p pen) raised(c *skin.Palette) {
	in := p.edge(c.Light, c.Outline)
	in.Bevel(in.box, 1, color.RGBA{}, c.Shadow)
}

// Outline draws a line just inside r.
func (u *Context) Outline(r image.Rectangle, ink color.RGBA) {
	p := u.pen(r)
	p.Outline(p.box, ink)
}

// Line fills a box that is one unit wide or high.
func (u *Context) Line(r image.Rectangle, ink color.RGBA) {
	p := u.pen(r)
	if r.Dx() == 1 {
		p.box.Max.X = p.box.Min.X + 1
	} else {
		p.box.Max.Y = p.box.Min.Y + 1
	}
	p.Fill(p.box, ink)
}

// Raised draws the edge of a button.
func (u *Context) Raised(r image.Rectangle) { u.pen(r).raised(u.Colors) }

// Sunken draws the thin edge of something that takes no input.
func (u *Context) Sunken(r image.Rectangle) { u.pen(r).edge(u.Colors.Shadow, u.Colors.Light) }

// Well draws the sunken box of a field or a list, and gives its inside.
func (u *Context) Well(r image.Rectangle) image.Rectangle {
	c := u.Colors
	in := u.pen(r).edge(c.Shadow, c.Light).edge(c.Outline, c.Surface)
	in.Fill(in.box, c.Field)
	return r.Inset(2)
}

// Groove draws an etched line across r.
func (u *Context) Groove(r image.Rectangle) {
	p := u.pen(r)
	line, _ := CutTop(p.box.Add(image.Pt(0, (p.box.Dy()-2)/2)), 1)
	p.Fill(line, u.Colors.Shadow)
	p.Fill(line.Add(image.Pt(0, 1)), u.Colors.Light)
}

// dotted draws the ring that shows which widget has the keyboard.
func (u *Context) dotted(box image.Rectangle, ink color.RGBA) {
	p := u.pen(box)
	r, dot := p.box, func(x, y int) { p.Fill(image.Rect(x, y, x+1, y+1), ink) }
	for x := r.Min.X; x < r.Max.X; x += 2 {
		dot(x, r.Min.Y)
		dot(x, r.Max.Y-1)
	}
	for y := r.Min.Y + 2; y < r.Max.Y-1; y += 2 {
		dot(r.Min.X, y)
		dot(r.Max.X-1, y)
	}
}
