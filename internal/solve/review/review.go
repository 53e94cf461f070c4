package review

import (
	"context"
	"errors"
	"image"
	"time"

	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/solve"
	"minesweeper/minefield"
)

// Report is the review of a whole game.
type Report struct {
	Judgement
	Guesses  []Guess
	Survival float64 // the chance of surviving all of Guesses
	Marks    []Mark  // in order, and at most one for an event
	Heat     Heat

	// Unjudged is the move at which the solver's budget ran out, or nil if the review is complete.
	// Guesses, Survival and the marks of guesses leave out that move and all after it.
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
	Cell image.Point
	// Risk is the cell's chance of a mine. In a chord it supposes that the cells before it were safe.
	Risk   float64
	Forced bool // no cell was provably safe
	Hit    bool // the cell held a mine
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
	r := reviewer{
		Report: Report{Heat: Heat{}},
		round:  play.NewRound(rec),
		known:  newKnowledge(rec.Level, budget),
	}
	for !r.round.Done() {
		if err := r.step(ctx); err != nil {
			return nil, err
		}
		progress(1)
	}
	report := r.Report
	report.Judgement, report.Survival, report.Marks = judgement, survival(r.Guesses), chooseMarks(r.moves, judgement)
	return &report, nil
}

// reviewer follows a game move by move.
type reviewer struct {
	Report
	round *play.Round
	known *knowledge
	moves []Mark // one for each move that changed the board, from the first cell opened
}

// step applies the next event, and judges any move that it makes.
func (r *reviewer) step(ctx context.Context) error {
	game, e := r.round.Game, r.round.Next()
	move, moves := r.round.Peek(e)
	if !moves {
		r.round.Step()
		return nil
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	now := Moment{Event: r.round.Fed(), Time: r.round.GameTime(e.At)}
	targets, changes := game.Targets(move), game.Changes()
	guesses, err := r.judgeTargets(ctx, now, targets)
	if err != nil {
		return err
	}
	r.round.Step()
	if game.Changes() == changes || game.State() == minefield.Ready {
		return nil
	}
	if r.Unjudged == nil && !game.State().Over() {
		r.known.see(game, targets)
	}
	for _, g := range guesses {
		g.Moment, g.Hit = now, game.Cell(g.Cell) == minefield.HitMine
		r.Guesses = append(r.Guesses, g)
	}
	mark := markOf(now, move.Cell, guesses)
	if len(r.moves) > 0 {
		mark.Pause = now.Time - r.moves[len(r.moves)-1].Time
		r.Heat[move.Cell] += mark.Pause
	}
	r.moves = append(r.moves, mark)
	return nil
}

func (r *reviewer) judgeTargets(ctx context.Context, now Moment, targets []image.Point) ([]Guess, error) {
	if r.Unjudged != nil || r.round.Game.State() == minefield.Ready {
		return nil, nil
	}
	guesses, err := r.known.guesses(ctx, r.round.Game, targets)
	if errors.Is(err, solve.ErrBudget) {
		r.Unjudged = new(now)
		return nil, nil
	}
	return guesses, err
}

func survival(guesses []Guess) float64 {
	chance := 1.0
	for _, g := range guesses {
		chance *= 1 - g.Risk
	}
	return chance
}
