package pattern

import (
	"cmp"
	"context"
	"image"
	"slices"

	"minesweeper/internal/solve"
	"minesweeper/internal/solve/deduce"
)

// Prove gives the simplest proof of a covered cell that is not a known mine. Its name is [Guess] if
// there is none, and empty if the budget ran out.
func (p *Position) Prove(ctx context.Context, cell image.Point, budget solve.Budget) Proof {
	p.meter, p.spent = budget.Meter(ctx), false
	return p.prove(p.board.At(cell))
}

func (p *Position) prove(cell deduce.Cell) Proof {
	proof, ok := p.byRules(cell, One)
	if !ok && p.board.MinesLeft() == 0 {
		proof, ok = p.allFound(cell), true
	}
	if !ok {
		proof, ok = p.byRules(cell, Two)
	}
	if !ok {
		proof, ok = p.byChain(cell)
	}
	if !ok {
		proof, ok = p.byCount(cell)
	}
	if !ok {
		return p.unproved(cell)
	}
	return proof
}

func (p *Position) unproved(cell deduce.Cell) Proof {
	if p.spent {
		return Proof{Cell: p.board.Point(cell)}
	}
	return Proof{Name: Guess, Cell: p.board.Point(cell)}
}

func (p *Position) byRules(cell deduce.Cell, family Family) (proof Proof, ok bool) {
	for numbers := range p.rings(cell) {
		p.within(numbers, func(c *closure) {
			c.reach(family, func() bool { return c.cause[cell] != nil })
			proof, ok = c.proof(cell)
		})
		if ok {
			break
		}
	}
	return proof, ok
}

// allFound proves cells safe because every mine is known.
func (p *Position) allFound(cells ...deduce.Cell) Proof {
	step := Step{Rule: Counting, Name: Single, Safe: p.points(cells...), Known: p.Known()}
	p.spend(len(p.board.Settled()))
	return Proof{Name: Single, Cell: step.Safe[0], Steps: []Step{step}}
}

// Simplest proves one of some provable cells, of which there must be at least one: one of the
// lowest family, and within that, one that is both easy to see and close to a place.
func (p *Position) Simplest(ctx context.Context, cells []image.Point, near image.Point, budget solve.Budget) Proof {
	p.meter, p.spent = budget.Meter(ctx), false
	goals := p.cellsAt(cells)
	slices.SortStableFunc(goals, func(a, b deduce.Cell) int {
		return cmp.Compare(apart(p.board.Point(a), near), apart(p.board.Point(b), near))
	})
	proof, ok := p.easiest(p.numbers(), goals, near)
	if p.board.MinesLeft() == 0 && proof.Name != Single {
		proof, ok = p.allFound(goals...), true
	}
	if !ok {
		proof, ok = p.shortestChain(goals)
	}
	if !ok {
		proof, ok = p.byCount(goals[0])
	}
	if !ok {
		return p.unproved(goals[0])
	}
	return proof
}

// easiest proves a goal by single numbers, or else by as few rounds of pairs as will do.
func (p *Position) easiest(numbers, goals []deduce.Cell, near image.Point) (proof Proof, ok bool) {
	const cellEffort = singleEffort / 2 // a step more is as bad as two cells farther
	p.within(numbers, func(c *closure) {
		isReached := func(cell deduce.Cell) bool { return c.cause[cell] != nil }
		for c.exhaust(); !slices.ContainsFunc(goals, isReached); c.exhaust() {
			if !c.spend(len(goals)) || !c.pairRound() {
				return
			}
		}
		effort := func(cell deduce.Cell) int { return c.cause[cell].effort + cellEffort*apart(c.board.Point(cell), near) }
		reached := slices.DeleteFunc(slices.Clone(goals), func(cell deduce.Cell) bool { return !isReached(cell) })
		proof, ok = c.proof(slices.MinFunc(reached, func(a, b deduce.Cell) int { return cmp.Compare(effort(a), effort(b)) }))
	})
	return proof, ok
}

// By proves one of some cells from some numbers alone, if the rules can.
func (p *Position) By(ctx context.Context, numbers, cells []image.Point, budget solve.Budget) (Proof, bool) {
	p.meter, p.spent = budget.Meter(ctx), false
	return p.easiest(p.cellsAt(numbers), p.cellsAt(cells), numbers[0])
}

// shortestChain tries the first few goals that a chain proves.
func (p *Position) shortestChain(goals []deduce.Cell) (best Proof, ok bool) {
	attempts := 8
	for _, cell := range goals {
		if attempts == 0 || p.spent {
			break
		}
		if proof, proved := p.byChain(cell); proved {
			attempts--
			if !ok || len(proof.Numbers()) < len(best.Numbers()) {
				best, ok = proof, true
			}
		}
	}
	return best, ok
}
