package autoplay

import (
	"slices"

	"minesweeper/internal/solve/deduce"
)

// leastThreat is the rough chance below which a toss-up is not worth a count.
const leastThreat = 0.004

// weighThreats looks at each toss-up that may yet form, and sets the candidates' shelter. Half the
// layouts that hold one are lost whatever is played, so a guess that dies on those costs less than its
// risk says. It gives a cell whose guess costs nothing at all, if there is one that may tell something.
func (p *player) weighThreats(candidates []candidate) (free deduce.Cell, found bool) {
	for _, origin := range p.board.All() {
		if p.board.State(origin) != deduce.Unknown {
			continue
		}
		for _, shape := range p.shapes {
			rough := p.roughChance(shape, origin)
			if rough < leastThreat {
				continue
			}
			t := p.place(shape, origin)
			chance := p.weighThreat(t, rough, candidates)
			for _, c := range slices.Concat(t.one, t.other) {
				if p.costsNothing(c, chance) && !p.isMute(c) {
					return c, true
				}
			}
		}
	}
	for cells := range p.tossUps() {
		for _, c := range cells {
			if !p.isMute(c) {
				return c, true
			}
		}
	}
	return 0, false
}

// weighThreat adds one toss-up to the candidates' shelter, and gives the chance of each of its ways.
func (p *player) weighThreat(t tossUp, rough float64, candidates []candidate) float64 {
	atFront := func(c deduce.Cell) bool { return !p.odds.InRest(c) }
	if cells := slices.Concat(t.one, t.other, t.judges); !slices.ContainsFunc(cells, atFront) {
		// Away from the numbers, cells are as good as independent.
		_, risk := p.odds.Rest()
		chance := rough * (1 - risk)
		if len(t.one) > 1 {
			chance *= risk * (1 - risk)
		}
		for i, c := range candidates {
			if slices.Contains(cells, c.cell) {
				candidates[i].shelter /= 1 - chance
			}
		}
		return chance
	}
	return p.supposeTossUp(t, func(chance float64) {
		for i, c := range candidates {
			lost := 0.0 // of the layouts in which the candidate is safe
			if !t.holds(c.cell) {
				lost = chance * (1 - p.ahead.Risk(c.cell)) / c.safety
			}
			candidates[i].shelter *= (1 - lost) / (1 - chance)
		}
	})
}
