package screenshot

import (
	"image"
	"slices"

	"minesweeper/internal/intake/lattice"
	"minesweeper/internal/sys/grid"
)

// withoutSurroundings gives the cells that are left without outer rows of many doubtful things that are
// nowhere else, as where the grid has grown over a menu or a counter.
func (r *Reading) withoutSurroundings() image.Rectangle {
	const mostRows = 3
	inner := image.Rectangle{Max: r.View.Size}
	for _, step := range [...]image.Rectangle{{Min: image.Pt(1, 0)}, {Min: image.Pt(0, 1)}, {Max: image.Pt(-1, 0)}, {Max: image.Pt(0, -1)}} {
		for rows, outer := mostRows, inner; rows > 0 && inner == outer; rows-- {
			rest := image.Rectangle{Min: outer.Min.Add(step.Min.Mul(rows)), Max: outer.Max.Add(step.Max.Mul(rows))}
			if min(rest.Dx(), rest.Dy()) >= lattice.FewestCells && r.isStrange(outer, rest) {
				inner = rest
			}
		}
	}
	return inner
}

// isStrange judges the cells of a rectangle that are not in the rest of it.
func (r *Reading) isStrange(outer, rest image.Rectangle) bool {
	const fewestDoubts = 3
	strange, doubts := map[image.Point]bool{}, 0
	for _, g := range r.Groups {
		if slices.ContainsFunc(g.Cells, func(at image.Point) bool { return at.In(rest) }) {
			continue
		}
		for _, at := range g.Cells {
			strange[at] = true
		}
		if !g.Sure {
			doubts++
		}
	}
	all, count := 0, 0
	for at := range grid.Cells(outer) {
		if !at.In(rest) {
			all++
		}
		if strange[at] {
			count++
		}
	}
	return doubts >= fewestDoubts && 5*count >= 4*all
}
