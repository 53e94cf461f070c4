package lattice

import (
	"math"
	"slices"

	"minesweeper/internal/intake/raster"
)

// Over gives a ruler of so many cells.
func Over(s raster.Span, count int) Ruler {
	return Ruler{From: s.From, Pitch: s.Length / float64(count), Count: count}
}

// Snapped moves a grid that was laid by hand onto the picture's lines, along each axis that has some near.
func Snapped(picture raster.Raster, g Grid) Grid {
	gauge := newGauge(picture, g[0].Pitch)
	for axis := range g {
		if r, suits := gauge.near(g, axis); suits {
			g[axis] = r
		}
	}
	return gauge.bent(g)
}

// near is [gauge.fitted] for ends that may each be a third of a cell off.
func (g *gauge) near(grid Grid, axis int) (Ruler, bool) {
	laid := grid[axis]
	r, suits := g.fitted(grid, axis, 0.7*laid.Pitch/float64(laid.Count))
	return r, suits && max(math.Abs(r.From-laid.From), math.Abs(r.Span().End()-laid.Span().End())) < 0.4*laid.Pitch
}

// Within gives the grids of roughly square cells that fill the same box as one laid by hand, from the finest.
func Within(picture raster.Raster, laid Grid) (grids []Grid) {
	const mostCells = 120 // across; more can be typed
	box := raster.Box{laid[0].Span(), laid[1].Span()}
	for across := min(int(box[0].Length/LeastPitch), mostCells); across >= FewestCells; across-- {
		pitch := box[0].Length / float64(across)
		down := max(int(math.Round(box[1].Length/pitch)), 1)
		g, gauge := Grid{Over(box[0], across), Over(box[1], down)}, newGauge(picture, pitch)
		columns, suits := gauge.near(g, 0)
		if !suits {
			continue
		}
		g[0] = columns
		if g[1], suits = gauge.near(g, 1); suits && !slices.ContainsFunc(grids, g.isLike) {
			grids = append(grids, gauge.bent(g))
		}
	}
	return grids
}
