package autoplay

import (
	"image"
	"iter"

	"minesweeper/internal/solve/deduce"
	"minesweeper/internal/solve/tossup"
)

// tossUp is some cells that can hold their mines in two ways, one or the other. No number will ever
// tell the ways apart if every cell that could, a decider, is a mine. The ways are then equally likely.
type tossUp struct {
	cells []deduce.Cell // the mines of one way, those of the other, and the deciders
	mines int
}

func (t tossUp) members() []deduce.Cell { return t.cells[:2*t.mines] }

func (t tossUp) deciders() []deduce.Cell { return t.cells[2*t.mines:] }

// shapes gives the two pairs and the square, as steps from their first cell.
func shapes(board *deduce.Board) []tossUp {
	shape := func(mines int, points []image.Point) tossUp {
		t := tossUp{mines: mines}
		for _, p := range points {
			t.cells = append(t.cells, board.Offset(0, p))
		}
		return t
	}
	return []tossUp{
		shape(1, []image.Point{{0, 0}, {1, 0}, {-1, -1}, {2, 1}, {-1, 1}, {2, -1}, {-1, 0}, {2, 0}}),
		shape(1, []image.Point{{0, 0}, {0, 1}, {-1, -1}, {1, 2}, {1, -1}, {-1, 2}, {0, -1}, {0, 2}}),
		shape(2, []image.Point{{0, 0}, {1, 1}, {1, 0}, {0, 1}, {-1, -1}, {2, 2}, {2, -1}, {-1, 2}}),
	}
}

// place puts a shape on the board, and keeps the deciders that are still unknown.
func (p *player) place(shape tossUp, origin deduce.Cell) tossUp {
	t := tossUp{cells: make([]deduce.Cell, 0, len(shape.cells)), mines: shape.mines}
	for _, step := range shape.cells {
		if p.board.State(origin+step) == deduce.Unknown {
			t.cells = append(t.cells, origin+step)
		}
	}
	return t
}

// roughChance estimates, with no count, the chance of each way of a shape with all its deciders mined.
// It gives 0 for a shape that cannot be there, or a chance of floor or less.
func (p *player) roughChance(shape tossUp, origin deduce.Cell, floor float64) float64 {
	chance, least := 1.0, 0.5
	for _, step := range shape.deciders() {
		if p.board.State(origin+step) != deduce.Wall {
			if chance *= p.odds.Risk(origin + step); chance*least <= floor {
				return 0
			}
		}
	}
	for _, step := range shape.members() {
		least = min(least, p.odds.Risk(origin+step))
		if p.board.State(origin+step) != deduce.Unknown || chance*least <= floor {
			return 0
		}
	}
	return chance * least
}

// supposeTossUp counts the board with the toss-up's first way and every decider mined, and gives the
// chance of that. Unless it is 0, look sees the board as supposed.
func (p *player) supposeTossUp(t tossUp, look func(chance float64)) (chance float64) {
	p.board.Suppose(func() {
		for i, c := range t.cells {
			if isOtherWay := i >= t.mines && i < 2*t.mines; isOtherWay {
				p.board.Settle(c, deduce.Safe)
			} else {
				p.board.Settle(c, deduce.Mine)
			}
		}
		if chance = p.chance(); chance > 0 {
			look(chance)
		}
	})
	return chance
}

// costsNothing reports whether a cell of a toss-up is a mine only as part of it, given the chance
// of each way. That guess must be made sooner or later, at the same odds.
func (p *player) costsNothing(c deduce.Cell, chance float64) bool {
	return chance > p.odds.Risk(c)*(1-rounding)
}

// tossUps yields the cells of each 50/50 that has no decider left.
func (p *player) tossUps() iter.Seq[[]deduce.Cell] {
	return func(yield func([]deduce.Cell) bool) {
		seen := map[deduce.Cell]bool{}
		for _, c := range p.board.All() {
			if p.board.State(c) != deduce.Unknown || !tossup.IsEven(p.odds.Risk(c)) || seen[c] {
				continue
			}
			cells, sealed := tossup.Around(p.board, p.ahead, p.meter, c)
			if len(cells) == 0 || sealed && !yield(cells) { // only a spent meter gives none
				return
			}
			for _, linked := range cells {
				seen[linked] = true
			}
		}
	}
}
