// Package argument turns a proof into steps that a player can check by eye, each on the board as the
// steps before have left it. docs/teaching.md explains the method.
package argument

import (
	"image"
	"slices"

	"minesweeper/internal/sys/grid"
)

// Rule is the kind of reasoning in a step.
type Rule uint8

// The rules. The first two are sums over a target and the numbers that share cells with it. With no
// such number they are the rules of a single one, and with one the rule of a pair.
const (
	Filled Rule = iota // the shared cells hold all the target's mines, so its other cells are safe
	Short              // they hold so few that its other cells are mines
	Case               // the opposite of a cell leads to a sum that fails
)

// Group is the unknown cells of a number, or those of the whole board.
type Group struct {
	Number    image.Point
	IsCounter bool
	Need      int // the mines among them
	Size      int

	// Of a giver: the cells that it shares with the target, and the least mines there, or for [Short] the most.
	Shared []image.Point
	Bound  int
}

// Step is one deduction.
type Step struct {
	Rule   Rule
	Target Group
	Givers []Group // no two share a cell of the target

	Safe, Mines []image.Point
	Fails       bool   // the sum cannot be met, so what was supposed is wrong
	Then        []Step // of a [Case]
}

// Numbers lists the open cells that a sum reads.
func (s Step) Numbers() (numbers []image.Point) {
	if !s.Target.IsCounter {
		numbers = append(numbers, s.Target.Number)
	}
	for _, g := range s.Givers {
		numbers = append(numbers, g.Number)
	}
	return numbers
}

// Shared lists the cells that the givers share with the target.
func (s Step) Shared() (cells []image.Point) {
	for _, g := range s.Givers {
		cells = append(cells, g.Shared...)
	}
	return cells
}

// Counts reports whether a step, or any within it, reads the mines left.
func (s Step) Counts() bool { return s.Target.IsCounter || slices.ContainsFunc(s.Then, Step.Counts) }

func (s Step) settles(cell image.Point) bool {
	return slices.Contains(s.Safe, cell) || slices.Contains(s.Mines, cell)
}

func (g Group) holds(cell image.Point) bool {
	return g.IsCounter || cell.In(grid.One(g.Number).Inset(-1))
}

// quota gives how many of a group's cells are what a rule counts: mines for [Filled], and else safe.
func (g Group) quota(rule Rule) int {
	if rule == Filled {
		return g.Need
	}
	return g.Size - g.Need
}

// gives is how much of the target's quota a giver is sure to have in the cells that they share.
func (g Group) gives(rule Rule) int { return min(g.quota(rule)-(g.Size-len(g.Shared)), len(g.Shared)) }

func (b *Board) giver(rule Rule, target Group, number image.Point) Group {
	g := b.count(Group{Number: number})
	g.Shared = slices.DeleteFunc(b.cells(g), func(cell image.Point) bool { return !target.holds(cell) })
	g.Bound = g.Need
	if rule == Filled {
		g.Bound = g.gives(rule)
	}
	return g
}

// sum gives what a target and some numbers show, if they show anything.
func (b *Board) sum(rule Rule, target Group, numbers ...image.Point) (s Step, ok bool) {
	s = Step{Rule: rule, Target: b.count(target)}
	given, shared := 0, map[image.Point]bool{}
	for _, number := range numbers {
		g := b.giver(rule, target, number)
		if g.gives(rule) <= 0 {
			continue
		}
		for _, cell := range g.Shared {
			if shared[cell] {
				return s, false
			}
			shared[cell] = true
		}
		s.Givers, given = append(s.Givers, g), given+g.gives(rule)
	}
	if quota := s.Target.quota(rule); given != quota {
		s.Fails = given > quota
		return s, s.Fails
	}
	rest := slices.DeleteFunc(b.cells(target), func(cell image.Point) bool { return shared[cell] })
	var beyond []image.Point
	for _, g := range s.Givers {
		for _, cell := range b.cells(g) {
			if !target.holds(cell) && !slices.Contains(beyond, cell) {
				beyond = append(beyond, cell)
			}
		}
	}
	s.Safe, s.Mines = rest, beyond
	if rule == Short {
		s.Safe, s.Mines = beyond, rest
	}
	return s, len(rest)+len(beyond) > 0
}

// usual turns a pair round if that gives its usual form, which is [Filled] only if it finds no mine
// and does not fail.
func (b *Board) usual(s Step) Step {
	if len(s.Givers) != 1 || s.Target.IsCounter || (s.Rule == Filled) == (len(s.Mines) == 0 && !s.Fails) {
		return s
	}
	if turned, ok := b.sum(Filled+Short-s.Rule, s.Givers[0], s.Target.Number); ok && len(turned.Givers) == 1 {
		return turned
	}
	return s
}

// Read gives the next thing that one number shows, or two that make a pair with the one that needs
// more first.
func (b *Board) Read(numbers ...image.Point) (Step, bool) {
	for _, number := range numbers {
		for _, rule := range [...]Rule{Filled, Short} {
			if s, ok := b.sum(rule, Group{Number: number}); ok {
				return s, true
			}
		}
	}
	s, ok := b.sum(Short, Group{Number: numbers[0]}, numbers[1:]...)
	return b.usual(s), ok
}
