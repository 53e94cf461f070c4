package tile

import "minesweeper/internal/intake/raster"

// Patch is a cell in samples, row by row.
type Patch [Side * Side]raster.Colour

// Cut samples a cell of a picture.
func Cut(picture raster.Raster, cell raster.Box) *Patch {
	var p Patch
	picture.Fitting(min(cell[0].Length, cell[1].Length), Side).Sample(cell, Side, p[:])
	return &p
}

// Pixels gives the red, green and blue of each sample.
func (p *Patch) Pixels() []byte {
	pixels := make([]byte, 0, 3*len(p))
	for _, c := range p {
		r, g, b := c.RGB()
		pixels = append(pixels, byte(r+0.5), byte(g+0.5), byte(b+0.5))
	}
	return pixels
}

// FromPixels undoes [Patch.Pixels]. It gives nil for any other number of bytes.
func FromPixels(pixels []byte) *Patch {
	var p Patch
	if len(pixels) != 3*len(p) {
		return nil
	}
	for i := range p {
		p[i] = raster.FromRGB(float32(pixels[3*i]), float32(pixels[3*i+1]), float32(pixels[3*i+2]))
	}
	return &p
}

// blocks is the mean colours of the middle of a patch, coarsely.
type blocks [6 * 6]raster.Colour

func blocksOf(p *Patch) (b blocks) {
	const side, across = 3, 6
	for i := range len(b) * side * side {
		x, y := i%(side*across), i/(side*across)
		block := &b[y/side*across+x/side]
		*block = block.Plus(p[(y+side)*Side+x+side], 1.0/(side*side))
	}
	return b
}

// CoarseDistance is on the scale of [Tile.Distance], but needs no glyph to have been made out.
func (t *Tile) CoarseDistance(other *Tile) (most float32) {
	for i, block := range &t.blocks {
		most = max(most, block.Distance(other.blocks[i]))
	}
	return most / 28
}
