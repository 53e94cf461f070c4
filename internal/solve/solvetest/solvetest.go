// Package solvetest gives the solver's tests positions, and a brute-force judge that shares no
// code with the solver.
package solvetest

import (
	"image"
	"iter"
	"math/bits"
	"math/rand/v2"

	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// Small deals a board of at most 20 cells and opens a random share of its safe cells.
func Small(rng *rand.Rand) minefield.View {
	size := image.Pt(2+rng.IntN(5), 1+rng.IntN(4))
	size.Y = min(size.Y, 20/size.X)
	level := minefield.Level{Size: size, Mines: 1 + rng.IntN(min(size.X*size.Y/2, 6))}
	return Scatter(minefield.Deal(level, image.Point{}, minefield.Safe, rng), 0.7*rng.Float64(), rng)
}

// Scatter opens each safe cell of a layout with the given chance, and floods nothing.
func Scatter(layout *minefield.Layout, chance float64, rng *rand.Rand) minefield.View {
	view := minefield.NewGame(layout.Level(), minefield.Rules{}).View()
	for i := range view.Cells {
		if p := Point(view, i); !layout.Mine(p) && rng.Float64() < chance {
			view.Cells[i] = layout.Cell(p)
		}
	}
	return view
}

// Point gives the place of a view's cell.
func Point(view minefield.View, i int) image.Point { return grid.Point(view.Size, i) }

// Bit gives a cell's bit in a set of cells.
func Bit(view minefield.View, p image.Point) uint64 { return 1 << grid.Index(view.Size, p) }

// Around gives the set of a cell and its neighbours.
func Around(view minefield.View, p image.Point) (set uint64) {
	for i := range view.Cells {
		if d := Point(view, i).Sub(p); max(d.X, -d.X, d.Y, -d.Y) <= 1 {
			set |= 1 << i
		}
	}
	return set
}

// Layouts tries every set of covered cells of a small view, and lists those that fit as its mines.
func Layouts(view minefield.View) (layouts []uint64) {
	var covered uint64
	around := make([]uint64, len(view.Cells))
	for i, c := range view.Cells {
		if around[i] = Around(view, Point(view, i)); !c.IsOpen() {
			covered |= 1 << i
		}
	}
	for set := range Subsets(covered) {
		fits := bits.OnesCount64(set) == view.Mines
		for i := 0; fits && i < len(around); i++ {
			fits = !view.Cells[i].IsOpen() || bits.OnesCount64(set&around[i]) == int(view.Cells[i])
		}
		if fits {
			layouts = append(layouts, set)
		}
	}
	return layouts
}

// Subsets yields every subset of a set.
func Subsets(of uint64) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for set := of; yield(set) && set != 0; {
			set = (set - 1) & of
		}
	}
}

// Lattice is a position far too hard to count: numbers on every other cell of every other row.
func Lattice(side int) minefield.View {
	view := minefield.NewGame(minefield.Level{Size: image.Pt(side, side), Mines: side * side / 4}, minefield.Rules{}).View()
	for y := 1; y < side-1; y += 2 {
		for x := 1; x < side-1; x += 2 {
			view.Cells[y*side+x] = 3
		}
	}
	return view
}

// Layout makes the layout whose mines are a set of cells.
func Layout(size image.Point, set uint64) *minefield.Layout {
	mine := make([]bool, size.X*size.Y)
	for i := range mine {
		mine[i] = set>>i&1 == 1
	}
	return minefield.NewLayout(size, mine)
}
