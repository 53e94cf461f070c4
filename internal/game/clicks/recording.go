package clicks

import (
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// The pace of a solution's replay, slow enough to follow.
const (
	moveTime  = 600 * time.Millisecond
	pressTime = 120 * time.Millisecond
	glideStep = 20 * time.Millisecond
	// maxGlides is the most moves between which the pointer glides, which takes many events.
	maxGlides = 5000
)

// Recording plays the solution on its layout with the mouse, to be watched.
func (s Solution) Recording(layout *minefield.Layout) *replay.Recording {
	rec := replay.OfBoard(layout, nil, edition.DefaultRuleSet())
	rec.Practice = true // nobody played it, so it counts in no total
	for i, move := range s.Moves {
		at, to := time.Duration(i)*moveTime, rec.Centre(move.Cell)
		if i > 0 && len(s.Moves) <= maxGlides {
			const steps = int((moveTime - 2*pressTime) / glideStep)
			from := rec.Centre(s.Moves[i-1].Cell)
			for step := 1; step <= steps; step++ {
				rec.Events = append(rec.Events, input.Event{
					At: at - pressTime - time.Duration(steps-step)*glideStep, Pos: from.Add(to.Sub(from).Mul(step).Div(steps)),
				})
			}
		}
		down, up, pressed := input.LeftDown, input.LeftUp, max(at-pressTime, 0)
		switch move.Action {
		case minefield.Flag:
			down, up, pressed = input.RightDown, input.RightUp, at
		case minefield.Chord:
			down, up = input.MiddleDown, input.MiddleUp
		}
		rec.Events = append(rec.Events, input.Event{Kind: down, At: pressed, Pos: to}, input.Event{Kind: up, At: at, Pos: to})
		rec.Length = at
	}
	return rec
}
