package board

import (
	"image"
	"slices"

	"minesweeper/render"
)

// NextPitch gives the next larger or smaller of the usual sides of a cell. The smallest is only
// for finding the way on a huge board.
func NextPitch(pitch int, larger bool) int {
	steps := [...]int{8, 12, 14, 16, 20, 24, 28, 32, 40, 48, 56, 64, 80, 96, 112, 128}
	i, exact := slices.BinarySearch(steps[:], pitch)
	switch {
	case !larger:
		i--
	case exact:
		i++
	}
	return steps[min(max(i, 0), len(steps)-1)]
}

// Camera says which part of the board is where in the window. It works in device pixels.
type Camera struct {
	cells    image.Point
	pitch    int
	plain    int // the pitch with no zoom
	viewport image.Rectangle
	offset   image.Point // of the viewport into the board

	// anchor is a point of the board that the next layout puts under a point of the window.
	anchor *anchor
	wanted *image.Point // a cell that the next layout brings into view
}

type anchor struct{ board, window image.Point }

func (c *Camera) content() image.Point { return c.cells.Mul(c.pitch) }

// look sets the viewport, and keeps it on the board.
func (c *Camera) look(viewport image.Rectangle) {
	c.viewport = viewport
	if a := c.anchor; a != nil {
		c.offset, c.anchor = a.board.Sub(a.window.Sub(viewport.Min)), nil
	}
	c.Pan(image.Point{})
	if c.wanted != nil {
		c.show(*c.wanted)
		c.wanted = nil
	}
}

// Pan moves the view by a distance.
func (c *Camera) Pan(by image.Point) {
	to, most := c.offset.Add(by), c.content().Sub(c.viewport.Size())
	c.offset = image.Pt(max(min(to.X, most.X), 0), max(min(to.Y, most.Y), 0))
}

// Pitch gives the side of a cell.
func (c *Camera) Pitch() int { return c.pitch }

// Scrolls reports, for each direction, whether some of the board is out of sight.
func (c *Camera) Scrolls() (across, down bool) {
	return c.content().X > c.viewport.Dx(), c.content().Y > c.viewport.Dy()
}

// ResetZoom takes the pitch back to the layout's own.
func (c *Camera) ResetZoom() {
	if c.plain > 0 {
		c.SetPitch(c.plain, centre(c.viewport))
	}
}

// SetPitch zooms, keeping the board still under a point of the window.
func (c *Camera) SetPitch(pitch int, about image.Point) {
	c.anchor = &anchor{board: c.onBoard(about).Mul(pitch).Div(c.pitch), window: about}
	c.pitch = pitch
}

func (c *Camera) onBoard(window image.Point) image.Point {
	return window.Sub(c.viewport.Min).Add(c.offset)
}

// Position turns a point of the window into a position on a board whose cells measure cellSize.
// A point outside the viewport is off the board, even where scrolled-away cells lie under it.
func (c *Camera) Position(window image.Point, cellSize int) image.Point {
	p := c.onBoard(window)
	if !window.In(c.viewport) && p.In(image.Rectangle{Max: c.content()}) {
		return image.Pt(-1, -1)
	}
	return render.Zoom(100 * c.pitch).InUnits(p.Mul(cellSize))
}

// CellAt gives the cell under a point of the window. Before the first layout there is none.
func (c *Camera) CellAt(window image.Point) image.Point {
	if c.pitch == 0 {
		return image.Pt(-1, -1)
	}
	return c.Position(window, 1)
}

// CellBox gives where a cell is in the window, in sight or not.
func (c *Camera) CellBox(cell image.Point) image.Rectangle {
	at := cell.Mul(c.pitch).Sub(c.offset).Add(c.viewport.Min)
	return image.Rectangle{Min: at, Max: at.Add(image.Pt(c.pitch, c.pitch))}
}

// Visible gives the cells that are at least partly in sight.
func (c *Camera) Visible() image.Rectangle {
	end := c.offset.Add(c.viewport.Size()).Add(image.Pt(c.pitch-1, c.pitch-1))
	return image.Rectangle{Min: c.offset.Div(c.pitch), Max: end.Div(c.pitch)}.Intersect(image.Rectangle{Max: c.cells})
}

// Follow pans as little as brings a cell into sight, with its neighbours where there is room.
func (c *Camera) Follow(cell image.Point) {
	for _, box := range [...]int{-c.pitch, 0} {
		r := c.CellBox(cell).Inset(box)
		c.Pan(image.Pt(
			min(r.Min.X-c.viewport.Min.X, 0)+max(r.Max.X-c.viewport.Max.X, 0),
			min(r.Min.Y-c.viewport.Min.Y, 0)+max(r.Max.Y-c.viewport.Max.Y, 0),
		))
	}
}

// Reveal has the next layout centre the view on a cell, unless it is in sight with room around it.
func (c *Camera) Reveal(cell image.Point) { c.wanted = &cell }

func (c *Camera) show(cell image.Point) {
	box := c.CellBox(cell)
	if !box.Inset(-2 * c.pitch).In(c.viewport) {
		c.Pan(centre(box).Sub(centre(c.viewport)))
	}
}

func centre(r image.Rectangle) image.Point { return r.Min.Add(r.Max).Div(2) }
