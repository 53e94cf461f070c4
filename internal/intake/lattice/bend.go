package lattice

import (
	"math"
	"slices"
)

// bent gives a grid the bends that the picture's lines plainly have.
func (g *gauge) bent(grid Grid) Grid {
	const fewestCells, mostCells, leastError, mostSpare = 7, 50, 0.4, 2.2 // the last two are in pixels
	for axis, old := range grid {
		if old.Count < fewestCells || old.Count > mostCells {
			continue
		}
		lines := g.profile(grid, axis).lines(old)
		unbent, straight := fitTo(lines, Ruler{Count: old.Count})
		if old.Knee > 0 {
			grid[axis] = unbent
		}
		least := straight / 2.2
		for knee := 2; knee < old.Count-1 && straight > leastError*g.Reduction; knee++ {
			if r, off := fitTo(lines, Ruler{Count: old.Count, Knee: knee}); off < least && math.Abs(r.Cell(0).Length-r.Cell(r.Count-1).Length) < mostSpare {
				grid[axis], least = r, off
			}
		}
	}
	return grid
}

// lines gives the middle of the edges near each inner line of a ruler, from the first on.
func (p profile) lines(r Ruler) []float64 {
	lines, noise := make([]float64, r.Count-1), slices.Sorted(slices.Values(p.strengths))[len(p.strengths)/2]
	for i := range lines {
		at := r.Line(i + 1)
		for range 3 { // as the window must be about the line
			var sum, weight float64
			from, to := int(math.Ceil((at-r.Pitch/5)/p.reduction)), int((at+r.Pitch/5)/p.reduction)
			for pixel := max(from, p.first); pixel <= to && pixel < p.first+len(p.strengths); pixel++ {
				strength := max(p.strengths[pixel-p.first]-noise, 0)
				strength *= strength
				sum, weight = sum+strength*float64(pixel)*p.reduction, weight+strength
			}
			if weight > 0 {
				at = sum / weight
			}
		}
		lines[i] = at
	}
	return lines
}

// fitTo gives the ruler with that count and knee that is nearest to some inner lines, and how far off it is.
func fitTo(lines []float64, r Ruler) (_ Ruler, off float64) {
	// Each term is freed of the one before, so the three can be fitted in turn.
	index, bend := make([]float64, len(lines)), make([]float64, len(lines))
	for i := range lines {
		index[i], bend[i] = float64(i+1), r.bent(i+1)
	}
	if r.Knee > 0 {
		_, _, bendLeft := regress(index, bend)
		_, _, linesLeft := regress(index, lines)
		_, r.Bend, _ = regress(bendLeft, linesLeft)
	}
	even := make([]float64, len(lines))
	for i, line := range lines {
		even[i] = line - r.Bend*bend[i]
	}
	var left []float64
	r.From, r.Pitch, left = regress(index, even)
	for _, each := range left {
		off += each * each / float64(len(left))
	}
	return r, math.Sqrt(off)
}

// regress fits a straight line by least squares, and gives what that leaves of each y.
func regress(xs, ys []float64) (start, slope float64, left []float64) {
	var x, y, xx, xy float64
	count := float64(len(xs))
	for i := range xs {
		x, y, xx, xy = x+xs[i], y+ys[i], xx+xs[i]*xs[i], xy+xs[i]*ys[i]
	}
	slope = (count*xy - x*y) / (count*xx - x*x)
	start = (y - slope*x) / count
	for i := range xs {
		left = append(left, ys[i]-start-slope*xs[i])
	}
	return start, slope, left
}
