package review

import (
	"cmp"
	"image"
	"slices"
	"time"
)

// MarkKind is why a move is worth a look.
type MarkKind uint8

// The kinds of mark.
const (
	Hesitation MarkKind = iota
	Forced              // a guess where no cell was provably safe
	Needless            // a guess where one was
	FatalMove
)

// A hesitation is one of the few longest pauses, if it stands out from the player's own pace.
const (
	maxHesitations   = 5
	minHesitation    = 500 * time.Millisecond
	hesitationFactor = 2 // times the median pause
)

// Mark is a move to show on the seek bar. The position that it is about is the one just before
// its event.
type Mark struct {
	Moment
	Kind  MarkKind
	Cell  image.Point
	Risk  float64       // of a guess, which for a chord is that of all its cells, or as in [Fatal]
	Pause time.Duration // since the move before

	loss Judgement // of the fatal move
}

// markOf describes a move. One with no guess can only be marked as a hesitation.
func markOf(at Moment, cell image.Point, guesses []Guess) Mark {
	if len(guesses) == 0 {
		return Mark{Moment: at, Kind: Hesitation, Cell: cell}
	}
	mark := Mark{Moment: at, Kind: Needless, Cell: guesses[0].Cell, Risk: 1 - survival(guesses)}
	if guesses[0].Forced {
		mark.Kind = Forced
	}
	return mark
}

// chooseMarks keeps, of a game's moves, the guesses, the hesitations and the fatal one.
func chooseMarks(moves []Mark, judgement Judgement) []Mark {
	if len(moves) == 0 {
		return nil
	}
	if fatal := judgement.Fatal; fatal != nil {
		last := &moves[len(moves)-1]
		last.Kind, last.Cell, last.Risk, last.loss = FatalMove, fatal.Cell, fatal.Risk, judgement
	}
	slices.SortStableFunc(moves, func(a, b Mark) int { return cmp.Compare(b.Pause, a.Pause) })
	shortest := max(minHesitation, hesitationFactor*moves[len(moves)/2].Pause)
	var marks []Mark
	hesitations := 0
	for _, m := range moves {
		if m.Kind == Hesitation {
			if hesitations++; hesitations > maxHesitations || m.Pause < shortest {
				continue
			}
		}
		marks = append(marks, m)
	}
	slices.SortFunc(marks, func(a, b Mark) int { return cmp.Compare(a.Event, b.Event) })
	return marks
}
