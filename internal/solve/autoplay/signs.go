package autoplay

import (
	"image"
	"slices"

	"minesweeper/internal/solve/deduce"
)

// The signs by which a guess is judged.
const (
	// Of the position after it, where no safe cell that may tell something is proved.
	stuck      = iota // 1
	nextCost          // the cost of the cheapest next guess
	secondCost        // and of the second cheapest
	choice            // how many next guesses are safer than most, and by how much

	// Of the position after it, where some are.
	stall     // how likely they are to lead nowhere
	stallRisk // the chance that none is a zero, times the risk of the next guess

	// Of the cell itself.
	risk
	bonus // above 1
	unknownAround
	restAround // the neighbours that touch no number
	inRest
	onEdge
	inCorner

	signCount
)

type signs [signCount]float64

// weights gives what each sign adds to the chance of winning, as a share of it. TestFit made them.
func weights() *signs {
	return &signs{
		stuck: -0.005, nextCost: -0.306, secondCost: -0.55, choice: 0.039, stall: -0.092, stallRisk: -0.266,
		risk: 0.242, bonus: -0.292, unknownAround: -0.0037, restAround: 0.0015, inRest: -0.005, onEdge: -0.005, inCorner: -0.017,
	}
}

func (s *signs) weigh(w *signs) (sum float64) {
	for i, value := range s {
		sum += float64(value * w[i])
	}
	return sum
}

const (
	neighbourCost = 0.01 // what each unknown neighbour adds to a guess's risk, as it makes the number say less
	usualRisk     = 0.2
	worstRisk     = 0.5
	worstCost     = 0.6
	nearRisk      = 0.08 // a cell this much riskier than the second safest is never among the cheapest
)

// signsOf gives the signs of a cell itself.
func (p *player) signsOf(c deduce.Cell) (s signs) {
	s[risk], s[bonus] = p.odds.Risk(c), p.bonusOf(c)-1
	for n := range p.board.Each(c, p.board.UnknownAround(c)) {
		s[unknownAround]++
		if p.odds.InRest(n) {
			s[restAround]++
		}
	}
	if p.odds.InRest(c) {
		s[inRest] = 1
	}
	at, last := p.board.Point(c), p.board.Level().Size.Sub(image.Pt(1, 1))
	switch across, down := at.X == 0 || at.X == last.X, at.Y == 0 || at.Y == last.Y; {
	case across && down:
		s[inCorner] = 1
	case across || down:
		s[onEdge] = 1
	}
	return s
}

// signsAhead gives the signs of the supposed position, in which some cells have been proved.
func (p *player) signsAhead(proved []deduce.Cell) (s signs) {
	if p.board.Unknown() == 0 {
		return s
	}
	safe, nowhere, noZero := 0, 1.0, 1.0
	for _, c := range proved {
		if p.board.State(c) != deduce.Safe || p.isMute(c) {
			continue
		}
		zero, fresh := 1.0, 0.0
		for n := range p.board.Each(c, p.board.UnknownAround(c)) {
			if zero = float64(zero * (1 - p.ahead.Risk(n))); p.ahead.InRest(n) {
				fresh++
			}
		}
		safe++
		noZero *= 1 - zero
		nowhere *= (1 + fresh) / (4 + fresh) // a number says less the more cells it is the first to touch
	}
	risks := p.nextRisks()
	if safe == 0 {
		costs, good := p.nextCosts(risks[1] + nearRisk)
		s[stuck], s[nextCost], s[secondCost], s[choice] = 1, costs[0], costs[1], min(good, 1)
		return s
	}
	s[stall], s[stallRisk] = nowhere, noZero*risks[0]
	return s
}

// leastTwo is the least value seen and the next.
type leastTwo [2]float64

func (l *leastTwo) see(value float64) {
	if value < l[1] {
		*l = leastTwo{min(l[0], value), max(l[0], value)}
	}
}

// nextRisks gives the two least risks among the supposed position's cells that may tell something.
func (p *player) nextRisks() leastTwo {
	risks := leastTwo{worstRisk, worstRisk}
	if cells, risk := p.ahead.Rest(); cells > 0 && risk > 0 && risk < worstRisk {
		risks = leastTwo{risk, risk}
	}
	for _, g := range p.ahead.Groups() {
		for _, c := range p.ahead.Cells(g) {
			if g.Risk > 0 && g.Risk < risks[1] && !p.isMute(c) {
				risks.see(g.Risk)
			}
		}
	}
	return risks
}

// nextCosts gives the two least costs among such cells below a risk, and the sum of what those at
// the front are safer than usual.
func (p *player) nextCosts(below float64) (costs leastTwo, good float64) {
	costs = leastTwo{worstCost, worstCost}
	cost := func(risk float64, around int) float64 { return risk + float64(neighbourCost*float64(around)) }
	for _, g := range p.ahead.Groups() {
		for _, c := range p.ahead.Cells(g) {
			if g.Risk > 0 && g.Risk < below && !p.isMute(c) {
				costs.see(cost(g.Risk, p.board.UnknownAround(c).Len()))
				good += max(0, usualRisk-g.Risk)
			}
		}
	}
	if cells, risk := p.ahead.Rest(); cells > 0 && risk > 0 && risk < below {
		for _, c := range p.enclosed {
			if p.ahead.InRest(c) {
				costs.see(cost(risk, p.board.UnknownAround(c).Len()))
			}
		}
	}
	return costs, good
}

// findEnclosed lists the cells of the rest with the fewest unknown neighbours: enough of them that
// two are left after any guess.
func (p *player) findEnclosed() {
	const enough = 12
	around := func(c deduce.Cell) int { return p.board.UnknownAround(c).Len() }
	p.enclosed = p.enclosed[:0]
	for _, c := range p.board.All() {
		if p.odds.InRest(c) && (len(p.enclosed) < enough || around(c) < around(p.enclosed[enough-1])) {
			at, _ := slices.BinarySearchFunc(p.enclosed, around(c)+1, func(other deduce.Cell, n int) int { return around(other) - n })
			p.enclosed = slices.Insert(p.enclosed, at, c)
			p.enclosed = p.enclosed[:min(len(p.enclosed), enough)]
		}
	}
}
