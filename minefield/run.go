package minefield

import (
	"image"
)

// run is the cells of one row from an index up to, but not including, another. A flood that goes
// by runs looks at each cell three times and in order, not nine times and at random.
type run struct{ from, to int }

// runAt gives the longest run through i whose other cells all belong.
func runAt(size image.Point, i int, belongs func(int) bool) run {
	r, rowStart := run{i, i + 1}, i-i%size.X
	for r.from > rowStart && belongs(r.from-1) {
		r.from--
	}
	for r.to < rowStart+size.X && belongs(r.to) {
		r.to++
	}
	return r
}

// beside gives the cells that touch a run's sides, and if asked, its corners. Some runs may be empty.
func beside(size image.Point, r run, corners bool) [4]run {
	rowStart := r.from - r.from%size.X
	wide := run{max(r.from-1, rowStart), min(r.to+1, rowStart+size.X)}
	left, right := run{wide.from, r.from}, run{r.to, wide.to}
	if corners {
		r = wide
	}
	return [...]run{left, right, {max(r.from-size.X, 0), r.to - size.X}, {r.from + size.X, min(r.to+size.X, size.X*size.Y)}}
}
