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

// reviewer adds reviews to the history, one game at a time, so that statistics never solve.
type reviewer struct {
	// Reviewed, if set, is called when the last game that was waiting has its review.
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

// reviewNext puts games at the head of the queue, and sees that it moves.
func (k *Keeper) reviewNext(games ...stats.Record) {
	k.waiting = append(k.waiting, games...)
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
	if len(k.waiting) == 0 && k.Reviewed != nil {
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
	r := stats.Review{Verdict: string(report.Verdict)}
	r.Guesses, r.Survived, r.Predicted = report.Luck()
	return r, nil
}
