package lattice

import (
	"math"
	"slices"

	"minesweeper/internal/intake/raster"
)

// workingPitch is the least pitch that a level must have for a grid to be fitted on it.
const workingPitch = 20

// gauge measures straight edges on one level. Its places are in the picture's own pixels.
type gauge struct {
	*raster.Level
	// reached has, for each step of colour, a 1 in the byte of each strength that the step reaches.
	reached [256]uint64
}

func newGauge(picture raster.Raster, pitch float64) *gauge {
	g := &gauge{Level: picture.Fitting(pitch, workingPitch)}
	for strength, least := range [...]int{2, 3, 5, 8, 14, 26, 50} {
		for step := least; step < len(g.reached); step++ {
			g.reached[step] |= 1 << (8 * strength)
		}
	}
	return g
}

// pixels gives the whole pixels of a span that are in the picture.
func (g *gauge) pixels(axis int, s raster.Span) (from, to int) {
	return max(int(math.Round(s.From/g.Reduction)), 0), min(int(math.Round(s.End()/g.Reduction)), g.Size[axis])
}

// strength gives the edge before a pixel of an axis that a share of a stretch across has, from 0 to 7
// on a scale of ratios. A glyph's strokes are too short to count.
func (g *gauge) strength(axis, pixel int, stretch raster.Span, share float64) (strength int) {
	from, to := g.pixels(1-axis, stretch)
	to = min(to, from+math.MaxUint8)
	if pixel < 1 || pixel >= g.Size[axis] || to <= from {
		return 0
	}
	steps := [2]int{4, g.Stride}
	back, next := steps[axis], steps[1-axis]
	var counts uint64
	for at, end := pixel*back+from*next, pixel*back+to*next; at < end; at += next {
		a, b := g.Pix[at-back:at-back+3], g.Pix[at:at+3]
		red, green, blue := int(a[0])-int(b[0]), int(a[1])-int(b[1]), int(a[2])-int(b[2])
		counts += g.reached[uint8(max(red, -red, green, -green, blue, -blue))]
	}
	for needed := uint64(math.Ceil(share * float64(to-from))); counts&0xff >= needed; counts >>= 8 {
		strength++
	}
	return strength
}

// strongest gives the greatest strength within a span of an axis.
func (g *gauge) strongest(axis int, within, stretch raster.Span, share float64) (most int) {
	from, to := g.pixels(axis, within)
	for pixel := from; pixel <= to; pixel++ {
		most = max(most, g.strength(axis, pixel, stretch, share))
	}
	return most
}

// isCrossed reports whether an edge across an axis runs right through the middle of a cell. Its lightness
// must step the same way all along, which the blocks of a JPEG seldom do.
func (g *gauge) isCrossed(cell raster.Box, axis int) bool {
	const least = 4 * 5
	first, last := g.pixels(axis, cell[axis].Part(0.26, 0.74))
	from, to := g.pixels(1-axis, cell[1-axis])
	steps := [2]int{4, g.Stride}
	back, next := steps[axis], steps[1-axis]
	for pixel := max(first, 1); pixel <= min(last, g.Size[axis]-1) && from < to; pixel++ {
		up, down := 0, 0
		for at, end := pixel*back+from*next, pixel*back+to*next; at < end; at += next {
			a, b := g.Pix[at-back:at-back+3], g.Pix[at:at+3]
			if step := int(a[0]) + 2*int(a[1]) + int(a[2]) - int(b[0]) - 2*int(b[1]) - int(b[2]); step >= least {
				down++
			} else if step <= -least {
				up++
			}
		}
		if 20*max(up, down) >= 19*(to-from) {
			return true
		}
	}
	return false
}

// profile is the mean strength before each pixel of a stretch of an axis.
type profile struct {
	first     int
	reduction float64
	strengths []float64
}

func (g *gauge) profile(grid Grid, axis int) profile {
	const mostRows, longerThanGlyphs = 12, 0.68
	r, across := grid[axis], grid[1-axis]
	from, to := g.pixels(axis, raster.Span{From: r.From - r.Pitch/4, Length: r.Span().Length + r.Pitch/2})
	p := profile{from, g.Reduction, make([]float64, max(to-from, 0))}
	rows := min(across.Count, mostRows)
	for row := range rows {
		stretch := across.Cell(row * (across.Count - 1) / max(rows-1, 1))
		for i := range p.strengths {
			p.strengths[i] += float64(g.strength(axis, from+i, stretch, longerThanGlyphs)) / float64(rows)
		}
	}
	return p
}

// bins is how finely a period is folded.
const bins = 48

// folded gives the mean strength at each place in a period. Bin 0 is at pixel 0.
func (p profile) folded(pitch float64) (means [bins]float64) {
	var weights [bins]float64
	perPixel := bins * p.reduction / pitch
	for i, strength := range p.strengths {
		middle := float64(p.first+i) * perPixel
		for bin := int(math.Ceil(middle - perPixel)); float64(bin) < middle+perPixel; bin++ {
			weight := 1 - math.Abs(float64(bin)-middle)/perPixel
			means[(bin+bins)%bins] += weight * strength
			weights[(bin+bins)%bins] += weight
		}
	}
	for bin := range means {
		means[bin] /= max(weights[bin], 1e-9)
	}
	return means
}

// sharpestPitch gives the pitch, within a slack of one, at which the edges fall on each other best.
func (p profile) sharpestPitch(about, slack float64) (best float64) {
	periods := max(float64(len(p.strengths))*p.reduction/about, 1)
	step, most := p.reduction/periods/4, -1.0
	for off := 0.0; off <= slack; off += step {
		for _, pitch := range [...]float64{about + off, about - off} {
			var sum, squares float64
			for _, mean := range p.folded(pitch) {
				sum, squares = sum+mean, squares+mean*mean
			}
			if spread := squares - sum*sum/bins; spread > most {
				best, most = pitch, spread
			}
		}
	}
	return best
}

// border gives the middle of the edges that part two cells, as a share of the period, and their
// strength. A gap or a bevel has several.
func border(means [bins]float64) (at, strength float64) {
	const reach = bins / 4
	floor := slices.Min(means[:])
	const steps = 2 * bins
	for step := range steps {
		middle, sum := float64(step)*bins/steps, 0.0
		for bin := int(middle) - reach + 1; bin <= int(middle)+reach; bin++ {
			off := (float64(bin) - middle) / reach
			sum += (means[(bin+bins)%bins] - floor) * (1 - off*off)
		}
		if sum > strength {
			at, strength = middle/bins, sum
		}
	}
	return at, strength / bins
}

// fitted moves a grid's lines along an axis onto the picture's. It reports whether they suit it.
func (g *gauge) fitted(grid Grid, axis int, slack float64) (r Ruler, suits bool) {
	const faintest = 0.015
	p, r := g.profile(grid, axis), Over(grid[axis].Span(), grid[axis].Count)
	middle := r.From + r.Span().Length/2
	r.Pitch = p.sharpestPitch(r.Pitch, slack)
	means := p.folded(r.Pitch)
	at, strength := border(means)
	r.From = r.Pitch * (at + math.Round((middle-r.Span().Length/2)/r.Pitch-at))
	return r, strength > faintest && isClearWithin(means, at) && p.hasEveryLine(r)
}

// isClearWithin is false where lines run through the cells, as they do at too long a pitch.
func isClearWithin(means [bins]float64, border float64) bool {
	floor := slices.Min(means[:])
	var within float64
	for bin := 3 * bins / 10; bin <= 7*bins/10; bin++ {
		within = max(within, means[(bin+int(border*bins))%bins])
	}
	return within-floor < 0.6*(slices.Max(means[:])-floor)
}

// hasEveryLine is false where only every second or third border has a line, as at too short a pitch.
func (p profile) hasEveryLine(r Ruler) bool {
	sorted := slices.Sorted(slices.Values(p.strengths))
	lines := make([]float64, max(r.Count-1, 0))
	for i, strength := range p.strengths {
		at := (float64(p.first+i)*p.reduction - r.From) / r.Pitch
		if line := int(math.Round(at)) - 1; line >= 0 && line < len(lines) && math.Abs(at-math.Round(at)) < lineReach {
			lines[line] = max(lines[line], strength-sorted[len(sorted)/4])
		}
	}
	strong, faint := 0.0, 0
	for _, line := range lines {
		strong += line * line
	}
	for _, line := range lines {
		if line*line < strong/float64(len(lines))/36 {
			faint++
		}
	}
	return 5*faint < 2*len(lines)
}
