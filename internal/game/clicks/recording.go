package clicks

import (
	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// Recording plays the solution on its layout with the mouse. It takes no time, as it is a count and not a game.
func (s Solution) Recording(layout *minefield.Layout) *replay.Recording {
	rec := replay.OfBoard(layout, nil, edition.DefaultRuleSet())
	for _, move := range s.Moves {
		down, up, at := input.LeftDown, input.LeftUp, rec.Centre(move.Cell)
		switch move.Action {
		case minefield.Flag:
			down, up = input.RightDown, input.RightUp
		case minefield.Chord:
			down, up = input.MiddleDown, input.MiddleUp
		}
		rec.Events = append(rec.Events, input.Event{Kind: down, Pos: at}, input.Event{Kind: up, Pos: at})
	}
	return rec
}
