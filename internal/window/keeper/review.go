package keeper

import (
	"context"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/teach/review"
)

// Review is the one review of a game, which the strip, the replay and the history share. Nothing
// is worked out until it is asked for, and the verdict, which is quick, comes before the rest.
// Whoever asks looks for the answer at each update.
type Review struct {
	Recording *replay.Recording
	Report    *review.Report // nil until every move has been judged

	record stats.Record // only for jobs that come after its write

	// These are set if the game was played in this window.
	game *store.Game
	keep func(*review.Report)

	run         job.Runner
	slot        job.Slot
	judgement   *review.Judgement
	wantsReport bool
}

// NewReview returns the review of a recording that no longer changes.
func NewReview(run job.Runner, rec *replay.Recording) *Review {
	return &Review{Recording: rec, run: run}
}

// Judgement gives what [Review.Judge] has found, or until then nil.
func (r *Review) Judgement() *review.Judgement { return r.judgement }

// Judge asks for the verdict. Its jobs fail only when they are cancelled, and then no answer comes.
func (r *Review) Judge() {
	rec, judgement := r.Recording, r.judgement
	switch {
	case r.slot.Busy():
	case judgement == nil:
		job.Start(&r.slot, r.run, func(ctx context.Context) (review.Judgement, error) {
			return review.Judge(ctx, rec)
		}, func(j review.Judgement, _ error) {
			r.judgement = &j
			r.Judge()
		})
	case r.wantsReport && r.Report == nil:
		job.Start(&r.slot, r.run, func(ctx context.Context) (*review.Report, error) {
			return review.Complete(ctx, rec, *judgement)
		}, func(report *review.Report, _ error) {
			r.Report = report
			r.Judge()
		})
	case r.Report != nil && r.keep != nil:
		r.keep(r.Report)
		r.keep = nil
	}
}

// Complete asks for the report.
func (r *Review) Complete() {
	r.wantsReport = true
	r.Judge()
}

// Cancel gives up the work, unless the history is waiting for it.
func (r *Review) Cancel() {
	if r.game == nil {
		r.slot.Cancel()
	}
}
