// Package autoplay chooses guesses, and plays whole games with them.
package autoplay

import (
	"context"
	"errors"

	"minesweeper/internal/solve"
	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
)

const (
	// searchLayouts is the most layouts that the endgame search takes on.
	searchLayouts = 8000
	// searchBudget limits one search. Nearly all narrow ones need far less.
	searchBudget solve.Budget = 30e6
	// rounding is more than the error of any chance that is counted.
	rounding = 1e-9
)

// player guesses on one board.
type player struct {
	ctx    context.Context
	budget solve.Budget
	board  *deduce.Board
	odds   *count.Counter // of the board as it is
	ahead  *count.Counter // of the board as supposed
	meter  *count.Meter   // for all that one guess supposes
	spent  bool           // the meter has refused a count

	shapes   []tossUp
	bonuses  bonuses
	enclosed []deduce.Cell
	weights  *signs
	endgame  endgame
}

func newPlayer(ctx context.Context, board *deduce.Board, odds *count.Counter, budget solve.Budget) *player {
	return &player{ctx: ctx, budget: budget, board: board, odds: odds, ahead: count.New(board), shapes: shapes(board), weights: weights()}
}

func (p *player) newMeter() *count.Meter { return p.budget.Meter(p.ctx) }

func (p *player) searchMeter() *count.Meter { return min(p.budget, searchBudget).Meter(p.ctx) }

// refill gives the player a new meter for what it supposes.
func (p *player) refill() { p.meter, p.spent = p.newMeter(), false }

// guess chooses a cell where the odds are exact and prove nothing.
func (p *player) guess() deduce.Cell {
	if list, ok := p.odds.List(searchLayouts); ok {
		if cell, _, ok := p.endgame.solve(p.board, list, widthFor(len(list.Layouts)), p.searchMeter()); ok {
			return cell
		}
	}
	p.refill()
	if cell, found := p.weighThreats(); found {
		return cell
	}
	return p.lookAhead()
}

// widthFor gives the width of an endgame search. To prove a guess the best takes a hundred times
// as long as to find it, and a narrow search nearly always finds it.
func widthFor(layouts int) int {
	switch {
	case layouts <= 100:
		return everyCell
	case layouts <= 1500:
		return 3
	}
	return 1
}

// safest gives the first unknown cell of the least risk.
func (p *player) safest() (best deduce.Cell) {
	least := 2.0
	for _, c := range p.board.All() {
		if p.board.State(c) == deduce.Unknown && p.odds.Risk(c) < least {
			best, least = c, p.odds.Risk(c)
		}
	}
	return best
}

// chance counts the board as it is supposed, and gives the chance that it is so.
func (p *player) chance() float64 {
	if p.spent {
		return 0
	}
	if err := p.ahead.Count(p.meter); err != nil {
		p.spent = !errors.Is(err, solve.ErrImpossible)
		return 0
	}
	return p.ahead.Layouts().Over(p.odds.Layouts())
}
