package hint

import (
	"slices"

	"minesweeper/internal/solve/deduce"
)

// fewest tries every set of up to most numbers that could reach the goal, smaller sets first.
func (p *prover) fewest(g goal, most int) (proof, bool) {
	p.refill()
	for size := 1; size <= most && !p.spent; size++ {
		s := subsets{prover: p, goal: g, size: size, seen: map[deduce.Cell]bool{}}
		if found, ok := s.search(); ok {
			return found, true
		}
	}
	return proof{}, false
}

// subsets visits each set of one size once. Without the count, a proof is a linked set of numbers
// of which one touches the goal; with it, any set may be one.
type subsets struct {
	*prover
	goal   goal
	size   int
	chosen []deduce.Cell
	seen   map[deduce.Cell]bool // chosen, on offer, or done with
}

func (s *subsets) search() (proof, bool) {
	if s.goal.counted {
		return s.grow(s.admit(s.numbers()...))
	}
	for _, cell := range s.goal.cells {
		for _, root := range s.numbersAround(cell, nil) {
			if found, ok := s.grow(s.admit(root)); ok || s.spent {
				return found, ok
			}
		}
	}
	return proof{}, false
}

// grow adds each number on offer in turn, and after it only later ones and its own links.
func (s *subsets) grow(offered []deduce.Cell) (found proof, ok bool) {
	const stepCost = 256
	for i := 0; i < len(offered) && !ok && !s.spent; i++ {
		s.chosen = append(s.chosen, offered[i])
		if len(s.chosen) == s.size {
			found, ok = s.try(s.chosen, s.goal)
		} else if s.spent = !s.meter.Spend(stepCost + len(offered)); !s.spent {
			fresh := s.admit(s.links(offered[i])...)
			found, ok = s.grow(slices.Concat(offered[i+1:], fresh))
			for _, number := range fresh {
				delete(s.seen, number)
			}
		}
		s.chosen = s.chosen[:len(s.chosen)-1]
	}
	return found, ok
}

// admit gives the numbers that are new and worth trying.
func (s *subsets) admit(numbers ...deduce.Cell) (fresh []deduce.Cell) {
	for _, number := range numbers {
		if !s.seen[number] && !s.isRedundant(number) {
			s.seen[number] = true
			fresh = append(fresh, number)
		}
	}
	return fresh
}
