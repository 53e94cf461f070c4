package autoplay

import (
	"context"
	"errors"
	"image"
	"slices"

	"minesweeper/internal/solve"
	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
	"minesweeper/minefield"
)

// Advice is what autoplay knows of a position beyond its odds.
type Advice struct {
	// Best is the cell to open, if HasBest: the first safe one, or else the best guess.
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

// Advise gives the advice on a position. Where the budget allows no exact odds, it has only the best cell.
func Advise(ctx context.Context, view minefield.View, budget solve.Budget) (Advice, error) {
	p, exact, err := study(ctx, view, budget)
	if err != nil {
		return Advice{}, err
	}
	a := p.choose(exact)
	if exact {
		a.TossUps, a.Mute = p.tossUpCells(), p.muteCells()
	}
	return a, ctx.Err()
}

// choose gives the best cell and the chance of winning. One position is worth a full search, which
// a whole game can seldom afford.
func (p *player) choose(exact bool) (a Advice) {
	cell, chosen := p.firstSafe()
	if list, listed := p.list(exact); listed {
		var wins int
		if chosen || len(list.Layouts) == 1 {
			wins, a.Searched = p.endgame.count(p.board, list, p.searchMeter())
		} else {
			cell, wins, chosen = p.endgame.solve(p.board, list, everyCell, p.searchMeter())
			a.Searched = chosen
		}
		if a.Searched {
			a.WinChance = float64(wins) / float64(len(list.Layouts))
		}
	}
	switch {
	case chosen:
	case p.board.Unknown() == 0:
		return a
	case exact:
		cell = p.guess()
	default:
		cell = p.safest()
	}
	a.Best, a.HasBest = p.board.Point(cell), true
	return a
}

// WinChances gives, for each cell that is neither open nor proved, the chance of winning by opening
// it and then playing best. It gives nil unless a guess is needed and every one can be searched to the end.
func WinChances(ctx context.Context, view minefield.View, budget solve.Budget) map[image.Point]float64 {
	p, exact, err := study(ctx, view, budget)
	if err != nil {
		return nil
	}
	list, listed := p.list(exact)
	if _, hasSafe := p.firstSafe(); hasSafe || !listed {
		return nil
	}
	chances, all := map[image.Point]float64{}, uint64(1)<<len(list.Cells)-1
	p.endgame.begin(p.board, list.Cells, everyCell, p.searchMeter())
	for i, cell := range list.Cells {
		chances[p.board.Point(cell)] = float64(p.endgame.open(list.Layouts, i, all&^(1<<i), 0)) / float64(len(list.Layouts))
	}
	if p.endgame.spent {
		return nil
	}
	return chances
}

func (p *player) list(exact bool) (count.List, bool) {
	if !exact {
		return count.List{}, false
	}
	return p.odds.List(searchLayouts)
}

func (p *player) tossUpCells() (points []image.Point) {
	p.refill()
	for _, c := range slices.Sorted(slices.Values(slices.Concat(slices.Collect(p.tossUps())...))) {
		points = append(points, p.board.Point(c))
	}
	return points
}

func (p *player) muteCells() (points []image.Point) {
	list, listed := p.odds.List(searchLayouts)
	p.endgame.begin(p.board, list.Cells, everyCell, nil)
	for _, c := range p.board.All() {
		if p.board.State(c) != deduce.Unknown {
			continue
		}
		if p.isMute(c) || listed && !p.endgame.tells(list.Layouts, slices.Index(list.Cells, c)) {
			points = append(points, p.board.Point(c))
		}
	}
	return points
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

// firstSafe gives the first cell that is proved safe and not open.
func (p *player) firstSafe() (deduce.Cell, bool) {
	for _, c := range p.board.All() {
		if p.board.State(c) != deduce.Open && p.odds.Risk(c) == 0 {
			return c, true
		}
	}
	return 0, false
}
