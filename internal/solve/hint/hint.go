// Package hint finds the simplest deduction in a position, and words it. A flag counts as a known
// mine only where the numbers prove it one.
package hint

import (
	"context"
	"image"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/autoplay"
	"minesweeper/minefield"
)

// Kind is the reason that a hint gives.
type Kind uint8

// The kinds. Up to WrongFlag they are proofs; the others have only a Guess and its Risk.
const (
	OneNumber  Kind = iota
	TwoNumbers      // that share cells
	Chain           // of three numbers or more
	Count           // of the mines left, with any numbers
	WrongFlag       // a flag stands on a cell that is proved safe
	Guess           // no cell is provably safe
	FirstClick      // no cell is open yet
	TooHard         // the budget ran out, and Risk is an estimate
	Unproved        // from [Prove] only: the cell could be either
)

// IsProof reports whether hints of this kind prove something, as opposed to offering a guess.
func (k Kind) IsProof() bool { return k <= WrongFlag }

// Hint is one step of advice. Its lists run row by row.
type Hint struct {
	Kind Kind

	Numbers    []image.Point // the fewest open cells that prove the rest
	Safe       []image.Point // cells to open
	Mines      []image.Point // mines to flag
	WrongFlags []image.Point // flags to take off

	Guess image.Point
	Risk  float64

	message locale.Message
}

// Message gives the sentence that explains the hint.
func (h Hint) Message() locale.Message { return h.message }

// Find gives the next step for a player of these rules: a flag that is provably wrong, or else the
// simplest deduction, or else the best guess. It points out a mine only where that is simpler than
// any safe cell and may lead to one, or when nothing but mines is left.
//
// Like the other functions here, it fails only with [solve.ErrImpossible] or the context's error.
func Find(ctx context.Context, view minefield.View, rules minefield.Rules, budget solve.Budget) (Hint, error) {
	a, err := newAdviser(ctx, view, budget)
	if err != nil {
		return Hint{}, err
	}
	safe, mines := a.odds.Safe, a.minesWorthFlagging()
	// One more flag might be refused, or be the last and lose the game.
	flagsAreRisky := (rules.LimitFlags || rules.LastFlagEnds) && a.hasDoubtfulFlag()
	if slices.ContainsFunc(safe, a.isFlagged) {
		safe, mines = slices.DeleteFunc(slices.Clone(safe), func(p image.Point) bool { return !a.isFlagged(p) }), nil
	} else if rules.NoFlags || flagsAreRisky {
		mines = nil
	}
	h, err := a.explain(safe, mines)
	if flagsAreRisky {
		h.Mines = nil
	}
	return h, err
}

// SafeCell gives the simplest proof of some safe cell, or the best guess if there is none.
func SafeCell(ctx context.Context, view minefield.View, budget solve.Budget) (Hint, error) {
	a, err := newAdviser(ctx, view, budget)
	if err != nil {
		return Hint{}, err
	}
	return a.explain(a.odds.Safe, nil)
}

// Prove gives the simplest proof that a covered cell is a mine, or that it is safe and any
// flag on it wrong.
func Prove(ctx context.Context, view minefield.View, cell image.Point, budget solve.Budget) (Hint, error) {
	a, err := newAdviser(ctx, view, budget)
	if err != nil {
		return Hint{}, err
	}
	switch cells := []image.Point{cell}; {
	case a.odds.IsMine(cell):
		a.view.Cells = slices.Clone(view.Cells) // a flag on the cell must not prove itself
		a.view.Cells[cell.Y*view.Size.X+cell.X] = minefield.Covered
		return a.explain(nil, cells)
	case a.odds.IsSafe(cell):
		return a.explain(cells, nil)
	case a.odds.Exact:
		return a.guessAt(Unproved, cell), nil
	default:
		return a.guessAt(TooHard, cell), nil
	}
}

// adviser holds one position and its odds.
type adviser struct {
	ctx    context.Context
	view   minefield.View
	odds   *solve.Odds
	budget solve.Budget
}

func newAdviser(ctx context.Context, view minefield.View, budget solve.Budget) (adviser, error) {
	odds, err := solve.Solve(ctx, view, budget)
	return adviser{ctx, view, odds, budget}, err
}

func (a adviser) isFlagged(p image.Point) bool { return a.view.At(p) == minefield.Flagged }

func (a adviser) hasDoubtfulFlag() bool {
	for i, c := range a.view.Cells {
		if c == minefield.Flagged && a.odds.Risk[i] < 1 {
			return true
		}
	}
	return false
}

// minesWorthFlagging lists the proved mines that lack a flag, if they lie near cells still to be
// opened or are all that is left. One deep in cleared ground would teach nothing.
func (a adviser) minesWorthFlagging() []image.Point {
	onlyMinesLeft := len(a.odds.Safe) == 0 && len(a.odds.Mines) == a.view.Mines
	if len(a.odds.Safe) == 0 && !onlyMinesLeft {
		return nil
	}
	isUseful := func(number image.Point) bool {
		return a.view.At(number).IsOpen() &&
			a.anyAround(number, func(p image.Point) bool { return !a.view.At(p).IsOpen() && !a.odds.IsMine(p) })
	}
	return slices.DeleteFunc(slices.Clone(a.odds.Mines), func(p image.Point) bool {
		return a.isFlagged(p) || !onlyMinesLeft && !a.anyAround(p, isUseful)
	})
}

func (a adviser) anyAround(p image.Point, is func(image.Point) bool) bool {
	for y := max(p.Y-1, 0); y < min(p.Y+2, a.view.Size.Y); y++ {
		for x := max(p.X-1, 0); x < min(p.X+2, a.view.Size.X); x++ {
			if is(image.Pt(x, y)) {
				return true
			}
		}
	}
	return false
}

// explain proves one of these safe cells or mines. Failing that, it guesses.
func (a adviser) explain(safe, mines []image.Point) (Hint, error) {
	if len(safe)+len(mines) > 0 {
		p := newProver(a)
		if found, ok := p.simplest(safe, mines); ok {
			return p.word(found), a.ctx.Err()
		}
	}
	cell, _, err := autoplay.Best(a.ctx, a.view, a.budget)
	switch {
	case err != nil:
		return Hint{}, err
	case !slices.ContainsFunc(a.view.Cells, minefield.Cell.IsOpen):
		return Hint{Kind: FirstClick, Guess: cell, message: locale.M("hint.first_click")}, nil
	case !a.odds.Exact || len(safe)+len(mines) > 0:
		return a.guessAt(TooHard, cell), nil
	default:
		return a.guessAt(Guess, cell), nil
	}
}
