package lattice

import (
	"image"
	"slices"

	"minesweeper/internal/intake/raster"
	"minesweeper/internal/sys/grid"
)

// cores gives the parts of a grid that may be the board, if it has grown over its surroundings: the part
// that has lines all through, and that without outer rows of colours of their own.
func (g *gauge) cores(whole Grid) (cores []Grid) {
	const mostCells = 100 * 100
	if whole.cells() > mostCells {
		return nil
	}
	lined := g.linedPart(whole)
	for _, part := range [...]Grid{lined, g.withoutStrangers(lined), g.withoutStrangers(whole)} {
		core := grower{gauge: g, Grid: part}
		shortest := min(part[0].Count, part[1].Count)
		isNew := part.cells() < whole.cells() && !slices.ContainsFunc(cores, part.isLike)
		if isNew && shortest > FewestCells && 4*part.cells() > whole.cells() && core.fit(part[0].Pitch/float64(3*shortest)) {
			cores = append(cores, core.Grid)
		}
	}
	return cores
}

// linedPart gives the rectangle in which cells with lines both ways outnumber the others most.
func (g *gauge) linedPart(whole Grid) Grid {
	size := whole.Size()
	scores := make([]int, whole.cells())
	for at := range grid.All(size) {
		scores[grid.Index(size, at)] = -1
		if cell := whole.Cell(at); g.isLined(cell, 0) && g.isLined(cell, 1) {
			scores[grid.Index(size, at)] = 1
		}
	}
	var best image.Rectangle
	most := 0
	for top := range size.Y {
		columns := make([]int, size.X)
		for bottom := top; bottom < size.Y; bottom++ {
			left, sum := 0, 0
			for x := range columns {
				columns[x] += scores[bottom*size.X+x]
				if sum <= 0 {
					left, sum = x, 0
				}
				sum += columns[x]
				if sum > most {
					best, most = image.Rect(left, top, x+1, bottom+1), sum
				}
			}
		}
	}
	return whole.Part(best)
}

func (g *gauge) withoutStrangers(part Grid) Grid {
	const mostRows, unlike = 2, 25
	for _, s := range sides() {
		for range mostRows {
			if min(part[0].Count, part[1].Count) <= FewestCells {
				return part
			}
			within, outer, strangers := s.cells(part, -1), s.cells(part, 0), 0
			for i, cell := range outer {
				ground := g.ground(cell)
				isLike := func(other raster.Box) bool { return g.ground(other).Distance(ground) < unlike }
				if !slices.ContainsFunc(within[max(i-2, 0):min(i+3, len(within))], isLike) {
					strangers++
				}
			}
			if 4*strangers < 3*len(outer) {
				break
			}
			part = s.moved(part, -1)
		}
	}
	return part
}
