package review

import (
	"context"
	"image"

	"minesweeper/internal/solve"
	"minesweeper/internal/solve/hint"
	"minesweeper/minefield"
)

// Explanation is what to draw on the position of a mark.
type Explanation struct {
	Safe  []image.Point // every provably safe cell, row by row
	Exact bool          // false if the budget ran out, so that Safe may lack cells

	// Hint proves a certain mine, a flag wrong, or else the simplest safe cell. Where
	// there is no such proof, it gives the risk under the wrong flag, or else the best guess.
	Hint hint.Hint
}

// Explain works out what the player could have known at a mark. The view is that of the game
// just before the mark's event. It fails only if ctx is done.
func Explain(ctx context.Context, view minefield.View, mark Mark) (Explanation, error) {
	odds, err := solve.Solve(ctx, view, solve.WindowBudget)
	if err != nil {
		return Explanation{}, err
	}
	e := Explanation{Safe: odds.Safe, Exact: odds.Exact}
	switch mark.loss.Verdict {
	case CertainMine:
		e.Hint, err = hint.Prove(ctx, view, mark.Cell, solve.WindowBudget)
	case WrongFlag:
		e.Hint, err = hint.Prove(ctx, view, mark.loss.Fatal.flag, solve.WindowBudget)
	default:
		e.Hint, err = hint.SafeCell(ctx, view, solve.WindowBudget)
	}
	return e, err
}
