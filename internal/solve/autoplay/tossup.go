package autoplay

import (
	"image"
	"iter"
	"slices"

	"minesweeper/internal/solve/deduce"
	"minesweeper/internal/solve/tossup"
)

// tossUp is some cells that can hold their mines in two ways, one or the other. No number will ever
// tell the ways apart if every cell that could, a judge, is a mine. The ways are then equally likely.
type tossUp struct{ one, other, judges []deduce.Cell }

func (t tossUp) holds(c deduce.Cell) bool {
	return slices.Contains(t.one, c) || slices.Contains(t.other, c)
}

// shapes gives the pairs and the square, as steps from their first cell.
func shapes(board *deduce.Board) []tossUp {
	steps := func(points ...image.Point) (cells []deduce.Cell) {
		for _, p := range points {
			cells = append(cells, board.Offset(0, p))
		}
		return cells
	}
	p := image.Pt
	return []tossUp{
		{steps(p(0, 0)), steps(p(1, 0)), steps(p(-1, -1), p(-1, 0), p(-1, 1), p(2, -1), p(2, 0), p(2, 1))},
		{steps(p(0, 0)), steps(p(0, 1)), steps(p(-1, -1), p(0, -1), p(1, -1), p(-1, 2), p(0, 2), p(1, 2))},
		{steps(p(0, 0), p(1, 1)), steps(p(1, 0), p(0, 1)), steps(p(-1, -1), p(2, -1), p(-1, 2), p(2, 2))},
	}
}

// place puts a shape on the board, and keeps the judges that are still unknown.
func (p *player) place(shape tossUp, origin deduce.Cell) tossUp {
	unknown := func(steps []deduce.Cell) (cells []deduce.Cell) {
		for _, step := range steps {
			if p.board.State(origin+step) == deduce.Unknown {
				cells = append(cells, origin+step)
			}
		}
		return cells
	}
	return tossUp{unknown(shape.one), unknown(shape.other), unknown(shape.judges)}
}

// roughChance estimates, with no count, the chance of each way of a shape with all its judges mined.
// It is 0 only if the true chance is.
func (p *player) roughChance(shape tossUp, origin deduce.Cell) float64 {
	chance := 1.0
	for _, step := range shape.judges {
		if p.board.State(origin+step) != deduce.Wall {
			if chance *= p.odds.Risk(origin + step); chance == 0 {
				return 0
			}
		}
	}
	least := 1.0
	for i := range shape.one {
		one, other := origin+shape.one[i], origin+shape.other[i]
		if p.board.State(one) != deduce.Unknown || p.board.State(other) != deduce.Unknown {
			return 0
		}
		least = min(least, p.odds.Risk(one), p.odds.Risk(other))
	}
	return chance * least
}

// supposeTossUp counts the board with the toss-up's first way and every judge mined, and gives the
// chance of that. Unless it is 0, look sees the board as supposed.
func (p *player) supposeTossUp(t tossUp, look func(chance float64)) (chance float64) {
	p.board.Suppose(func() {
		for _, c := range slices.Concat(t.one, t.judges) {
			p.board.Settle(c, deduce.Mine)
		}
		for _, c := range t.other {
			p.board.Settle(c, deduce.Safe)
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

// tossUps yields the cells of each 50/50 that has no judge left.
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
