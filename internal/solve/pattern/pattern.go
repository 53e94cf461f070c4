// Package pattern is the one classifier of deductions: it gives a cell or a move its family, its
// pattern and its proof. Hints, reviews, lessons, drills and the coach all use it.
// docs/teaching.md explains the method.
package pattern

import (
	"image"
	"slices"

	"minesweeper/internal/locale"
)

// Family is how much it takes to prove a cell. Each includes the means of those before it.
type Family uint8

// The families.
const (
	Unjudged Family = iota // the budget ran out
	One                    // single numbers
	Two                    // pairs of numbers
	More                   // three or more numbers at once
	Counted                // the number of mines left
	Guessed                // nothing
)

// String gives the family's name in JSON.
func (f Family) String() string { return [...]string{"", "one", "two", "more", "count", "guess"}[f] }

// Name is a pattern's name in JSON and in stored sums. It is empty where the budget ran out.
type Name string

// The patterns.
const (
	Single       Name = "one"
	OneOne       Name = "1-1"
	OneTwo       Name = "1-2"
	OneTwoOne    Name = "1-2-1"
	OneTwoTwoOne Name = "1-2-2-1"
	Reduction    Name = "reduction"
	Hole         Name = "hole"
	Triangle     Name = "triangle"
	Chain        Name = "chain"
	Count        Name = "count"
	FiftyFifty   Name = "50-50"
	Guess        Name = "guess"
)

// Names lists the patterns, the simplest first.
func Names() []Name {
	return []Name{Single, OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Reduction, Hole, Triangle, Chain, Count, FiftyFifty, Guess}
}

func (n Name) rank() int { return slices.Index(Names(), n) }

// Family gives the family that the pattern belongs to.
func (n Name) Family() Family {
	switch n {
	case Single:
		return One
	case OneOne, OneTwo, OneTwoOne, OneTwoTwoOne, Reduction, Hole, Triangle:
		return Two
	case Chain:
		return More
	case Count:
		return Counted
	case FiftyFifty, Guess:
		return Guessed
	default:
		return Unjudged
	}
}

// Proves reports whether the pattern is a deduction, and so neither a guess nor unjudged.
func (n Name) Proves() bool { return n.Family() != Unjudged && n.Family() != Guessed }

// Title gives the pattern's name for a player.
func (n Name) Title() locale.Message { return locale.M("pattern." + string(n)) }

// Proof is why a cell is safe or a mine.
type Proof struct {
	Name  Name // that of its hardest step
	Cell  image.Point
	Mine  bool
	Steps []Step // each rests only on known mines and earlier steps; a guess has none
}

// Numbers lists the open cells that the proof reads, in the order of its steps.
func (p Proof) Numbers() (numbers []image.Point) {
	seen := map[image.Point]bool{}
	for _, step := range p.Steps {
		for _, n := range step.Numbers {
			if !seen[n] {
				seen[n], numbers = true, append(numbers, n)
			}
		}
	}
	return numbers
}

// Rule is the kind of reasoning in a step.
type Rule uint8

// The rules.
const (
	Satisfied Rule = iota // a number has all its mines
	Full                  // a number needs every cell that is left to it
	Pair                  // the first number's own cells are mines, and the second's are safe
	Together              // three or more numbers leave one possibility
	Counting              // so do the numbers, if any, and the mines left
)

// Step is one deduction.
type Step struct {
	Rule Rule
	Name Name

	Numbers []image.Point
	Known   []image.Point // the mines known around them, or of a count, all that are known
	Left    int           // of a count: the mines not yet known

	Safe, Mines []image.Point
}
