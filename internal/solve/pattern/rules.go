package pattern

import (
	"image"
	"slices"

	"minesweeper/internal/solve/deduce"
)

// The effort of one step. A pair adds its pattern's rank, so that of two the simpler is chosen.
const (
	singleEffort = 10
	pairEffort   = 30
)

// covered lists the cells around a number that are not open, whether or not they are known.
func (p *Position) covered(number deduce.Cell) []deduce.Cell {
	cells := make([]deduce.Cell, 0, 8)
	for c := range p.board.Each(number, deduce.Everywhere) {
		if p.board.State(c) != deduce.Wall && !p.isOpen(c) {
			cells = append(cells, c)
		}
	}
	return cells
}

// takeAsKnown has an inference count on a mine.
func (c *closure) takeAsKnown(in *inference, mine deduce.Cell) {
	if at := c.board.Point(mine); !slices.Contains(recent(in.Known), at) {
		in.Known = append(in.Known, at)
		in.restOn(c.cause[mine])
	}
}

// single infers from one number. A number that has its mines rests on those alone, and one that
// needs all its cells on the safe ones alone, which keeps proofs short.
func (c *closure) single(rule Rule, number deduce.Cell) *inference {
	in := &inference{Step: Step{Rule: rule, Name: Single, Numbers: c.points(number)}, effort: singleEffort}
	hasItsMines := rule == Satisfied
	for _, cell := range c.covered(number) {
		switch state := c.board.State(cell); {
		case state == deduce.Mine && (hasItsMines || c.cause[cell] == nil):
			c.takeAsKnown(in, cell)
		case rule == Satisfied:
			in.Safe = append(in.Safe, c.board.Point(cell))
		case state == deduce.Safe && !hasItsMines:
			in.restOn(c.cause[cell])
		case rule == Full:
			in.Mines = append(in.Mines, c.board.Point(cell))
		}
	}
	return in
}

// pair infers from two numbers, if the first needs more mines than the second by as many as it has
// cells of its own. It gives nil if not.
func (c *closure) pair(more, fewer deduce.Cell) *inference {
	excess, own := c.need(more)-c.need(fewer), c.board.UnknownApart(more, fewer)
	if excess != own || excess == 0 && c.board.UnknownApart(fewer, more) == 0 {
		return nil
	}
	in := &inference{Step: Step{Rule: Pair, Numbers: c.points(more, fewer)}}
	var shared []image.Point
	for _, cell := range c.covered(more) {
		switch at, state := c.board.Point(cell), c.board.State(cell); {
		case state == deduce.Mine:
			c.takeAsKnown(in, cell)
		case state == deduce.Safe:
			in.restOn(c.cause[cell])
		case apart(at, in.Numbers[1]) == 1:
			shared = append(shared, at)
		default:
			in.Mines = append(in.Mines, at)
		}
	}
	for _, cell := range c.covered(fewer) {
		if at := c.board.Point(cell); c.board.State(cell) == deduce.Mine {
			c.takeAsKnown(in, cell)
		} else if apart(at, in.Numbers[0]) > 1 {
			in.Safe = append(in.Safe, at)
		}
	}
	in.Name = c.nameOf(in.Step, shared, excess == 0)
	in.effort += pairEffort + in.Name.rank()
	return in
}

// nameOf names a pair. Single numbers are stuck, so the two share at least two cells, and if just
// two, the second number needs one mine.
func (c *closure) nameOf(s Step, shared []image.Point, needAlike bool) Name {
	flanking := apart(shared[0], shared[1]) > 1
	switch {
	case len(shared) > 2, flanking && !needAlike:
		return Triangle
	case flanking, needAlike && apart(s.Numbers[0], s.Numbers[1]) > 1:
		return Hole
	case len(s.Known) > 0:
		return Reduction
	case needAlike:
		return OneOne
	default:
		return c.wallName(s.Numbers[1], s.Numbers[0])
	}
}

// wallName tells a 1-2 from the longer patterns that begin with it along a straight wall.
func (c *closure) wallName(one, two image.Point) Name {
	along := two.Sub(one)
	shows := func(at image.Point, value int) bool {
		n := c.board.At(at)
		return int(c.shown[n]) == value && c.need(n) == value && (value == 1 || c.room(n) == 3)
	}
	third := two.Add(along)
	switch {
	case along.X*along.X+along.Y*along.Y != 1 || !shows(two, 2):
		return OneTwo
	case shows(third, 1):
		return OneTwoOne
	case shows(third, 2) && shows(third.Add(along), 1):
		return OneTwoTwoOne
	default:
		return OneTwo
	}
}
