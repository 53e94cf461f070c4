package autoplay

import (
	"context"
	"errors"
	"image"
	"slices"

	"minesweeper/internal/solve"
	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
	"minesweeper/internal/solve/tossup"
	"minesweeper/minefield"
)

// Advice is what autoplay knows of a position beyond its odds.
type Advice struct {
	// Best is the cell that autoplay would open, if HasBest: the first safe one, or else its guess.
	Best    image.Point
	HasBest bool
	// WinChance is the exact chance of winning with the best play, if the endgame was Searched to its end.
	WinChance float64
	Searched  bool
	// TossUps are the cells of the 50/50s that nothing can ever resolve, row by row.
	TossUps []image.Point
	// Mute are the unproved cells that can show only one number, and so tell nothing, row by row.
	// Where there are too many layouts to list, only those are found that one number shows to be so.
	Mute []image.Point
}

// Best gives [Advice.Best] alone, for less work. It reports false if no safe cell is left to find.
func Best(ctx context.Context, view minefield.View, budget solve.Budget) (image.Point, bool, error) {
	p, exact, err := study(ctx, view, budget)
	if err != nil {
		return image.Point{}, false, err
	}
	best, found := p.best(exact)
	return best, found, ctx.Err()
}

// Advise gives the advice on a position. Where the budget allows no exact odds, it has only the best cell.
func Advise(ctx context.Context, view minefield.View, budget solve.Budget) (Advice, error) {
	p, exact, err := study(ctx, view, budget)
	if err != nil {
		return Advice{}, err
	}
	var a Advice
	if a.Best, a.HasBest = p.best(exact); !exact {
		return a, ctx.Err()
	}
	list, listed := p.odds.List(searchLayouts)
	if listed {
		a.WinChance, a.Searched = p.endgame.chance(p.board, list, p.searchMeter())
	}
	p.refill()
	inTossUp := map[deduce.Cell]bool{}
	for cells := range p.tossUps() {
		for _, c := range cells {
			inTossUp[c] = true
		}
	}
	for _, c := range p.board.All() {
		if p.board.State(c) != deduce.Unknown {
			continue
		}
		if inTossUp[c] {
			a.TossUps = append(a.TossUps, p.board.Point(c))
		}
		if p.isMute(c) || listed && !p.endgame.tells(list.Layouts, slices.Index(list.Cells, c)) {
			a.Mute = append(a.Mute, p.board.Point(c))
		}
	}
	return a, ctx.Err()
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

// study gives a player that knows all that a position proves, and whether its odds are exact.
func study(ctx context.Context, view minefield.View, budget solve.Budget) (p *player, exact bool, err error) {
	board := deduce.Of(view)
	p = newPlayer(ctx, board, count.New(board), budget)
	err = p.odds.Count(p.newMeter())
	for err == nil && p.odds.Settle() {
		err = p.odds.Count(p.newMeter())
	}
	if errors.Is(err, solve.ErrBudget) {
		p.odds.Estimate()
		return p, false, nil
	}
	return p, true, err
}

// best gives the first safe cell that is not open, or else a guess.
func (p *player) best(exact bool) (image.Point, bool) {
	for _, c := range p.board.All() {
		if p.board.State(c) != deduce.Open && p.odds.Risk(c) == 0 {
			return p.board.Point(c), true
		}
	}
	switch {
	case p.board.Unknown() == 0:
		return image.Point{}, false
	case !exact:
		return p.board.Point(p.safest()), true
	}
	return p.board.Point(p.guess()), true
}
