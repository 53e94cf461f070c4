package minefield

import (
	"image"
	"iter"
)

// grid is a board's size, with the arithmetic between places and slice indexes.
type grid image.Point

func (g grid) cells() int              { return g.X * g.Y }
func (g grid) index(p image.Point) int { return p.Y*g.X + p.X }
func (g grid) point(i int) image.Point { return image.Pt(i%g.X, i/g.X) }

func (g grid) holds(p image.Point) bool {
	return p.X >= 0 && p.Y >= 0 && p.X < g.X && p.Y < g.Y
}

// block yields, in rising order, the indexes of p and the cells that touch it.
func (g grid) block(p image.Point) iter.Seq[int] {
	return func(yield func(int) bool) {
		for y := max(p.Y-1, 0); y < min(p.Y+2, g.Y); y++ {
			for x := max(p.X-1, 0); x < min(p.X+2, g.X); x++ {
				if !yield(y*g.X + x) {
					return
				}
			}
		}
	}
}

// run is the cells of one row from an index up to, but not including, another. A flood that goes
// by runs looks at each cell three times and in order, not nine times and at random.
type run struct{ from, to int }

// runAt gives the longest run through i whose other cells all belong.
func (g grid) runAt(i int, belongs func(int) bool) run {
	r, rowStart := run{i, i + 1}, i-i%g.X
	for r.from > rowStart && belongs(r.from-1) {
		r.from--
	}
	for r.to < rowStart+g.X && belongs(r.to) {
		r.to++
	}
	return r
}

// beside gives the cells that touch a run's sides, and if asked, its corners. Some runs may be empty.
func (g grid) beside(r run, corners bool) [4]run {
	rowStart := r.from - r.from%g.X
	wide := run{max(r.from-1, rowStart), min(r.to+1, rowStart+g.X)}
	left, right := run{wide.from, r.from}, run{r.to, wide.to}
	if corners {
		r = wide
	}
	return [...]run{left, right, {max(r.from-g.X, 0), r.to - g.X}, {r.from + g.X, min(r.to+g.X, g.cells())}}
}
