package solve

import (
	"context"
	"math/rand/v2"

	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
	"minesweeper/minefield"
)

// Sample draws a layout uniformly from those that agree with a view. It fails with
// [ErrImpossible], [ErrBudget] or the context's error.
func Sample(ctx context.Context, view minefield.View, rng *rand.Rand, budget Budget) (*minefield.Layout, error) {
	return sample(ctx, deduce.Of(view), rng, budget)
}

func sample(ctx context.Context, board *deduce.Board, rng *rand.Rand, budget Budget) (*minefield.Layout, error) {
	counter := count.New(board)
	if err := counter.Count(budget.Meter(ctx)); err != nil {
		return nil, err
	}
	for _, c := range counter.Sample(rng) {
		board.Settle(c, deduce.Mine)
	}
	return board.Layout(func(c deduce.Cell) bool { return board.State(c) == deduce.Mine }), nil
}
