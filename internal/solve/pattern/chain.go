package pattern

import (
	"slices"

	"minesweeper/internal/solve/deduce"
)

// byChain proves a cell by numbers taken together, on top of what single numbers give.
func (p *Position) byChain(cell deduce.Cell) (Proof, bool) {
	for numbers := range p.rings(cell) {
		if proof, ok := p.together(numbers, cell, Together); ok {
			return proof, true
		}
	}
	return Proof{}, false
}

// byCount proves a cell that needs the count of mines left.
func (p *Position) byCount(cell deduce.Cell) (Proof, bool) {
	return p.together(p.numbers(), cell, Counting)
}

func (p *Position) together(numbers []deduce.Cell, cell deduce.Cell, rule Rule) (proof Proof, ok bool) {
	p.within(numbers, func(c *closure) {
		c.exhaust()
		t := trier{Position: p, goal: cell, counted: rule == Counting}
		found, proved := t.try(slices.DeleteFunc(slices.Clone(numbers), func(n deduce.Cell) bool { return p.room(n) == 0 }))
		if proved {
			c.apply([]*inference{c.inferenceOf(t.trimmed(found), rule)})
			proof, ok = c.proof(cell)
		}
	})
	return proof, ok
}

func (c *closure) inferenceOf(found decided, rule Rule) *inference {
	slices.Sort(found.numbers)
	slices.Sort(found.safe)
	slices.Sort(found.mines)
	in := &inference{Step: Step{
		Rule: rule, Name: Chain,
		Numbers: c.points(found.numbers...), Safe: c.points(found.safe...), Mines: c.points(found.mines...),
	}}
	for _, n := range found.numbers {
		for _, cell := range c.covered(n) {
			if c.board.State(cell) == deduce.Mine {
				c.takeAsKnown(in, cell)
			}
			in.restOn(c.cause[cell])
		}
	}
	if rule == Together {
		return in
	}
	in.Name, in.Left, in.Known = Count, c.board.MinesLeft(), c.Known()
	for _, cell := range c.board.Settled()[len(c.board.Settled())-len(c.cause):] {
		// Safe cells far from the numbers matter only where the mines are short of room.
		if c.board.State(cell) == deduce.Mine || in.Left > 0 {
			in.restOn(c.cause[cell])
		}
	}
	return in
}

// trier tries sets of numbers, by counting their layouts, for one that decides a cell.
type trier struct {
	*Position
	goal    deduce.Cell
	counted bool // the count of mines left may be used
}

// decided is some numbers that reach the goal, and every cell that they decide.
type decided struct{ numbers, safe, mines []deduce.Cell }

func (t trier) try(numbers []deduce.Cell) (found decided, ok bool) {
	const numberCost = 64
	if !t.spend(numberCost * (1 + len(numbers))) {
		return decided{}, false
	}
	known := len(t.board.Settled())
	t.board.Suppose(func() {
		for _, c := range numbers {
			t.board.Reveal(c, int(t.shown[c]))
		}
		weigh := t.counter.CountLocally
		if t.counted {
			weigh = t.counter.Count
		}
		if t.spent = weigh(t.meter) != nil; !t.spent {
			t.counter.Settle()
		}
		settled := t.board.Settled()[known:]
		if ok = t.spend(len(settled)) && slices.Contains(settled, t.goal); ok {
			found = decided{numbers, t.only(deduce.Safe, settled), t.only(deduce.Mine, settled)}
		}
	})
	return found, ok
}

func (t trier) only(state deduce.State, cells []deduce.Cell) []deduce.Cell {
	return slices.DeleteFunc(slices.Clone(cells), func(c deduce.Cell) bool { return t.board.State(c) != state })
}

// trimmed drops numbers, the last first, until each that is left is needed. It drops them by
// halves, then quarters and so on, as most of a long list are idle.
func (t trier) trimmed(best decided) decided {
	for size := len(best.numbers); size > 0; size /= 2 {
		for end := len(best.numbers); end > 0 && !t.spent; end -= size {
			if shorter, ok := t.try(slices.Concat(best.numbers[:max(end-size, 0)], best.numbers[end:])); ok {
				best = shorter
			}
		}
	}
	return best
}
