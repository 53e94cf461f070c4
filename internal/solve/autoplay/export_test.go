package autoplay

import (
	"context"
	"image"

	"minesweeper/internal/solve"
	"minesweeper/internal/solve/deduce"
	"minesweeper/internal/solve/tossup"
	"minesweeper/minefield"
)

// These let the tests look at one judgement of the player alone.

// Best gives [Advice.Best]. It reports false if no safe cell is left to find.
func Best(ctx context.Context, view minefield.View, budget solve.Budget) (image.Point, bool, error) {
	p, exact, err := study(ctx, view, budget)
	if err != nil {
		return image.Point{}, false, err
	}
	if c, found := p.firstSafe(); found {
		return p.board.Point(c), true, nil
	}
	a := p.choose(exact)
	return a.Best, a.HasBest, ctx.Err()
}

// Unavoidable reports whether opening a cell is a guess that must be made some time at the same odds:
// the cell is a mine only as part of a 50/50 that nothing can resolve. Safe cells elsewhere change nothing.
func Unavoidable(ctx context.Context, view minefield.View, cell image.Point, budget solve.Budget) (bool, error) {
	p, exact, err := study(ctx, view, budget)
	if err != nil || !exact {
		return false, err
	}
	c := p.board.At(cell)
	if p.board.State(c) != deduce.Unknown {
		return false, nil
	}
	p.refill()
	_, found := tossup.Around(p.board, p.ahead, p.meter, c)
	for _, shape := range p.shapes {
		for _, step := range shape.members() {
			if origin := c - step; !found && p.board.State(origin) == deduce.Unknown && p.roughChance(shape, origin, 0) > 0 {
				found = p.costsNothing(c, p.supposeTossUp(p.place(shape, origin), func(float64) {}))
			}
		}
	}
	return found, ctx.Err()
}
