package pattern

import (
	"context"
	"image"
	"math"
	"slices"

	"minesweeper/internal/solve"
	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
	"minesweeper/minefield"
)

// TossUp gives the cells of the 50/50 that a cell is part of, row by row, if nothing but a guess
// among them can ever resolve it. Otherwise, or if the budget runs out, it gives nil.
func TossUp(ctx context.Context, view minefield.View, cell image.Point, budget solve.Budget) (cells []image.Point) {
	board, meter := deduce.Of(view), budget.Meter(ctx)
	counter := count.New(board)
	if counter.Count(meter) != nil || !isEven(counter.Risk(board.At(cell))) {
		return nil
	}
	counter.Settle()
	for _, c := range tossUp(board, counter, meter, board.At(cell)) {
		cells = append(cells, board.Point(c))
	}
	return cells
}

func isEven(risk float64) bool { return math.Abs(risk-0.5) < 1e-9 }

// tossUp finds the cells that change sides with an unknown cell. If both ways hold as many mines,
// and look the same from every other cell that could be opened, nothing can tell them apart. The
// board must know every provable mine.
func tossUp(board *deduce.Board, counter *count.Counter, meter *count.Meter, cell deduce.Cell) (cells []deduce.Cell) {
	board.Deduce()
	ifMine, ifSafe := outcome(board, counter, meter, cell, deduce.Mine), outcome(board, counter, meter, cell, deduce.Safe)
	surplus, seenFrom := 0, map[deduce.Cell]int{}
	for c, state := range ifMine {
		if other, decided := ifSafe[c]; !decided || other == state {
			continue
		}
		change := 1
		if state == deduce.Safe {
			change = -1
		}
		cells, surplus = append(cells, c), surplus+change
		for n := range board.Each(c, deduce.Everywhere) {
			seenFrom[n] += change
		}
	}
	slices.Sort(cells)
	for n, change := range seenFrom {
		_, inside := slices.BinarySearch(cells, n)
		if canOpen := board.State(n) != deduce.Wall && board.State(n) != deduce.Mine; change != 0 && canOpen && !inside {
			return nil
		}
	}
	if surplus != 0 {
		return nil
	}
	return cells
}

// outcome gives the cells that follow from supposing one, or none if the budget runs out.
func outcome(board *deduce.Board, counter *count.Counter, meter *count.Meter, cell deduce.Cell, state deduce.State) map[deduce.Cell]deduce.State {
	states, known := map[deduce.Cell]deduce.State{}, len(board.Settled())
	board.Suppose(func() {
		if board.Settle(cell, state); counter.Count(meter) != nil {
			return
		}
		counter.Settle()
		for _, c := range board.Settled()[known:] {
			states[c] = board.State(c)
		}
	})
	return states
}
