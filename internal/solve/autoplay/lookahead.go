package autoplay

import (
	"cmp"
	"iter"
	"slices"

	"minesweeper/internal/solve/deduce"
)

// Expert hardly cares about either value, but a fade of 0.3 costs intermediate half a point.
const (
	fade  = 0.15 // how much of the need to guess again is left by each safe cell
	blend = 0.2  // the weight of the second safest cell, beside the safest, in the next guess
)

// candidate is a cell that may be guessed.
type candidate struct {
	cell    deduce.Cell
	safety  float64
	shelter float64
}

func (c candidate) worth() float64 { return c.safety * c.shelter }

// lookAhead gives the cell that is likeliest to survive both this guess and the next. If the
// meter runs out, it gives the best so far.
func (p *player) lookAhead(candidates []candidate) deduce.Cell {
	best, top := candidates[0].cell, 0.0
	for _, c := range candidates {
		if c.worth() <= top || p.spent {
			break
		}
		if score := c.shelter * p.score(c.cell, top/c.shelter); score > top && !p.spent {
			best, top = c.cell, score
		}
	}
	return best
}

// candidates lists the unknown cells, the worthiest first, and then those likelier to be a zero.
// Remote cells differ only in how many neighbours they have, so the worthiest stands for its kind.
func (p *player) candidates() (kept []candidate) {
	var remote [9]candidate
	for _, cell := range p.board.All() {
		if p.board.State(cell) != deduce.Unknown {
			continue
		}
		c := candidate{cell: cell, safety: 1 - p.odds.Risk(cell), shelter: p.shelterOf(cell)}
		if !p.isRemote(cell) {
			kept = append(kept, c)
		} else if kind := &remote[p.board.UnknownAround(cell).Len()]; c.worth() > kind.worth()*(1+rounding) {
			*kind = c
		}
	}
	for _, c := range remote {
		if c.worth() > 0 {
			kept = append(kept, c)
		}
	}
	slices.SortFunc(kept, func(a, b candidate) int {
		return cmp.Or(
			cmp.Compare(b.worth(), a.worth()),
			p.board.UnknownAround(a.cell).Len()-p.board.UnknownAround(b.cell).Len(),
			cmp.Compare(a.cell, b.cell))
	})
	return kept
}

// isRemote reports whether neither a cell nor its unknown neighbours touch a number.
func (p *player) isRemote(c deduce.Cell) bool {
	for n := range p.board.Each(c, p.board.UnknownAround(c)) {
		if !p.odds.InRest(n) {
			return false
		}
	}
	return p.odds.InRest(c)
}

// score is a cell's safety, less the chance of each number that it may show times the danger that
// this number leaves. It gives up, with 0, once it cannot beat top.
func (p *player) score(c deduce.Cell, top float64) float64 {
	score := 1 - p.odds.Risk(c)
	unseen, possible := score, 0
	for number := range p.numbersOf(c) {
		p.board.Suppose(func() {
			p.board.Settle(c, deduce.Safe)
			p.board.Reveal(c, number)
			known := len(p.board.Settled())
			if chance := p.chance(); chance > 0 {
				p.ahead.Settle()
				score -= float64(chance * p.danger(p.board.Settled()[known:]))
				unseen -= chance
				possible++
			}
		})
		if score <= top {
			return 0
		}
		if unseen < rounding {
			break
		}
	}
	if possible == 1 {
		return score / 1000 // it tells nothing, so it is a last resort
	}
	return score
}

// numbersOf yields the numbers that a cell might show, from the expected one outwards, so that a
// poor cell is given up early.
func (p *player) numbersOf(c deduce.Cell) iter.Seq[int] {
	return func(yield func(int) bool) {
		around := p.board.UnknownAround(c)
		var expected float64
		for n := range p.board.Each(c, around) {
			expected += p.odds.Risk(n)
		}
		for step := range 2*around.Len() + 1 {
			mines := int(expected+0.5) + (step+1)/2*(1-step%2*2) // 0, -1, +1, -2, +2 ...
			if mines >= 0 && mines <= around.Len() && !yield(p.board.MinesAround(c)+mines) {
				return
			}
		}
	}
}

// danger rates the supposed position by the risk of its next guess. Each newly proved safe cell
// that may tell something makes it less likely that the guess is needed.
func (p *player) danger(proved []deduce.Cell) float64 {
	if p.board.Unknown() == 0 {
		return 0
	}
	danger := p.nextRisk()
	for _, c := range proved {
		if p.board.State(c) == deduce.Safe && !p.isMute(c) {
			danger *= fade
		}
	}
	return danger
}

// nextRisk blends the two least risks among the supposed position's cells that may tell something.
func (p *player) nextRisk() float64 {
	least, second := 1.0, 1.0
	if cells, risk := p.ahead.Rest(); cells > 0 && risk > 0 {
		least, second = risk, risk
	}
	for _, g := range p.ahead.Groups() {
		for _, c := range p.ahead.Cells(g) {
			if g.Risk > 0 && g.Risk < second && !p.isMute(c) {
				least, second = min(least, g.Risk), max(least, g.Risk)
			}
		}
	}
	if second == 1 {
		return min(least, 0.5)
	}
	return least + float64(blend*(second-least))
}

// isMute reports whether a cell's number is known before it is opened: its unknown neighbours are
// none, all the others on the board, or just those of a number nearby.
func (p *player) isMute(c deduce.Cell) bool {
	around := p.board.UnknownAround(c)
	if around == 0 || around.Len() == p.board.Unknown()-1 && p.board.State(c) == deduce.Unknown {
		return true
	}
	first := p.board.Step(c, around.First())
	for number := range p.board.Each(first, p.board.OpenAround(first)) {
		if p.board.UnknownApart(c, number) == 0 && p.board.UnknownApart(number, c) == 0 {
			return true
		}
	}
	return false
}
