package autoplay

import (
	"slices"

	"minesweeper/internal/solve/deduce"
)

// leastThreat is the rough chance below which a toss-up is not worth a count.
const leastThreat = 0.004

// bonuses hold, for each unknown cell, how much more often than its safety says its guess leaves
// a game that can be won. Half the layouts that hold a toss-up are lost whatever is played, so to
// die on one of those costs only half as much.
type bonuses struct {
	cell []float64
	rest float64 // a further factor for every cell that touches no number
}

func (p *player) bonusOf(c deduce.Cell) float64 {
	if p.odds.InRest(c) {
		return p.bonuses.cell[c] * p.bonuses.rest
	}
	return p.bonuses.cell[c]
}

// weighThreats sets the bonuses from the toss-ups that may yet form. It stops at a cell whose
// guess costs nothing at all and may tell something.
func (p *player) weighThreats() (free deduce.Cell, found bool) {
	p.bonuses = bonuses{cell: slices.Grow(p.bonuses.cell[:0], p.board.Span())[:p.board.Span()], rest: 1}
	for c := range p.bonuses.cell {
		p.bonuses.cell[c] = 1
	}
	for _, origin := range p.board.All() {
		if p.board.State(origin) != deduce.Unknown {
			continue
		}
		for _, shape := range p.shapes {
			rough := p.roughChance(shape, origin, leastThreat)
			if rough == 0 || p.spent {
				continue
			}
			t := p.place(shape, origin)
			chance := p.weighThreat(t, rough)
			for _, c := range t.members() {
				if p.costsNothing(c, chance) && !p.isMute(c) {
					return c, true
				}
			}
		}
	}
	for cells := range p.tossUps() {
		if i := slices.IndexFunc(cells, func(c deduce.Cell) bool { return !p.isMute(c) }); i >= 0 {
			return cells[i], true
		}
	}
	return 0, false
}

// weighThreat adds one toss-up to the bonuses, and gives the chance of each of its ways.
func (p *player) weighThreat(t tossUp, rough float64) float64 {
	_, restRisk := p.odds.Rest()
	inRest := slices.DeleteFunc(slices.Clone(t.cells), func(c deduce.Cell) bool { return !p.odds.InRest(c) })
	if len(inRest) == len(t.cells) { // away from the numbers, cells are as good as independent
		chance := rough * (1 - restRisk)
		if t.mines > 1 {
			chance *= restRisk * (1 - restRisk)
		}
		for _, c := range t.cells {
			p.bonuses.cell[c] /= 1 - chance
		}
		return chance
	}
	return p.supposeTossUp(t, func(chance float64) {
		// spared is the share of a cell's safe layouts that the toss-up does not lose.
		spared := func(risk, supposed float64) float64 { return 1 - chance*(1-supposed)/(1-risk) }
		for _, g := range p.odds.Groups() {
			for _, c := range p.odds.Cells(g) {
				if p.bonuses.cell[c] /= 1 - chance; !slices.Contains(t.members(), c) {
					p.bonuses.cell[c] *= spared(g.Risk, p.ahead.Risk(c))
				}
			}
		}
		if cells, supposed := p.ahead.Rest(); cells > 0 {
			p.bonuses.rest *= spared(restRisk, supposed)
			for _, c := range inRest {
				p.bonuses.cell[c] /= spared(restRisk, supposed)
			}
		}
		p.bonuses.rest /= 1 - chance
	})
}
