// Package coach finds where a player's time goes. Each game is boiled down once to a few sums, which
// the history keeps, and any set of games is then weighed from those alone. docs/teaching.md explains
// the method.
package coach

import (
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/teach/drill"
)

// Kind is a kind of move. Every millisecond of a win goes to one.
type Kind uint8

// The kinds. Stored sums hold their values.
const (
	Next    Kind = iota // beside the move before
	Near                // up to 3.2 cells from it
	Far                 // further
	Pattern             // it took more than single numbers
	Guess
	Last   // it ended the game, far from the move before
	Idle   // a click that changed nothing
	Boards // no move: what the boards' 3BV explains of a difference

	kinds = int(Boards)
)

// String gives the kind's name in JSON.
func (k Kind) String() string {
	return [...]string{"next", "near", "far", "pattern", "guess", "last_cell", "wasted", "boards"}[k]
}

// Title gives the kind's name for a player.
func (k Kind) Title() locale.Message { return locale.M("kind." + k.String()) }

// Meaning says which moves are of the kind.
func (k Kind) Meaning() locale.Message { return locale.M("meaning." + k.String()) }

// Cause is a habit that costs time: one of those below, or the name of a pattern.
type Cause string

// The causes that are not patterns.
const (
	Travel   Cause = "travel"         // reaching a cell that is not next to the last
	Wasted   Cause = "wasted_clicks"  // clicks that changed nothing, and flags that did not stay
	Surplus  Cause = "surplus_clicks" // clicks that worked, but that the board did not need
	Returned Cause = "coming_back"    // to a spot that was solvable when it was left
	LastCell Cause = "last_cell"      // the hunt for it

	// The two measured parts of Surplus, which only moments have.
	spareOpen Cause = "spare_open"
	spareFlag Cause = "spare_flag"
)

// causes lists them all. Stored sums hold indexes into it, so it may only grow at its end.
func causes() []Cause {
	return []Cause{
		Travel, Wasted, Surplus, Returned,
		"one", "1-1", "1-2", "1-2-1", "1-2-2-1", "reduction", "hole", "triangle", "chain", "count", "50-50", "guess",
		LastCell, spareOpen, spareFlag,
	}
}

// Pattern gives the pattern that the cause is, if it is one.
func (c Cause) Pattern() (pattern.Name, bool) {
	return pattern.Name(c), pattern.Name(c).Family() != pattern.Unjudged
}

// Title gives the cause's name for a player.
func (c Cause) Title() locale.Message {
	if name, is := c.Pattern(); is {
		return name.Title()
	}
	return locale.M("cost." + string(c))
}

// Remedy gives one sentence on what to do about the cause.
func (c Cause) Remedy() locale.Message { return locale.M("remedy." + string(c)) }

// Drill gives the drill that trains the cause.
func (c Cause) Drill() drill.Name {
	switch c {
	case Travel, Returned:
		return drill.NextMove
	case Wasted, Surplus:
		return drill.Patch
	case LastCell:
		return drill.LastCell
	default:
		return drill.Name(c)
	}
}
