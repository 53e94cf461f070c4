package board

import (
	"image"
	"image/color"

	"minesweeper/internal/skin"
	"minesweeper/render"
)

// Overlay draws over the cells, and under the marks. It runs for every frame.
type Overlay func(Surface)

// Surface is the cells in sight, as a canvas of device pixels.
type Surface struct {
	render.Canvas
	*Camera
	Colors *skin.Palette
}

// Stroke gives the width of a thin line that suits the cells.
func (s Surface) Stroke() int { return max((s.pitch+CellSize/4)/CellSize, 1) }

// Place gives the point of the window for a position on a board whose cells measure cellSize.
func (s Surface) Place(position image.Point, cellSize int) image.Point {
	return s.CellBox(image.Point{}).Min.Add(position.Mul(s.pitch).Div(cellSize))
}

// Tint washes a cell with a colour, at an opacity from 0 to 1.
func (s Surface) Tint(cell image.Point, tint color.RGBA, opacity float64) {
	s.Fill(s.CellBox(cell), translucent(tint, opacity))
}

// Frame draws a bold line just inside a rectangle of cells.
func (s Surface) Frame(cells image.Rectangle, ink color.RGBA) {
	r, width := image.Rectangle{Min: s.CellBox(cells.Min).Min, Max: s.CellBox(cells.Max).Min}, max(s.pitch/8, 2)
	in := r.Inset(width)
	s.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y), ink)
	s.Fill(image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y), ink)
	s.Fill(image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), ink)
	s.Fill(image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y), ink)
}

// Line joins two points of the window. It takes a quad for each step along its shorter side.
func (s Surface) Line(from, to image.Point, width int, ink color.RGBA) {
	span, pen := to.Sub(from), image.Pt(width, width)
	across, down := max(span.X, -span.X), max(span.Y, -span.Y)
	steps, corner := min(across, down)+1, from.Sub(pen.Div(2))
	for i := range steps {
		run := image.Rectangle{Min: span.Mul(i).Div(steps), Max: span.Mul(i + 1).Div(steps)}.Canon()
		run.Max = run.Max.Add(pen)
		s.Fill(run.Add(corner), ink)
	}
}
