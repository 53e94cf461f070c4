// Package tossup finds the 50/50s, of any shape, that nothing but a guess among their cells can resolve.
package tossup

import (
	"math"
	"slices"

	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
)

// IsEven reports whether a risk is one half, as that of every cell of a 50/50 is.
func IsEven(risk float64) bool { return math.Abs(risk-0.5) < 1e-9 }

// Around gives the cells that change sides with an unknown cell, row by row. They are sealed, and so
// a 50/50, if both ways hold as many mines and look the same from every other cell that could be opened.
// The board must know every provable mine. The counter's results are spoilt.
func Around(board *deduce.Board, counter *count.Counter, meter *count.Meter, cell deduce.Cell) (cells []deduce.Cell, sealed bool) {
	board.Deduce()
	minesIfMine, safeIfMine := outcome(board, counter, meter, cell, deduce.Mine)
	minesIfSafe, safeIfSafe := outcome(board, counter, meter, cell, deduce.Safe)
	one, other := common(minesIfMine, safeIfSafe), common(safeIfMine, minesIfSafe)
	cells = slices.Concat(one, other)
	slices.Sort(cells)
	if len(one) == 0 || len(one) != len(other) {
		return cells, false
	}
	lean := map[deduce.Cell]int{}
	for i := range one {
		for direction := range 8 {
			lean[board.Step(one[i], direction)]++
			lean[board.Step(other[i], direction)]--
		}
	}
	for c, by := range lean {
		_, inside := slices.BinarySearch(cells, c)
		if canOpen := board.State(c) != deduce.Wall && board.State(c) != deduce.Mine; by != 0 && canOpen && !inside {
			return cells, false
		}
	}
	return cells, true
}

// outcome gives the cells that follow from supposing one, or none if the meter runs out.
func outcome(board *deduce.Board, counter *count.Counter, meter *count.Meter, cell deduce.Cell, state deduce.State) (mines, safe []deduce.Cell) {
	known := len(board.Settled())
	board.Suppose(func() {
		board.Settle(cell, state)
		if counter.Count(meter) != nil {
			return
		}
		counter.Settle()
		for _, c := range board.Settled()[known:] {
			if board.State(c) == deduce.Mine {
				mines = append(mines, c)
			} else {
				safe = append(safe, c)
			}
		}
	})
	return mines, safe
}

func common(a, b []deduce.Cell) []deduce.Cell {
	slices.Sort(b)
	return slices.DeleteFunc(a, func(c deduce.Cell) bool {
		_, found := slices.BinarySearch(b, c)
		return !found
	})
}
