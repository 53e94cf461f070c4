package review

import (
	"cmp"
	"image"
	"slices"
	"time"

	"minesweeper/internal/solve/pattern"
)

// MarkKind is why a move is worth a look.
type MarkKind uint8

// The kinds of mark.
const (
	Hesitation MarkKind = iota
	Forced              // a guess where no cell was provably safe, or an unavoidable 50/50
	Needless            // any other guess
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

	Unavoidable bool // the move took a 50/50 that could never be resolved

	proof pattern.Proof // of the move, or that it was wrong
	loss  Judgement     // of the fatal move
}

// markOf describes a move. One with no guess can only be marked as a hesitation.
func markOf(move pattern.Move) Mark {
	mark := Mark{Moment: Moment{move.Event, move.Time}, Cell: move.Cell, Pause: move.Pause, proof: move.Proof}
	if move.Missed != nil {
		mark.proof = *move.Missed
	}
	if len(move.Gambles) == 0 {
		return mark
	}
	first := move.Gambles[0]
	mark.Kind, mark.Cell, mark.Unavoidable = Needless, first.Cell, first.Unavoidable
	if first.Forced || first.Unavoidable {
		mark.Kind = Forced
	}
	for _, g := range move.Gambles {
		mark.Risk += (1 - mark.Risk) * g.Risk
	}
	return mark
}

// WithMark gives a copy of the report that marks the first move from a time on, and that mark's
// index, which is -1 if there is no such move.
func (r *Report) WithMark(at time.Duration) (*Report, int) {
	i, _ := slices.BinarySearchFunc(r.Moves, at, func(m pattern.Move, at time.Duration) int { return cmp.Compare(m.Time, at) })
	if i == len(r.Moves) {
		return r, -1
	}
	marked := *r
	index, found := slices.BinarySearchFunc(r.Marks, r.Moves[i].Event, func(m Mark, event int) int { return m.Event - event })
	if !found {
		marked.Marks = slices.Insert(slices.Clone(r.Marks), index, markOf(r.Moves[i]))
	}
	return &marked, index
}

// chooseMarks marks, of a game's moves from its first cell opened, the guesses, the hesitations
// and the fatal one.
func chooseMarks(moves []pattern.Move, judgement Judgement) (marks []Mark) {
	if len(moves) == 0 {
		return nil
	}
	byPause := make([]int, len(moves))
	for i := range byPause {
		byPause[i] = i
	}
	slices.SortStableFunc(byPause, func(a, b int) int { return cmp.Compare(moves[b].Pause, moves[a].Pause) })
	shortest := max(minHesitation, hesitationFactor*moves[byPause[len(moves)/2]].Pause)
	hesitations := 0
	for _, i := range byPause {
		mark := markOf(moves[i])
		if fatal := judgement.Fatal; fatal != nil && i == len(moves)-1 {
			mark.Kind, mark.Cell, mark.Risk, mark.Unavoidable, mark.loss = FatalMove, fatal.Cell, fatal.Risk, fatal.Unavoidable, judgement
		}
		if mark.Kind == Hesitation {
			if hesitations++; hesitations > maxHesitations || mark.Pause < shortest {
				continue
			}
		}
		marks = append(marks, mark)
	}
	slices.SortFunc(marks, func(a, b Mark) int { return cmp.Compare(a.Event, b.Event) })
	return marks
}
