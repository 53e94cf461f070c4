package drill

import (
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
)

// Name is a drill: one of those below, or the name of a pattern. Progress is stored by it.
type Name string

// The drills that are not of one pattern.
const (
	Mix      Name = "mix"       // of the patterns that prove something
	Stretch  Name = "stretch"   // some moves in a row, against a ghost
	NextMove Name = "next_move" // on a whole board
	LastCell Name = "last_cell"
	Patch    Name = "patch" // in the fewest clicks
)

// Names lists the drills.
func Names() []Name {
	names := []Name{Stretch, NextMove, LastCell, Patch, Mix}
	for _, name := range pattern.Names() {
		names = append(names, Name(name))
	}
	return names
}

// Mixed lists the patterns of [Mix].
func Mixed() []pattern.Name {
	return slices.DeleteFunc(pattern.Names(), func(name pattern.Name) bool { return !name.Proves() })
}

// IsPattern reports whether the drill is of one pattern.
func (n Name) IsPattern() bool { return pattern.Name(n).Family() != pattern.Unjudged }

// IsWhole reports whether the drill is played on a whole board, and not on a small position.
func (n Name) IsWhole() bool { return n == Stretch || n == NextMove || n == LastCell }

// Title gives the drill's name for a player.
func (n Name) Title() locale.Message {
	if n.IsPattern() {
		return pattern.Name(n).Title()
	}
	return locale.M("drill." + string(n))
}

// Ask says what to do in the drill's positions, and gives no deduction away.
func (n Name) Ask() locale.Message {
	switch {
	case n == Name(pattern.Guess):
		return locale.M("task.guess")
	case n == Name(pattern.FiftyFifty):
		return locale.M("task.toss_up")
	case n == Mix, n.IsPattern():
		return locale.M("task.any")
	default:
		return locale.M("asked." + string(n))
	}
}
