// Package hint finds the next step in a position, and words it for a beginner: the pattern, the
// reason, and what to do.
package hint

import (
	"context"
	"image"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/autoplay"
	"minesweeper/internal/solve/pattern"
	"minesweeper/minefield"
)

// Kind is what a hint offers.
type Kind uint8

// The kinds. Up to WrongFlag they are proofs; the others have a Guess.
const (
	Proved     Kind = iota
	WrongFlag       // a flag stands on a cell that is proved safe
	Guess           // no cell is provably safe
	FirstClick      // no cell is open yet
	TooHard         // the budget ran out, and the risk is an estimate
	Unproved        // from [Prove] only: the cell could be either
)

// IsProof reports whether hints of this kind prove something, as opposed to offering a guess.
func (k Kind) IsProof() bool { return k <= WrongFlag }

// Hint is one piece of advice.
type Hint struct {
	Kind Kind
	Name pattern.Name
	// Page is the hint at a glance: all that it proves, with the numbers and words of its hardest step.
	Page
	Pages []Page // the hint one step at a time
}

// Player is who a hint is for.
type Player struct {
	Rules minefield.Rules
	Near  image.Point   // the last move
	Known []image.Point // provable mines that the player keeps in mind
}

// Find gives a player's next step: a flag that is provably wrong, or else the simplest proof of a
// safe cell, or of a mine when nothing else is left, or else the best guess.
//
// Like the other functions here, it fails only with [solve.ErrImpossible] or the context's error.
func Find(ctx context.Context, view minefield.View, player Player, budget solve.Budget) (Hint, error) {
	a, err := newAdviser(ctx, view, budget)
	if err != nil {
		return Hint{}, err
	}
	// One more flag might be refused, or be the last and lose the game.
	flagsAreRisky := (player.Rules.LimitFlags || player.Rules.LastFlagEnds) && a.hasDoubtfulFlag()
	style := Style{NoFlags: player.Rules.NoFlags || flagsAreRisky}
	goals, known := a.odds.Safe, pattern.ProvedFlags(view, a.odds)
	switch onlyMinesLeft := len(goals) == 0 && len(a.odds.Mines) == view.Mines; {
	case slices.ContainsFunc(goals, a.isFlagged):
		goals = slices.DeleteFunc(slices.Clone(goals), func(p image.Point) bool { return !a.isFlagged(p) })
	case onlyMinesLeft && !style.NoFlags:
		goals, player.Known = slices.DeleteFunc(slices.Clone(a.odds.Mines), a.isFlagged), nil
	}
	if len(goals) == 0 {
		return a.bestGuess()
	}
	proof := pattern.Of(view, slices.Concat(known, player.Known)).Simplest(ctx, goals, player.Near, budget)
	if !proof.Name.Proves() {
		a.odds.Exact = false
		return a.bestGuess()
	}
	return Of(view, proof, style), ctx.Err()
}

// Prove gives the simplest proof that a covered cell is a mine, or that it is safe and any flag on
// it wrong.
func Prove(ctx context.Context, view minefield.View, cell image.Point, budget solve.Budget) (Hint, error) {
	proof, err := pattern.Classify(ctx, view, cell, budget)
	if err != nil || proof.Name.Proves() {
		return Of(view, proof, Style{}), err
	}
	a, err := newAdviser(ctx, view, budget)
	switch {
	case err != nil:
		return Hint{}, err
	case proof.Name == "":
		return guessAt(TooHard, cell, locale.M("hint.too_hard", a.percent(cell))), nil
	default:
		return guessAt(Unproved, cell, locale.M("hint.unproved", a.percent(cell))), nil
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

func (a adviser) percent(p image.Point) float64 { return locale.Percent(a.odds.RiskAt(p)) }

func (a adviser) hasDoubtfulFlag() bool {
	for i, c := range a.view.Cells {
		if c == minefield.Flagged && a.odds.Risk[i] < 1 {
			return true
		}
	}
	return false
}

func (a adviser) bestGuess() (Hint, error) {
	advice, err := autoplay.Advise(a.ctx, a.view, a.budget)
	best := advice.Best
	switch {
	case err != nil:
		return Hint{}, err
	case !advice.HasBest:
		page := Page{message: locale.M("hint.nothing_left")}
		return Hint{Kind: Guess, Page: page, Pages: []Page{page}}, nil
	case !slices.ContainsFunc(a.view.Cells, minefield.Cell.IsOpen):
		return guessAt(FirstClick, best, locale.M("hint.first_click")), nil
	case !a.odds.Exact:
		return guessAt(TooHard, best, locale.M("hint.too_hard", a.percent(best))), nil
	}
	h := guessAt(Guess, best, locale.M("hint.guess", a.percent(best)))
	if slices.Contains(advice.TossUps, best) {
		h.Name, h.Shared, h.message = pattern.FiftyFifty, pattern.TossUp(a.ctx, a.view, best, a.budget), locale.Then(locale.M("hint.never_told"), locale.M("hint.toss_up"))
	}
	if a.isFlagged(best) {
		h.message = locale.Then(h.message, locale.M("hint.unflag_first"))
	}
	if advice.Searched {
		h.message = locale.Then(h.message, locale.M("hint.win_chance", locale.Percent(advice.WinChance)))
	}
	h.Pages = []Page{h.Page}
	return h, a.ctx.Err()
}

// OfTossUp shows the cells of a 50/50 that could never be resolved.
func OfTossUp(cells []image.Point) Hint {
	page := Page{Shared: cells, message: locale.M("hint.never_told")}
	return Hint{Kind: Guess, Name: pattern.FiftyFifty, Page: page, Pages: []Page{page}}
}

func guessAt(kind Kind, cell image.Point, message locale.Message) Hint {
	page := Page{Guess: []image.Point{cell}, message: message}
	return Hint{Kind: kind, Name: pattern.Guess, Page: page, Pages: []Page{page}}
}
