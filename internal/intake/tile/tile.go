// Package tile describes the picture of one cell, in terms that hold for any look and any size:
// its ground, its rim and the glyph on it.
package tile

import (
	"math"

	"minesweeper/internal/intake/raster"
)

// Lengths in samples.
const (
	Side = 24 // of a cell
	band = 5  // along each side, where lines and bevels lie
	edge = 2  // of that, which no glyph is taken to reach
)

// Tile is what is known of a cell's picture.
type Tile struct {
	Ground raster.Colour
	rim    [4]raster.Colour // left, top, right and bottom, less the ground

	Contrast float32 // of the glyph, or 0 for none
	Ink      raster.Colour
	Shape    *Shape // nil for no glyph
	glyph    glyph
	blocks   blocks
	onGround int // of the places round the glyph
}

// Describe parts a patch into ground, rim and glyph.
func Describe(p *Patch) *Tile { return DescribeOn(p, groundOf(p)) }

// DescribeOn is [Describe] for a known ground.
func DescribeOn(p *Patch, ground raster.Colour) *Tile {
	t := &Tile{Ground: ground, blocks: blocksOf(p)}
	for i := range 4 * (Side - 2*edge) {
		side, along := i%4, edge+i/4
		if min(p[inward(side, along, edge)].Distance(ground), p[inward(side, along, edge+1)].Distance(ground)) < groundReach {
			t.onGround++
		}
	}
	for i := range t.rim {
		for along := band; along < Side-band; along++ {
			for depth := range band - 1 {
				t.rim[i] = t.rim[i].Plus(p[inward(i, along, depth)].Minus(t.Ground), 1.0/((Side-2*band)*(band-1)))
			}
		}
	}
	t.findGlyph(p)
	return t
}

// inward gives the index of a sample by its depth from a side.
func inward(side, along, depth int) int {
	if side >= 2 {
		depth = Side - 1 - depth
	}
	if side%2 == 0 {
		return along*Side + depth
	}
	return depth*Side + along
}

// IsBlank reports whether the tile has no glyph.
func (t *Tile) IsBlank() bool { return t.Contrast == 0 }

// ShowsGround reports whether the ground can be seen in many places round the glyph.
func (t *Tile) ShowsGround() bool { return t.onGround > Side }

// Relief is above 0 for a cell that stands out in a light from the top left.
func (t *Tile) Relief() float32 {
	return min(t.rim[0][0], t.rim[1][0], -t.rim[2][0], -t.rim[3][0])
}

// BaseDistance gives how far two tiles differ under their glyphs, in units of colour.
func (t *Tile) BaseDistance(other *Tile) float32 {
	ground := t.Ground.Minus(other.Ground)
	sum := ground.Dot(ground)
	// A line that falls a little to one side of the border darkens one rim or the other, so their
	// sum says more than either.
	for axis := range 2 {
		near, far := t.rim[axis].Minus(other.rim[axis]), t.rim[axis+2].Minus(other.rim[axis+2])
		both, lean := near.Plus(far, 1), near.Minus(far)
		sum += both.Dot(both)/8 + lean.Dot(lean)/16
	}
	return float32(math.Sqrt(float64(sum)))
}

// Distance is under 1 for tiles that show the same thing, and over 2 for few that do.
func (t *Tile) Distance(other *Tile) float32 {
	switch {
	case t.IsBlank() != other.IsBlank():
		return far
	case t.IsBlank():
		return t.BaseDistance(other) / 5
	}
	colours := max(t.Ground.Distance(other.Ground)/20, t.Ink.Distance(other.Ink)/(12+t.Contrast/8), t.hueDistance(other)/(11+t.Contrast/20))
	if max(t.Contrast, other.Contrast) < 4*faintestInk { // which may be a texture that blanks of any kind have
		colours = max(colours, t.BaseDistance(other)/8)
	}
	if colours > far {
		return colours
	}
	return max(colours, t.glyph.distance(&other.glyph), (1-t.Shape.Likeness(other.Shape))/0.08)
}

// hueDistance is the part of the difference between two inks that no blur with the ground would make.
func (t *Tile) hueDistance(other *Tile) float32 {
	way, off := t.Ink.Minus(t.Ground), other.Ink.Minus(t.Ink)
	return off.Distance(raster.Colour{}.Plus(way, off.Dot(way)/max(way.Dot(way), 1)))
}

// far is a distance past which nothing is alike.
const far = 5
