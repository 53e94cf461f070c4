package review

import (
	"cmp"
	"image"
	"slices"
	"time"

	"minesweeper/internal/solve/pattern"
)

// HighlightKind is why a move is worth a look.
type HighlightKind uint8

// The kinds of highlight.
const (
	Hesitation HighlightKind = iota
	Forced                   // a guess where no cell was provably safe, or an unavoidable 50/50
	Needless                 // any other guess
	FatalMove
)

// A hesitation is one of the few longest pauses, if it stands out from the player's own pace.
const (
	maxHesitations   = 5
	minHesitation    = 500 * time.Millisecond
	hesitationFactor = 2 // times the median pause
)

// Highlight is a move to show on the seek bar. The position that it is about is the one just before
// its event.
type Highlight struct {
	Moment
	Kind  HighlightKind
	Cell  image.Point
	Risk  float64       // of a guess, which for a chord is that of all its cells, or as in [Fatal]
	Pause time.Duration // since the move before

	Unavoidable bool // the move took a 50/50 that could never be resolved

	proof pattern.Proof // of the move, or that it was wrong
	loss  Judgement     // of the fatal move
}

// highlightOf describes a move. One with no guess can only be highlighted as a hesitation.
func highlightOf(move pattern.Move) Highlight {
	highlight := Highlight{Moment: Moment{move.Event, move.Time}, Cell: move.Cell, Pause: move.Pause, proof: move.Proof}
	if move.Missed != nil {
		highlight.proof = *move.Missed
	}
	if len(move.Gambles) == 0 {
		return highlight
	}
	first := move.Gambles[0]
	highlight.Kind, highlight.Cell, highlight.Unavoidable = Needless, first.Cell, first.Unavoidable
	if first.Forced || first.Unavoidable {
		highlight.Kind = Forced
	}
	for _, g := range move.Gambles {
		highlight.Risk += (1 - highlight.Risk) * g.Risk
	}
	return highlight
}

// WithHighlight gives a copy of the report that highlights the first move from a time on, and its
// index, which is -1 if there is no such move.
func (r *Report) WithHighlight(at time.Duration) (*Report, int) {
	i, _ := slices.BinarySearchFunc(r.Moves, at, func(m pattern.Move, at time.Duration) int { return cmp.Compare(m.Time, at) })
	if i == len(r.Moves) {
		return r, -1
	}
	highlighted := *r
	index, found := slices.BinarySearchFunc(r.Highlights, r.Moves[i].Event, func(m Highlight, event int) int { return m.Event - event })
	if !found {
		highlighted.Highlights = slices.Insert(slices.Clone(r.Highlights), index, highlightOf(r.Moves[i]))
	}
	return &highlighted, index
}

// chooseHighlights gives, of a game's moves from its first cell opened, the guesses, the hesitations
// and the fatal one.
func chooseHighlights(moves []pattern.Move, judgement Judgement) (highlights []Highlight) {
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
		highlight := highlightOf(moves[i])
		if fatal := judgement.Fatal; fatal != nil && i == len(moves)-1 {
			highlight.Kind, highlight.Cell, highlight.loss = FatalMove, fatal.Cell, judgement
			highlight.Risk, highlight.Unavoidable = fatal.Risk, fatal.Unavoidable
		}
		if highlight.Kind == Hesitation {
			hesitations++
			if hesitations > maxHesitations || highlight.Pause < shortest {
				continue
			}
		}
		highlights = append(highlights, highlight)
	}
	slices.SortFunc(highlights, func(a, b Highlight) int { return cmp.Compare(a.Event, b.Event) })
	return highlights
}
