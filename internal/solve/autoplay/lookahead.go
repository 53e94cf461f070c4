package autoplay

import (
	"cmp"
	"iter"
	"slices"

	"minesweeper/internal/solve/deduce"
)

// candidate is a cell that may be guessed. Its score is in proportion to its chance of winning.
type candidate struct {
	cell  deduce.Cell
	worth float64 // its safety times its bonus
	most  float64 // its score if nothing bad follows
}

// lookAhead gives the cell with the best score. If the meter runs out, it gives the best so far.
func (p *player) lookAhead() deduce.Cell {
	candidates := p.candidates()
	best, top := candidates[0].cell, 0.0
	p.findEnclosed()
	for _, c := range candidates {
		if c.most <= top || p.spent {
			break
		}
		if score := p.score(c, top); score > top && !p.spent {
			best, top = c.cell, score
		}
	}
	return best
}

// candidates lists the unknown cells, the most promising first. Remote cells differ only in how
// many neighbours they have, so the one with the best bonus stands for its kind.
func (p *player) candidates() (all []candidate) {
	add := func(c deduce.Cell) {
		own, worth := p.signsOf(c), (1-p.odds.Risk(c))*p.bonusOf(c)
		all = append(all, candidate{cell: c, worth: worth, most: float64(worth * max(1+own.weigh(p.weights), leastShare))})
	}
	var remote [9]deduce.Cell
	for _, c := range p.board.All() {
		if p.board.State(c) != deduce.Unknown {
			continue
		}
		kind := &remote[p.board.UnknownAround(c).Len()]
		switch {
		case !p.isRemote(c):
			add(c)
		case *kind == 0 || p.bonusOf(c) > p.bonusOf(*kind)*(1+rounding):
			*kind = c
		}
	}
	for _, c := range remote {
		if c != 0 {
			add(c)
		}
	}
	slices.SortFunc(all, func(a, b candidate) int { return cmp.Or(cmp.Compare(b.most, a.most), cmp.Compare(a.cell, b.cell)) })
	return all
}

// leastShare keeps a score above 0 where a bonus is far greater than any that the weights were fitted to.
const leastShare = 0.7

// isRemote reports whether neither a cell nor its unknown neighbours touch a number.
func (p *player) isRemote(c deduce.Cell) bool {
	for n := range p.board.Each(c, p.board.UnknownAround(c)) {
		if !p.odds.InRest(n) {
			return false
		}
	}
	return p.odds.InRest(c)
}

// score takes from a candidate's most what each number that it may show would cost. It gives up,
// with 0, once it cannot beat top.
func (p *player) score(c candidate, top float64) float64 {
	score, possible := c.most, 0
	for share, ahead := range p.outcomes(c.cell) {
		possible++
		if score += float64(c.worth * share * min(ahead.weigh(p.weights), 0)); score <= top {
			return 0
		}
	}
	if possible == 1 {
		return score / 1000 // it tells nothing, so it is a last resort
	}
	return score
}

// outcomes yields, for each number that a cell may show, its share of the layouts in which the cell
// is safe, and the signs of the position that it leaves.
func (p *player) outcomes(c deduce.Cell) iter.Seq2[float64, signs] {
	return func(yield func(float64, signs) bool) {
		safety, unseen := 1-p.odds.Risk(c), 1.0
		for number := range p.numbersOf(c) {
			var share float64
			var ahead signs
			p.board.Suppose(func() {
				p.board.Settle(c, deduce.Safe)
				p.board.Reveal(c, number)
				known := len(p.board.Settled())
				if share = p.chance() / safety; share > 0 {
					p.ahead.Settle()
					ahead = p.signsAhead(p.board.Settled()[known:])
				}
			})
			if unseen -= share; share > 0 && !yield(share, ahead) || unseen < rounding {
				return
			}
		}
	}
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
