// Package coach finds where a player's time goes. Each game is boiled down once to a few sums, which
// the history keeps, and any set of games is then ranked from those alone. docs/teaching.md explains
// the method.
package coach

import (
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
)

// Cause is something that costs time: one of those below, or the name of a pattern.
type Cause string

// The causes that are not patterns.
const (
	Travel   Cause = "travel"         // reaching a cell that is not next to the last
	Wasted   Cause = "wasted_clicks"  // clicks that changed nothing, and flags that did not stay
	Surplus  Cause = "surplus_clicks" // useful clicks above the fewest that clear the board
	Returned Cause = "coming_back"    // to a spot that was solvable when it was left
)

// causes lists them all. Stored sums hold indexes into it, so it may only grow at its end.
func causes() []Cause {
	return []Cause{
		Travel, Wasted, Surplus, Returned,
		"one", "1-1", "1-2", "1-2-1", "1-2-2-1", "reduction", "hole", "triangle", "chain", "count", "50-50", "guess",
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

// Advice gives one sentence on what to do about the cause.
func (c Cause) Advice() locale.Message { return locale.M("remedy." + string(c)) }
