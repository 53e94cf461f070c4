package play

import (
	"slices"

	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// Waste is a click that counts but did no good. Its cell may be off the board.
type Waste struct {
	Event int // its index in the recording
	minefield.Move
}

// Wasted lists a game's wasted clicks in order: those that changed nothing, a flag that was wrong,
// taken off or put back, and the left click that hit a mine.
func Wasted(rec *replay.Recording) []Waste {
	var wasted []Waste
	for r := NewRound(rec); !r.Done(); {
		before, opens, flagged := r.Mouse.Clicks(r.Game), r.effort.opens, len(r.effort.flagged)
		move, _ := r.Step()
		after := r.Mouse.Clicks(r.Game)
		if after.Total() == 0 {
			wasted = wasted[:0]
		} else if after.Right < before.Right {
			wasted = withoutLastRight(wasted) // that press was the start of this chord
		}
		counted := after.Left > before.Left || after.Right > before.Right || after.Chord > before.Chord
		// The last layout judges a flag, which may have come before the mines were dealt.
		foundMine := len(r.effort.flagged) > flagged && rec.Layout() != nil && rec.Layout().Mine(move.Cell)
		if counted && r.effort.opens == opens && !foundMine {
			wasted = append(wasted, Waste{r.fed - 1, move})
		}
	}
	return wasted
}

func withoutLastRight(wasted []Waste) []Waste {
	for i, w := range slices.Backward(wasted) {
		if marks(w.Action) {
			return slices.Delete(wasted, i, i+1)
		}
	}
	return wasted
}
