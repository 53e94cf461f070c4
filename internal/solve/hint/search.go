package hint

import (
	"image"
	"slices"

	"minesweeper/internal/solve/deduce"
)

// simplest gives the proof with the fewest numbers of one of these cells, and a safe cell's where
// a mine's is no shorter. It uses the count of mines only if numbers alone prove none of the
// cells that matter most: the safe ones, if there are any.
func (p *prover) simplest(safe, mines []image.Point) (proof, bool) {
	chief, minor := p.goalOf(safe, false), p.goalOf(mines, true)
	if len(safe) == 0 {
		chief, minor = minor, goal{}
	}
	best, ok := p.fewest(chief, 2)
	if !ok {
		if best, ok = p.longProof(chief); !ok {
			return p.countedProof(chief)
		}
		best = p.shortened(best, chief)
	}
	return p.shortened(best, minor), true
}

// shortened gives a shorter proof of the goal if it finds one.
func (p *prover) shortened(best proof, g goal) proof {
	if shorter, ok := p.fewest(g, len(best.numbers)-1); ok {
		return shorter
	}
	return best
}

// longProof finds a proof quickly, however long: for a few cells of the goal, it takes in numbers
// ever farther away until they suffice, and drops those that are not needed.
func (p *prover) longProof(g goal) (best proof, ok bool) {
	const attempts = 8
	p.refill()
	for i, proved := 0, 0; i < len(g.cells) && proved < attempts && !p.spent; i++ {
		if found, reached := p.widen(g.cells[i], g); reached {
			proved++
			if found = p.trimmed(found); !ok || len(found.numbers) < len(best.numbers) {
				best, ok = found, true
			}
		}
	}
	return best, ok
}

func (p *prover) widen(cell deduce.Cell, g goal) (proof, bool) {
	numbers := p.numbersAround(cell, nil)
	seen := map[deduce.Cell]bool{}
	for _, number := range numbers {
		seen[number] = true
	}
	for next := 0; next < len(numbers) && !p.spent; {
		for enough := 2 * len(numbers); next < len(numbers) && len(numbers) < enough; next++ {
			for _, link := range p.links(numbers[next]) {
				if !seen[link] {
					seen[link] = true
					numbers = append(numbers, link)
				}
			}
		}
		if found, ok := p.try(numbers, g); ok {
			return found, true
		}
	}
	return proof{}, false
}

// trimmed drops numbers from a proof, the last first, for as long as it holds.
func (p *prover) trimmed(best proof) proof {
	for i := len(best.numbers) - 1; i >= 0 && !p.spent; i-- {
		if shorter, ok := p.try(slices.Concat(best.numbers[:i], best.numbers[i+1:]), best.goal); ok {
			best = shorter
		}
	}
	return best
}

// countedProof proves a goal that needs the count of mines left.
func (p *prover) countedProof(g goal) (proof, bool) {
	g.counted = true
	p.refill()
	if found, ok := p.try(nil, g); ok {
		return found, true
	}
	// All numbers together are the work that the odds took, and the revealing on top.
	p.meter, p.spent = (2 * p.budget).Meter(p.ctx), false
	best, ok := p.try(p.numbers(), g)
	if !ok {
		return proof{}, false
	}
	p.refill()
	return p.shortened(p.trimmed(best), g), true
}
