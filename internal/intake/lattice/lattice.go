// Package lattice finds grids of cells in a picture, knowing nothing of how a cell looks. It finds
// places that repeat both ways, fits lines to the straight edges there, and adds rows and columns
// for as long as they go on.
package lattice

import (
	"image"
	"math"
	"slices"

	"minesweeper/internal/intake/raster"
	"minesweeper/internal/sys/grid"
)

// The limits of a grid.
const (
	FewestCells = 3  // on each side
	LeastPitch  = 10 // in pixels
)

// Ruler is where the cells lie along one axis.
type Ruler struct {
	From, Pitch float64
	Count       int
	// Some toolkits give their spare pixels to the first cells. Then the line after Knee cells is
	// Bend off its even place, and the others less so.
	Knee int
	Bend float64
}

// Line gives the place of the line before a cell.
func (r Ruler) Line(i int) float64 { return r.From + float64(i)*r.Pitch + r.Bend*r.bent(i) }

// bent gives the share of the bend at a line.
func (r Ruler) bent(i int) float64 {
	switch {
	case r.Knee == 0:
		return 0
	case i <= r.Knee:
		return float64(i) / float64(r.Knee)
	}
	return float64(r.Count-i) / float64(r.Count-r.Knee)
}

// between gives the ruler from one line to another, which may lie outside this one.
func (r Ruler) between(first, last int) Ruler {
	if last <= first {
		return Ruler{From: r.Line(first), Pitch: r.Pitch}
	}
	part := Over(raster.Span{From: r.Line(first), Length: r.Line(last) - r.Line(first)}, last-first)
	if r.Knee > max(first, 0) && r.Knee < last {
		part.Knee, part.Bend = r.Knee-first, r.Line(r.Knee)-part.Line(r.Knee-first)
	}
	return part
}

// Cell gives a cell's stretch. It may lie outside the ruler.
func (r Ruler) Cell(i int) raster.Span {
	return raster.Span{From: r.Line(i), Length: r.Line(i+1) - r.Line(i)}
}

// Span gives the stretch of all the cells.
func (r Ruler) Span() raster.Span {
	return raster.Span{From: r.From, Length: float64(r.Count) * r.Pitch}
}

// Grid is columns and rows of cells.
type Grid [2]Ruler

// Cell gives a cell's place in the picture.
func (g Grid) Cell(p image.Point) raster.Box { return raster.Box{g[0].Cell(p.X), g[1].Cell(p.Y)} }

// Size counts the columns and the rows.
func (g Grid) Size() image.Point { return image.Pt(g[0].Count, g[1].Count) }

func (g Grid) cells() int { return g[0].Count * g[1].Count }

func (g Grid) holds(at [2]float64) bool {
	return at[0] > g[0].From && at[0] < g[0].Span().End() && at[1] > g[1].From && at[1] < g[1].Span().End()
}

// Contains reports whether another grid is some of this one's cells.
func (g Grid) Contains(other Grid) bool {
	for axis, r := range g {
		o, slack := other[axis], r.Pitch/4
		if math.Abs(r.Pitch-o.Pitch) > r.Pitch/20 || o.From < r.From-slack || o.Span().End() > r.Span().End()+slack {
			return false
		}
	}
	return true
}

// Past gives the sides on which a grid goes on past one that it contains.
func (g Grid) Past(inner Grid) (past grid.Sides) {
	for i, s := range sides() {
		r, by := g[s.axis], inner[s.axis].From-g[s.axis].From
		if s.far {
			by = r.Span().End() - inner[s.axis].Span().End()
		}
		if by > r.Pitch/2 {
			past |= 1 << i
		}
	}
	return past
}

// Part gives the grid of some of the cells.
func (g Grid) Part(cells image.Rectangle) Grid {
	return Grid{g[0].between(cells.Min.X, cells.Max.X), g[1].between(cells.Min.Y, cells.Max.Y)}
}

// Overlaps reports whether two grids share some of the picture.
func (g Grid) Overlaps(other Grid) bool {
	return g[0].From < other[0].Span().End() && other[0].From < g[0].Span().End() && g[1].From < other[1].Span().End() && other[1].From < g[1].Span().End()
}

// isLike is true for a grid with the same cells.
func (g Grid) isLike(other Grid) bool {
	for axis, r := range g {
		o := other[axis]
		if r.Count != o.Count || max(math.Abs(r.From-o.From), math.Abs(r.Span().End()-o.Span().End())) > r.Pitch/8 {
			return false
		}
	}
	return true
}

// isOfBlocks is true for the faint squares of a JPEG.
func isOfBlocks(picture raster.Raster, g Grid) bool {
	const block, faint = 8, 2
	for _, r := range g {
		if math.Abs(math.Remainder(r.From, block)) > 1 || math.Abs(math.Remainder(r.Span().End(), block)) > 1 || math.Abs(math.Remainder(r.Pitch, block)) > 0.1 {
			return false
		}
	}
	return (&grower{gauge: newGauge(picture, g[0].Pitch), Grid: g}).leastLine() < faint
}

// Find gives the grids of a picture, from the one with the most cells down. Some are no boards,
// and a board may be among them at a wrong pitch too.
func Find(picture raster.Raster) (grids []Grid) {
	const mostRegrown = 50 * 50
	tries := map[Grid]int{}
	for _, s := range seeds(picture) {
		on := slices.IndexFunc(grids, s.liesOn)
		if on >= 0 {
			// A grid that stopped short may be grown whole from another of its cells.
			tries[grids[on]]++
			if tries[grids[on]] > 1 || grids[on].cells() > mostRegrown {
				continue
			}
		}
		if g, found := grownFrom(picture, s); found && !slices.ContainsFunc(grids, g.isLike) && !isOfBlocks(picture, g) {
			grids = append(grids, g)
		}
	}
	for _, g := range grids {
		for _, core := range newGauge(picture, g[0].Pitch).cores(g) {
			if !slices.ContainsFunc(grids, core.isLike) {
				grids = append(grids, core)
			}
		}
	}
	slices.SortStableFunc(grids, func(a, b Grid) int { return b.cells() - a.cells() })
	return grids
}
