package solve

import (
	"context"
	"image"
	"math/rand/v2"

	"minesweeper/internal/solve/deduce"
	"minesweeper/minefield"
)

// Forgive deals the mines again for a player who is forced to guess at a covered cell. The layout
// is drawn uniformly from those that agree with the view and leave the cell safe.
//
// It gives no layout and no error if the guess is not forced, because some cell is provably safe,
// or if the cell is a certain mine. It fails with [ErrBudget] if it cannot tell.
func Forgive(ctx context.Context, view minefield.View, cell image.Point, rng *rand.Rand, budget Budget) (*minefield.Layout, error) {
	odds, err := Solve(ctx, view, budget)
	if err != nil {
		return nil, err
	}
	hadChoice, wasProved := len(odds.Safe) > 0, odds.IsSafe(cell) || odds.IsMine(cell)
	switch {
	case hadChoice, wasProved:
		return nil, nil
	case !odds.Exact:
		return nil, ErrBudget
	}
	board := deduce.Of(view)
	board.Settle(board.At(cell), deduce.Safe)
	return sample(ctx, board, rng, budget)
}
