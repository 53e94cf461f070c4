package tile

import (
	"cmp"
	"image"
	"slices"

	"minesweeper/internal/intake/raster"
	"minesweeper/internal/sys/grid"
)

// faintestInk is the least contrast of a glyph.
const faintestInk = 12

// groundReach is how far a colour may be from the ground and be part of it.
const groundReach = 22

// plane is a number for each sample.
type plane [Side * Side]float32

func core() image.Rectangle { return image.Rect(band+1, band+1, Side-band-1, Side-band-1) }

// groundOf gives the colour that is commonest both toward the top left and toward the bottom right, as that
// of a bevel is not. The samples between the rim and a glyph count most, and above all those in the corners.
func groundOf(p *Patch) raster.Colour {
	around := func(c raster.Colour, step int) (mean raster.Colour, score float32) {
		var halves [2]float32
		for y := edge; y < Side-edge; y++ {
			for x := edge + y%step; x < Side-edge; x += step {
				off := p[y*Side+x].Minus(c)
				if near := 1 - off.Dot(off)/(groundReach*groundReach); near > 0 {
					weight := near * groundWeights[y*Side+x]
					mean = mean.Plus(off, weight)
					halves[(x+y)/Side] += weight
				}
			}
		}
		total := halves[0] + halves[1]
		return c.Plus(mean, 1/max(total, 1e-6)), min(halves[0], halves[1]) + total/10
	}
	var best raster.Colour
	var most float32
	tried := make([]raster.Colour, 0, 48)
	for i := range cap(tried) {
		c := p[inward(i%4, [...]int{3, 7, 12, 17}[i/12], 3+i/4%3)]
		if slices.ContainsFunc(tried, func(old raster.Colour) bool { return old.Distance(c) < groundReach/3 }) {
			continue
		}
		tried = append(tried, c)
		if mean, score := around(c, 2); score > most {
			best, most = mean, score
		}
	}
	best, _ = around(best, 1)
	return best
}

var groundWeights = func() (weights plane) {
	for at := range grid.All(image.Pt(Side, Side)) {
		across, down := min(at.X, Side-1-at.X), min(at.Y, Side-1-at.Y)
		weight := [...]float32{2: 0.7, 3: 1, 4: 0.9, 5: 0.5, 6: 0.2}[min(across, down, 6)]
		if min(across, down) > edge && max(across, down) <= band {
			weight *= 2
		}
		weights[at.Y*Side+at.X] = weight
	}
	return weights
}()

// boldest gives how the few samples of the core that are farthest from the ground differ from it.
func boldest(p *Patch, off *plane, ground raster.Colour) raster.Colour {
	const few = 5
	top := make([]int, 0, few+1) // from the farthest
	for at := range grid.Cells(core()) {
		i, place := at.Y*Side+at.X, len(top)
		for place > 0 && off[top[place-1]] < off[i] {
			place--
		}
		if place <= few {
			top = slices.Insert(top[:min(len(top), few)], place, i)
		}
	}
	return p[top[few]].Minus(ground)
}

// linesOf gives, for the columns and the rows, how far from the ground a line along them is. One in
// the glyph's own colour, or away from the rim, may be a stroke unless it runs from end to end.
func linesOf(p *Patch, off *plane, ink raster.Colour, contrast float32) (lines [2][Side]float32) {
	for side := range 4 {
		for depth := edge; depth < band+1; depth++ {
			var along [Side - 2*edge]float32
			inked := 0
			for i := range along {
				sample := inward(side, edge+i, depth)
				along[i] = off[sample]
				if p[sample].Distance(ink) < 0.6*contrast {
					inked++
				}
			}
			slices.Sort(along[:])
			level := along[len(along)/4]
			if 2*inked > len(along) {
				level = along[1]
			}
			at := depth
			if side >= 2 {
				at = Side - 1 - depth
			}
			lines[side%2][at] = 1.2 * level
		}
	}
	for axis := range lines {
		for at := band + 1; at < Side-band-1; at++ {
			middle, isThrough := inward(axis, Side/2, at), true
			for along := range Side {
				isThrough = isThrough && p[inward(axis, along, at)].Distance(p[middle]) < off[middle]/2
			}
			if isThrough {
				lines[axis][at] = 1.2 * off[middle]
			}
		}
	}
	return lines
}

// inkOf gives how far each sample is from the ground, less any line and any shine round the glyph.
func inkOf(p *Patch, ground raster.Colour) (ink *plane, peak float32) {
	var off plane
	for i, c := range p {
		off[i] = c.Distance(ground)
	}
	bold := boldest(p, &off, ground)
	peak = bold.Distance(raster.Colour{})
	if peak < faintestInk {
		return nil, 0
	}
	ink = new(plane)
	lines := linesOf(p, &off, ground.Plus(bold, 1), peak)
	for y := edge; y < Side-edge; y++ {
		for x := edge; x < Side-edge; x++ {
			i, inCorner := y*Side+x, min(x, Side-1-x)+min(y, Side-1-y) < 7
			isShine := off[i] < 0.6*peak && p[i].Minus(ground).Dot(bold) < -0.3*off[i]*peak
			if !inCorner && !isShine {
				ink[i] = max(off[i]-max(lines[0][x], lines[1][y]), 0)
			}
		}
	}
	return ink, peak
}

func (t *Tile) findGlyph(p *Patch) {
	ink, peak := inkOf(p, t.Ground)
	if ink == nil {
		return
	}
	contrast := contrastOf(ink, peak)
	if contrast == 0 || steepest(p) < contrast/3 { // a shine or a shade
		return
	}
	g := glyphOf(*ink, contrast)
	if g.isBorder() {
		return
	}
	if by := g.ink.smallness(); by > 0 {
		sharp := ink.sharpened(2 * by)
		g = glyphOf(sharp, cmp.Or(contrastOf(&sharp, peak), contrast))
		g.smallness = by
	}
	t.Contrast, t.glyph, t.Shape = contrast, g, g.ink.shape()
	var weight float32
	for i, share := range t.glyph.ink {
		t.Ink, weight = t.Ink.Plus(p[i], share*share), weight+share*share
	}
	t.Ink = raster.Colour{}.Plus(t.Ink, 1/weight)
}

// steepest gives the greatest step of colour over two samples in the middle of a patch.
func steepest(p *Patch) (most float32) {
	for at := range grid.Cells(core()) {
		i := at.Y*Side + at.X
		most = max(most, p[i-1].Distance(p[i+1]), p[i-Side].Distance(p[i+Side]))
	}
	return most
}

// contrastOf gives the strength of a glyph's strokes, or 0 if there are only specks.
func contrastOf(ink *plane, peak float32) float32 {
	const fewestSamples = 4
	var middle []float32
	for at := range grid.Cells(core()) {
		if value := ink[at.Y*Side+at.X]; value > 0.35*peak {
			middle = append(middle, value)
		}
	}
	if len(middle) < fewestSamples {
		return 0
	}
	slices.Sort(middle)
	return middle[len(middle)*3/4]
}

func glyphOf(ink plane, contrast float32) glyph {
	for i := range ink {
		ink[i] = min(max((ink[i]/contrast-0.2)/0.7, 0), 1)
	}
	return newGlyph(&ink)
}

// sharpened undoes some of the blur of sampling, which closes the gaps between a small glyph's strokes.
func (p *plane) sharpened(by float32) (sharp plane) {
	for at := range grid.Cells(image.Rect(1, 1, Side-1, Side-1)) {
		i := at.Y*Side + at.X
		sharp[i] = max(p[i]+by*(p[i]-(p[i-1]+p[i+1]+p[i-Side]+p[i+Side])/4), 0)
	}
	return sharp
}
