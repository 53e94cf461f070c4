package review

import (
	"context"
	"image"
	"time"

	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/minefield"
)

// Report is the review of a whole game.
type Report struct {
	Judgement
	Moves      []pattern.Move // every one that changed the board
	Guesses    []Guess
	Survival   float64     // the chance of surviving all of Guesses
	Highlights []Highlight // in order, and at most one for an event
	Heat       Heat

	// Unjudged is the move at which the solver's budget ran out, or nil if the review is complete.
	// Guesses, Survival and the highlights of guesses leave out that move and all after it.
	Unjudged *Moment
}

// Moment is when a move was made.
type Moment struct {
	Event int           // the index of the recording's event that makes the move
	Time  time.Duration // since the first cell opened
}

// Guess is the opening, after the first, of a cell that was not provably safe.
type Guess struct {
	Moment
	pattern.Gamble
	Hit bool // the cell held a mine
}

// Heat is where the time went: the wait before each move that changed the board, summed by the
// move's cell.
type Heat map[image.Point]time.Duration

// Hottest gives the most time spent on one cell.
func (h Heat) Hottest() (most time.Duration) {
	for _, spent := range h {
		most = max(most, spent)
	}
	return most
}

// Luck counts the guesses taken and survived, and how many their risks predict would be survived.
// It stops at the first mine, as the risks of the rest of that chord suppose that there was none.
func (r *Report) Luck() (taken, survived int, predicted float64) {
	for _, g := range r.Guesses {
		taken++
		predicted += 1 - g.Risk
		if g.Hit {
			break
		}
		survived++
	}
	return taken, survived, predicted
}

// Review judges every move of a game, in bounded time. It fails only if ctx is done.
func Review(ctx context.Context, rec *replay.Recording) (*Report, error) {
	return WithProgress(ctx, rec, func(int) {})
}

// WithProgress is [Review], and calls progress with the number of events done since the last call.
func WithProgress(ctx context.Context, rec *replay.Recording, progress func(events int)) (*Report, error) {
	return review(ctx, rec, solve.CommandBudget, progress)
}

// Complete is [Review] for a game that [Judge] has given its verdict.
func Complete(ctx context.Context, rec *replay.Recording, judgement Judgement) (*Report, error) {
	return complete(ctx, rec, judgement, solve.CommandBudget, func(int) {})
}

func review(ctx context.Context, rec *replay.Recording, budget solve.Budget, progress func(int)) (*Report, error) {
	judgement, err := judge(ctx, play.Finish(rec), min(budget, solve.WindowBudget))
	if err != nil {
		return nil, err
	}
	return complete(ctx, rec, judgement, budget, progress)
}

func complete(ctx context.Context, rec *replay.Recording, judgement Judgement, budget solve.Budget, progress func(int)) (*Report, error) {
	report, tracker := &Report{Judgement: judgement, Heat: Heat{}}, pattern.Track(rec, budget)
	early := 0 // moves before the first cell opened
	for game := tracker.Round.Game; !tracker.Round.Done(); progress(1) {
		move, changed, err := tracker.Step(ctx)
		if err != nil {
			return nil, err
		}
		if !changed {
			continue
		}
		report.add(move, game)
		if game.State() == minefield.Ready {
			early++
		}
	}
	report.Survival, report.Highlights = survival(report.Guesses), chooseHighlights(report.Moves[early:], judgement)
	return report, nil
}

// add takes in a move that has just been made.
func (r *Report) add(move pattern.Move, game *minefield.Game) {
	now := Moment{Event: move.Event, Time: move.Time}
	if r.Moves = append(r.Moves, move); move.Unjudged && r.Unjudged == nil {
		r.Unjudged = &now
	}
	for _, g := range move.Gambles {
		r.Guesses = append(r.Guesses, Guess{Moment: now, Gamble: g, Hit: game.Cell(g.Cell) == minefield.HitMine})
	}
	if move.Pause > 0 {
		r.Heat[move.Cell] += move.Pause
	}
}

// Downfall names what lost a game: the pattern that showed the fatal click or the misplaced flag to
// be wrong, or else the kind of guess. It gives nil unless the game was lost by a judged move.
func (r *Report) Downfall() (name pattern.Name, move *pattern.Move) {
	if r.Fatal == nil || r.Unjudged != nil {
		return "", nil
	}
	move = &r.Moves[len(r.Moves)-1]
	for i := range r.Moves {
		if m := &r.Moves[i]; r.Verdict == WrongFlag && m.Cell == r.Fatal.flag && m.Action != minefield.Open {
			move = m
		}
	}
	switch {
	case r.Fatal.Unavoidable:
		return pattern.FiftyFifty, move
	case move.Missed != nil && move.Missed.Name.Proves():
		return move.Missed.Name, move
	default:
		return pattern.Guess, move
	}
}

func survival(guesses []Guess) float64 {
	chance := 1.0
	for _, g := range guesses {
		chance *= 1 - g.Risk
	}
	return chance
}
