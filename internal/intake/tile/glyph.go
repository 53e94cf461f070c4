package tile

import (
	"image"
	"math"

	"minesweeper/internal/sys/grid"
)

// printSide is the samples across a glyph's print.
const printSide = 12

// glyph is the ink in the middle of a tile.
type glyph struct {
	ink       *plane // from 0 to 1
	blobs     []blob
	smallness float32 // see [plane.smallness]; small glyphs differ less
	// print is the ink about its own middle, blurred, so that it is the same wherever the cell was cut.
	print [printSide * printSide]float32
}

// blob is ink that hangs together.
type blob struct {
	box     image.Rectangle
	samples int
}

const solid = 0.3

// newGlyph keeps the blobs that reach the middle of the tile, and the soft edges round them.
func newGlyph(ink *plane) (g glyph) {
	g.ink = new(plane)
	var taken [Side * Side]bool
	size := image.Pt(Side, Side)
	for start := range grid.Cells(core()) {
		var b blob
		for stack := []image.Point{start}; len(stack) > 0; {
			at := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			i := at.Y*Side + at.X
			if taken[i] || ink[i] < solid {
				continue
			}
			taken[i], b.box, b.samples = true, b.box.Union(grid.One(at)), b.samples+1
			g.ink[i] = ink[i]
			for next := range grid.Around(size, at) {
				g.ink[next.Y*Side+next.X] = ink[next.Y*Side+next.X]
				stack = append(stack, next)
			}
		}
		if b.samples > 0 {
			g.blobs = append(g.blobs, b)
		}
	}
	g.takePrint()
	return g
}

// isBorder is true for a thin line far from the middle, as a cell that is cut a little off shows.
func (g *glyph) isBorder() bool {
	for axis := range 2 {
		if from, to := g.ink.extent(axis); to-from < 3 && math.Abs((from+to)/2-(Side-1)/2.0) > 4.5 {
			return true
		}
	}
	return false
}

func (g *glyph) takePrint() {
	const step = 1.7
	var mass, x, y float64
	for i, ink := range g.ink {
		mass, x, y = mass+float64(ink), x+float64(ink)*float64(i%Side), y+float64(ink)*float64(i/Side)
	}
	for i := range g.print {
		across, down := x/mass+step*(float64(i%printSide)-(printSide-1)/2.0), y/mass+step*(float64(i/printSide)-(printSide-1)/2.0)
		g.print[i] = (g.ink.at(across-0.6, down-0.6) + g.ink.at(across+0.6, down-0.6) +
			g.ink.at(across-0.6, down+0.6) + g.ink.at(across+0.6, down+0.6)) / 4
	}
}

// at interpolates between samples. There is no ink outside them.
func (p *plane) at(x, y float64) float32 {
	if !(x >= 0 && y >= 0 && x < Side-1 && y < Side-1) {
		return 0
	}
	i, right, down := int(y)*Side+int(x), float32(x-math.Floor(x)), float32(y-math.Floor(y))
	return (p[i]*(1-right)+p[i+1]*right)*(1-down) + (p[i+Side]*(1-right)+p[i+Side+1]*right)*down
}

// distance goes by the place where two glyphs differ most, as one short stroke parts a 5 from a 6.
func (g *glyph) distance(other *glyph) (most float32) {
	for i, ink := range &g.print {
		most = max(most, ink-other.print[i], other.print[i]-ink)
	}
	return most / 0.36 * (1 + 0.4*min(g.smallness, other.smallness))
}

// Pips gives the number of like dots that the glyph is, as on dice, or else 0.
func (t *Tile) Pips() int {
	blobs := t.glyph.blobs
	for _, b := range blobs {
		wide, high := b.box.Dx(), b.box.Dy()
		isRound := 3*min(wide, high) >= 2*max(wide, high) && 10*b.samples > 6*wide*high
		if !isRound || max(wide, high) > Side/2-1 || 2*b.samples < blobs[0].samples || b.samples > 2*blobs[0].samples {
			return 0
		}
	}
	return len(blobs)
}

// smallness is 0 for a glyph whose strokes the samples tell apart, and rises to 1 as it shrinks.
func (p *plane) smallness() float32 {
	const ample, least = 10.5, 7.5 // samples high
	top, bottom := p.extent(1)
	return float32(min(max((ample-(bottom-top))/(ample-least), 0), 1))
}
