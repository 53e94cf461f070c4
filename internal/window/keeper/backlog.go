package keeper

import (
	"context"
	"slices"

	"minesweeper/internal/game/format"
	"minesweeper/internal/solve/review"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
)

// backlog adds reviews to the stored games that lack them, one at a time, so that statistics never solve.
type backlog struct {
	// Reviewed is called when the history has gained reviews.
	Reviewed func()

	waiting []stats.Record // the next is last
	slot    job.Slot
	writing bool
}

// FillIn reviews the stored games that lack a review, newest first.
func (k *Keeper) FillIn() {
	k.History(func(h stats.History) {
		k.waiting = h.Unreviewed()
		slices.Reverse(k.waiting)
		k.reviewNext()
	})
}

// keepReview adds the review of a game that has just ended to the history. If that fails, a later
// start fills it in.
func (k *Keeper) keepReview(id string, r *Review) {
	r.WithReport(func(report *review.Report) {
		k.Edit(func(s *store.Store) error { return s.AddReview(id, sumUp(report)) }, func(error) { k.Reviewed() })
	})
}

// reviewNext sees that the queue moves.
func (k *Keeper) reviewNext() {
	if k.slot.Busy() || k.writing || len(k.waiting) == 0 {
		return
	}
	game := k.waiting[len(k.waiting)-1]
	k.waiting = k.waiting[:len(k.waiting)-1]
	job.Start(&k.slot, k.Run, func(ctx context.Context) (stats.Review, error) {
		return reviewOf(ctx, game.Replay)
	}, func(r stats.Review, err error) {
		if err != nil { // a damaged replay is reported if the player ever opens it
			k.reviewNext()
			return
		}
		k.writing = true
		k.Edit(func(s *store.Store) error { return s.AddReview(game.ID, r) }, k.reviewWritten)
	})
}

// reviewWritten gives up on a disk that takes no more. A later start fills the rest in.
func (k *Keeper) reviewWritten(err error) {
	if k.writing = false; err != nil {
		k.waiting = nil
	}
	if len(k.waiting) == 0 {
		k.Reviewed()
	}
	k.reviewNext()
}

func reviewOf(ctx context.Context, path string) (stats.Review, error) {
	rec, err := format.Open(path)
	if err != nil {
		return stats.Review{}, err
	}
	report, err := review.Review(ctx, rec)
	if err != nil {
		return stats.Review{}, err
	}
	return sumUp(report), nil
}

func sumUp(report *review.Report) stats.Review {
	r := stats.Review{Verdict: string(report.Verdict)}
	r.Guesses, r.Survived, r.Predicted = report.Luck()
	return r
}
