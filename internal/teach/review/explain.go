package review

import (
	"context"
	"image"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/teach/hint"
	"minesweeper/minefield"
)

// Explanation is what to draw on the position of a highlight, and what to say of it.
type Explanation struct {
	// Safe is every provably safe cell, row by row, where the move passed them over for a guess.
	Safe []image.Point
	// Hint proves the move right or wrong. For a guess it shows the 50/50, or else the nearest safe
	// cell, or else the best guess.
	Hint hint.Hint

	lead locale.Message // introduces a hint that is about another cell
}

// Explain works out what the player could have known at a highlight. The view is that of the game
// just before the highlight's event. It fails only if ctx is done.
func Explain(ctx context.Context, view minefield.View, highlight Highlight) (e Explanation, err error) {
	const budget = solve.WindowBudget
	switch verdict := highlight.loss.Verdict; {
	case highlight.Unavoidable:
		e.Hint = hint.OfTossUp(pattern.TossUp(ctx, view, highlight.Cell, budget))
	case verdict == WrongFlag:
		e.Hint, err = hint.Prove(ctx, view, highlight.loss.Fatal.flag, budget)
	case len(highlight.proof.Steps) > 0:
		e.Hint = hint.Of(view, highlight.proof, hint.Style{})
	case verdict == CertainMine:
		e.Hint, err = hint.Prove(ctx, view, highlight.Cell, budget)
	case highlight.Kind == Hesitation && !view.At(highlight.proof.Cell).IsOpen():
		e.Hint, err = hint.Prove(ctx, view, highlight.proof.Cell, budget)
	default:
		return alternative(ctx, view, highlight.Cell)
	}
	return e, err
}

// alternative gives what could have been done instead of a guess.
func alternative(ctx context.Context, view minefield.View, guessed image.Point) (Explanation, error) {
	odds, err := solve.Solve(ctx, view, solve.WindowBudget)
	if err != nil {
		return Explanation{}, err
	}
	e := Explanation{Safe: odds.Safe}
	if e.Hint, err = hint.Find(ctx, view, hint.Player{Near: guessed}, solve.WindowBudget); e.Hint.Kind.IsProof() {
		e.lead = locale.M("review.instead")
	}
	return e, err
}

// Messages words the explanation.
func (e Explanation) Messages() (messages []locale.Message) {
	if e.lead.ID != "" {
		messages = append(messages, e.lead)
	}
	if messages = append(messages, e.Hint.Message()); len(e.Safe) > len(e.Hint.Safe)+len(e.Hint.WrongFlags) {
		messages = append(messages, locale.M("review.all_safe"))
	}
	if len(e.Hint.Pages) > 1 {
		messages = append(messages, locale.M("review.steps"))
	}
	return messages
}
