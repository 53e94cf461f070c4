// Package solve finds the odds of a position. It sees only what a player sees, and never trusts
// a flag. docs/solver.md explains the method.
package solve

import (
	"context"
	"errors"
	"image"

	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// Budget limits the time and memory of one call. It counts work, not seconds, so the same call
// gives the same answer on every machine.
type Budget int64

// The budgets.
const (
	WindowBudget  Budget = 100e6 // for a player who waits: under a second
	CommandBudget Budget = 400e6 // for the command line: a few seconds at worst
)

// Meter starts spending the budget.
func (b Budget) Meter(ctx context.Context) *count.Meter { return count.NewMeter(ctx, int64(b)) }

var (
	// ErrImpossible says that no layout agrees with the position.
	ErrImpossible = count.ErrImpossible
	// ErrBudget says that the budget ran out before the answer was known.
	ErrBudget = count.ErrBudget
)

// Odds is what can be known about a position's covered cells.
type Odds struct {
	Size image.Point
	// Risk is each cell's chance of a mine, row by row, and 0 for an open cell. For a covered cell
	// it is 0 or 1 only where that is proved.
	Risk []float64
	// Safe and Mines are the covered cells that are proved so, row by row.
	Safe, Mines []image.Point
	// Exact is false if the budget ran out. Risk then holds estimates, and Safe and Mines may lack cells.
	Exact bool
}

// RiskAt gives the risk of a cell on the board.
func (o *Odds) RiskAt(p image.Point) float64 { return o.Risk[grid.Index(o.Size, p)] }

// IsSafe reports whether a cell is open or proved safe.
func (o *Odds) IsSafe(p image.Point) bool { return o.RiskAt(p) == 0 }

// IsMine reports whether a cell is proved to be a mine.
func (o *Odds) IsMine(p image.Point) bool { return o.RiskAt(p) == 1 }

// Solve gives the odds of a position, taking every layout that agrees with it as equally likely.
// It fails only with [ErrImpossible] or the context's error.
func Solve(ctx context.Context, view minefield.View, budget Budget) (*Odds, error) {
	board := deduce.Of(view)
	counter := count.New(board)
	err := counter.Count(budget.Meter(ctx))
	if errors.Is(err, ErrBudget) {
		counter.Estimate()
	} else if err != nil {
		return nil, err
	}
	odds := &Odds{Size: view.Size, Risk: make([]float64, len(view.Cells)), Exact: err == nil}
	for i, cell := range board.All() {
		if board.State(cell) == deduce.Open {
			continue
		}
		switch odds.Risk[i] = counter.Risk(cell); odds.Risk[i] {
		case 0:
			odds.Safe = append(odds.Safe, board.Point(cell))
		case 1:
			odds.Mines = append(odds.Mines, board.Point(cell))
		}
	}
	return odds, nil
}
