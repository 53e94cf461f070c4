package lattice

import (
	"math/bits"
	"slices"

	"minesweeper/internal/intake/raster"
	"minesweeper/internal/sys/grid"
)

// Ends is what a picture shows beyond the sides of a grid. On the others it shows the frame.
type Ends struct {
	Cut    grid.Sides // cells go on there
	Short  grid.Sides // for a whole row or more, so the grid is too small or something lies over the board
	Unseen grid.Sides // those, and the sides where the picture ends with the grid
}

// EndsOf looks at the strip outside each side of a grid.
func EndsOf(picture raster.Raster, g Grid) (e Ends) {
	const leastFrame, leastCut = 0.12, 0.22 // shares of a cell
	w := grower{gauge: newGauge(picture, g[0].Pitch), Grid: g}
	for i, s := range sides() {
		switch room := w.room(g, s); {
		case room > 0.75 && w.survey(s, 1).isFrame():
		case room > leastCut && w.linesGoOn(s, min(room, 1)) && w.coloursGoOn(s, min(room, 1)):
			e.Cut |= 1 << i
			if room > 1-overhang {
				e.Short |= 1 << i
			}
		case room < leastFrame, w.groundGoesOn(s, min(room, 1)), room < 1 && w.linesGoOn(s, room), room < 0.4 && w.coloursGoOn(s, room):
			e.Unseen |= 1 << i
		}
	}
	e.Unseen |= e.Cut
	return e
}

// Overlaid gives the sides whose frame may be the edge of another window.
func Overlaid(picture raster.Raster, g Grid) (overlaid grid.Sides) {
	w, unseen := grower{gauge: newGauge(picture, g[0].Pitch), Grid: g}, EndsOf(picture, g).Unseen
	for i, s := range sides() {
		if unseen&(1<<i) == 0 && w.mayBeOverlaid(s, unseen&(1<<((i+2)%4)) == 0) {
			overlaid |= 1 << i
		}
	}
	return overlaid
}

// mayBeOverlaid is true for a side whose frame may be another window: cells go on a little way
// under it, or it has other colours than the frame across from it.
func (g *grower) mayBeOverlaid(s side, hasOpposite bool) bool {
	const sliver = 0.25
	if g.room(g.Grid, s) > sliver && g.linesGoOn(s, sliver) && g.coloursGoOn(s, sliver) {
		return true
	}
	own, opposite := g.frameColours(s), g.frameColours(side{s.axis, !s.far})
	return hasOpposite && len(own) > 0 && len(opposite) > 0 && (areStrangers(own, opposite) || areStrangers(opposite, own))
}

// areStrangers is true if few of some colours are among others.
func areStrangers(colours, others []raster.Colour) bool {
	const unlike = 10
	alike := 0
	for _, c := range colours {
		if slices.ContainsFunc(others, func(other raster.Colour) bool { return c.Distance(other) < unlike }) {
			alike++
		}
	}
	return 3*alike < len(colours)
}

// frameColours gives those of thin strips along a side, past the line that ends the cells.
func (g *grower) frameColours(s side) (colours []raster.Colour) {
	const first, last, thin = 0.15, 0.6, 0.06
	for depth := first; depth < min(last, g.room(g.Grid, s)-thin); depth += thin {
		var strip raster.Box
		strip[1-s.axis], strip[s.axis] = g.Grid[1-s.axis].Span(), s.outward(g.Grid[s.axis].Cell(s.row(g.Grid, 1)), depth, depth+thin)
		colours = append(colours, g.Mean(strip))
	}
	return colours
}

// Widened gives a grid with one more row or column on some sides.
func (g Grid) Widened(on grid.Sides) Grid {
	for i, s := range sides() {
		if on&(1<<i) != 0 {
			g = s.moved(g, 1)
		}
	}
	return g
}

// Beyond gives some cells of the row or column outside one side, if the picture has room for it.
func (g Grid) Beyond(picture raster.Raster, on grid.Sides) []raster.Box {
	s := sides()[bits.TrailingZeros8(uint8(on))]
	if newGauge(picture, g[0].Pitch).room(g, s) < 1-overhang {
		return nil
	}
	return s.cells(g, 1)
}

// strip gives the cells outside a side, cut to the part that is so deep.
func (g *grower) strip(s side, depth float64) []raster.Box { return s.cut(s.cells(g.Grid, 1), depth) }

// cut leaves of each cell the part that faces away from the side.
func (s side) cut(cells []raster.Box, depth float64) []raster.Box {
	for i, cell := range cells {
		cells[i][s.axis] = s.outward(cell[s.axis], 0, depth)
	}
	return cells
}

// outward is [raster.Span.Part] with the shares counted toward this side.
func (s side) outward(span raster.Span, from, to float64) raster.Span {
	if s.far {
		return span.Part(from, to)
	}
	return span.Part(1-to, 1-from)
}

// linesGoOn asks more of a whole row, as the grid would have grown over one of cells.
func (g *grower) linesGoOn(s side, depth float64) bool {
	cells, least, lined := g.strip(s, depth), g.leastLine(), 0
	for _, cell := range cells {
		if g.lineStrength(cell, 1-s.axis) >= max(least-1, 1) {
			lined++
		}
	}
	if depth == 1 {
		return 4*lined > 3*len(cells)
	}
	return 5*lined > (2+min(least, 1))*len(cells)
}

// coloursGoOn is true if the strip beyond a side has the colours of that part of some cells.
func (g *grower) coloursGoOn(s side, depth float64) bool {
	const unlike = 20
	part := func(cell raster.Box) raster.Colour {
		cell[1-s.axis] = cell[1-s.axis].Part(0.15, 0.85)
		return g.Mean(cell)
	}
	var known []raster.Colour
	for in := range min(g.Grid[s.axis].Count, probes) {
		for _, cell := range s.cut(s.cells(g.Grid, -in), min(depth, 0.5)) {
			known = append(known, part(cell))
		}
	}
	cells, alike := g.strip(s, min(depth, 0.5)), 0
	for _, cell := range cells {
		if colour := part(cell); slices.ContainsFunc(known, func(k raster.Colour) bool { return k.Distance(colour) < unlike }) {
			alike++
		}
	}
	return 5*alike > 3*len(cells)
}

// groundGoesOn is true where nothing parts the last cells from what is beyond them, in a look with no lines.
func (g *grower) groundGoesOn(s side, depth float64) bool {
	beyond, open := g.strip(s, depth), 0
	for i, cell := range s.cells(g.Grid, 0) {
		if !g.isClosed(s, cell) && g.ground(cell).Distance(g.Mean(beyond[i])) < sameGround {
			open++
		}
	}
	return 2*open > len(beyond)
}
