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

	// guess takes the place of a hint's words where they would only repeat the verdict.
	guess locale.Message
}

// Explain works out what the player could have known at a highlight. The view is that of the game
// just before the highlight's event. It fails only if ctx is done.
func Explain(ctx context.Context, view minefield.View, highlight Highlight) (e Explanation, err error) {
	const budget = solve.WindowBudget
	switch verdict := highlight.loss.Verdict; {
	case highlight.Unavoidable:
		e.Hint = hint.OfTossUp(pattern.TossUp(ctx, view, highlight.Cell, budget))
		e.guess = locale.M("review.toss_up")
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
	e.Hint, err = hint.Find(ctx, view, hint.Player{Near: guessed}, solve.WindowBudget)
	switch h := e.Hint; {
	case h.Kind != hint.Guess || len(h.Guess) == 0:
	case h.Guess[0] == guessed:
		e.guess = locale.M("review.was_best")
	default:
		e.guess = locale.M("review.best_guess")
	}
	return e, err
}

// Messages words the explanation.
func (e Explanation) Messages() (messages []locale.Message) {
	messages = append(messages, e.reason())
	if len(e.Safe) > len(e.Hint.Safe)+len(e.Hint.WrongFlags) {
		messages = append(messages, locale.M("review.all_safe"))
	}
	return messages
}

func (e Explanation) reason() locale.Message {
	if e.guess.ID != "" {
		return e.guess
	}
	return e.Hint.Message()
}
