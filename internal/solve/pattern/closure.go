package pattern

import (
	"cmp"
	"image"
	"slices"

	"minesweeper/internal/solve/deduce"
)

// inference is a step with those that it rests on.
type inference struct {
	Step
	after  []*inference
	effort int // a guide to how hard it is to see, with all that it rests on
	order  int
}

// restOn records that an inference needs another, which is nil for what was known from the start.
func (in *inference) restOn(earlier *inference) {
	const most = 1 << 30 // a sum over shared steps can double at each one
	if earlier != nil && !slices.Contains(recent(in.after), earlier) {
		in.after, in.effort = append(in.after, earlier), min(in.effort+earlier.effort, most)
	}
}

// recent gives the end of a list: all of it for a step of one or two numbers. A count may rest on a
// whole board, where a repeat does less harm than a search through all that came before.
func recent[T any](list []T) []T { return list[max(len(list)-16, 0):] }

// steps lists all that an inference rests on, in the order found, and then itself.
func (in *inference) steps() []Step {
	all, seen := []*inference{in}, map[*inference]bool{}
	for i := 0; i < len(all); i++ {
		for _, earlier := range all[i].after {
			if !seen[earlier] {
				seen[earlier], all = true, append(all, earlier)
			}
		}
	}
	slices.SortFunc(all[1:], func(a, b *inference) int { return cmp.Compare(a.order, b.order) })
	steps := make([]Step, 0, len(all))
	for _, each := range all[1:] {
		steps = append(steps, each.Step)
	}
	return append(steps, in.Step)
}

// closure applies the rules to some numbers in rounds, so that each cell gets its shallowest
// proof. It settles cells on the position's board, and so lives inside a supposition.
type closure struct {
	*Position
	scope          map[deduce.Cell]bool
	singles, pairs []deduce.Cell // numbers that each rule has yet to look at
	cause          map[deduce.Cell]*inference
	applied        []*inference
}

// within runs explore on a fresh closure of the numbers, and takes back all that it settled.
func (p *Position) within(numbers []deduce.Cell, explore func(*closure)) {
	p.board.Suppose(func() {
		explore(&closure{
			Position: p, scope: setOf(numbers), cause: map[deduce.Cell]*inference{},
			singles: slices.Clone(numbers), pairs: slices.Clone(numbers),
		})
	})
}

// reach applies the rules of a family, pairs only where single numbers are stuck, until done.
func (c *closure) reach(family Family, done func() bool) {
	for !done() && (c.singleRound() || family >= Two && c.pairRound()) {
		continue
	}
}

// exhaust applies the single-number rules until they prove nothing more.
func (c *closure) exhaust() { c.reach(One, func() bool { return false }) }

func (c *closure) singleRound() bool {
	const numberCost = 64
	var found []*inference
	for _, n := range c.take(&c.singles, numberCost) {
		switch need, room := c.need(n), c.room(n); {
		case room == 0:
		case need == 0:
			found = append(found, c.single(Satisfied, n))
		case need == room:
			found = append(found, c.single(Full, n))
		}
	}
	return c.apply(found)
}

func (c *closure) pairRound() bool {
	const numberCost = 512
	var found []*inference
	numbers := c.take(&c.pairs, numberCost)
	for _, n := range numbers {
		for _, other := range c.links(n) {
			if _, waiting := slices.BinarySearch(numbers, other); !c.scope[other] || waiting && other <= n {
				continue
			}
			if in := cmp.Or(c.pair(n, other), c.pair(other, n)); in != nil {
				found = append(found, in)
			}
		}
	}
	return c.apply(found)
}

// take empties a queue, and gives its numbers once each, in order, if the budget allows.
func (c *closure) take(queue *[]deduce.Cell, cost int) []deduce.Cell {
	slices.Sort(*queue)
	numbers := slices.Compact(*queue)
	if *queue = nil; !c.spend(cost * len(numbers)) {
		return nil
	}
	return numbers
}

// apply settles what a round found, the easiest first, and reports whether it found anything.
func (c *closure) apply(found []*inference) bool {
	slices.SortStableFunc(found, func(a, b *inference) int { return cmp.Compare(a.effort, b.effort) })
	for _, in := range found {
		in.order, c.applied = len(c.applied), append(c.applied, in)
		c.settle(in.Safe, deduce.Safe, in)
		c.settle(in.Mines, deduce.Mine, in)
	}
	return len(found) > 0
}

func (c *closure) settle(cells []image.Point, state deduce.State, cause *inference) {
	for _, at := range cells {
		cell := c.board.At(at)
		if c.board.State(cell) != deduce.Unknown {
			continue
		}
		c.board.Settle(cell, state)
		c.cause[cell] = cause
		for n := range c.board.Each(cell, deduce.Everywhere) {
			if c.isOpen(n) && c.scope[n] {
				c.singles, c.pairs = append(c.singles, n), append(c.pairs, n)
			}
		}
	}
}

// proof gives the proof of a cell, if the closure has reached it.
func (c *closure) proof(cell deduce.Cell) (Proof, bool) {
	if c.cause[cell] == nil {
		return Proof{}, false
	}
	proof := Proof{Cell: c.board.Point(cell), Mine: c.board.State(cell) == deduce.Mine, Steps: c.cause[cell].steps()}
	proof.Name = slices.MaxFunc(proof.Steps, func(a, b Step) int { return a.Name.rank() - b.Name.rank() }).Name
	return proof, true
}
