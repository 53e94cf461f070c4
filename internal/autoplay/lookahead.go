package autoplay

import (
	"cmp"
	"slices"

	"minesweeper/internal/solve/deduce"
)

// Tuned on expert games. The win rate changes little for some way around each.
const (
	fade  = 0.3 // how much of the need to guess again is left by each safe cell
	blend = 0.2 // the weight of the second safest cell, beside the safest, in the next guess
)

// candidate is a cell worth a closer look.
type candidate struct {
	cell    deduce.Cell
	safety  float64 // the chance that it is safe
	ceiling float64 // safety plus stake: the best score that it could have
}

// lookAhead gives the candidate that is likeliest to survive both this guess and the next.
func (p *player) lookAhead() deduce.Cell {
	p.findCandidates()
	best, top := p.candidates[0].cell, 0.0
	for _, c := range p.candidates {
		if c.ceiling <= top {
			break
		}
		if score := p.score(c, top); score > top {
			best, top = c.cell, score
		}
	}
	return best
}

// findCandidates lists the unknown cells, the most promising first.
func (p *player) findCandidates() {
	p.candidates = p.candidates[:0]
	var seen [9]bool
	for _, c := range p.board.All() {
		if p.board.State(c) != deduce.Unknown {
			continue
		}
		if p.stake[c] == 0 && p.isRemote(c) {
			// Remote cells differ only in how many neighbours they have.
			n := p.board.UnknownAround(c).Len()
			if seen[n] {
				continue
			}
			seen[n] = true
		}
		risk := p.odds.Risk(c)
		p.candidates = append(p.candidates, candidate{c, 1 - risk, 1 - risk + min(p.stake[c], risk, 1-risk)})
	}
	slices.SortFunc(p.candidates, func(a, b candidate) int {
		return cmp.Or(
			cmp.Compare(b.ceiling, a.ceiling),
			p.board.UnknownAround(a.cell).Len()-p.board.UnknownAround(b.cell).Len(),
			cmp.Compare(a.cell, b.cell))
	})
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

// score adds up, over the numbers that a candidate may show, their chance times the outlook that
// they leave. It gives up, with 0, once it cannot beat top.
func (p *player) score(c candidate, top float64) float64 {
	var expected float64
	for n := range p.board.Each(c.cell, p.board.UnknownAround(c.cell)) {
		expected += p.odds.Risk(n)
	}
	known, room := p.board.MinesAround(c.cell), p.board.UnknownAround(c.cell).Len()
	likeliest := min(int(expected+0.5), room)
	score, unseen, numbers := c.ceiling, c.safety, 0
	for step := 0; step <= 2*room && unseen > 1e-9; step++ {
		mines := likeliest + (step+1)/2*(1-step%2*2) // 0, -1, +1, -2, ...
		if mines < 0 || mines > room {
			continue
		}
		p.board.Suppose(func() {
			p.board.Settle(c.cell, deduce.Safe)
			settled := len(p.board.Settled())
			p.board.Reveal(c.cell, known+mines)
			if chance := p.chance(); chance > 0 {
				score -= float64(chance / c.safety * c.ceiling * p.danger(settled))
				unseen -= chance
				numbers++
			}
		})
		if score <= top {
			return 0
		}
	}
	if numbers <= 1 {
		return score / 1000 // it tells nothing, so it is a last resort
	}
	return score
}

// danger rates the supposed position by the risk of its next guess. Each safe cell that may tell
// something makes that guess less likely to be needed. The first settled cells were known before.
func (p *player) danger(settled int) float64 {
	p.ahead.Settle()
	if p.board.Unknown() == 0 {
		return 0
	}
	need := 1.0
	for _, c := range p.board.Settled()[settled:] {
		if p.board.State(c) == deduce.Safe && !p.isMute(c) {
			need *= fade
		}
	}
	least, second := 1.0, 1.0
	consider := func(risk float64) {
		least, second = min(least, risk), min(second, max(least, risk))
	}
	if cells, risk := p.ahead.Rest(); cells > 0 {
		consider(risk)
		consider(risk)
	}
	for _, g := range p.ahead.Groups() {
		if g.Risk > 0 && g.Risk < second {
			for _, c := range p.ahead.Cells(g) {
				if !p.isMute(c) {
					consider(g.Risk)
				}
			}
		}
	}
	if second == 1 {
		least = min(least, 0.5)
		second = least
	}
	return need * (least + float64(blend*(second-least)))
}

// isMute reports whether a cell's number is known before it is opened, because it has no unknown
// neighbours, or just those of a number nearby.
func (p *player) isMute(c deduce.Cell) bool {
	around := p.board.UnknownAround(c)
	if around == 0 || around.Len() == p.board.Unknown()-1 && p.board.State(c) == deduce.Unknown {
		return true
	}
	first := p.board.Step(c, around.First())
	for number := range p.board.Each(first, p.board.OpenAround(first)) {
		shared := 0
		for n := range p.board.Each(number, p.board.UnknownAround(number)) {
			if n == c {
				continue
			}
			if !p.board.Touch(n, c) {
				shared = -1
				break
			}
			shared++
		}
		if shared == around.Len() {
			return true
		}
	}
	return false
}
