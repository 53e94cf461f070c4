package keeper

import (
	"context"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/teach/review"
)

// Review is the one review of a game, which the strip, the replay and the history share. Nothing
// is worked out until it is asked for, and the verdict, which is quick, comes before the rest.
type Review struct {
	Recording *replay.Recording

	game      *store.Game // nil unless it was played in this window
	run       job.Runner
	slot      job.Slot
	judgement *review.Judgement
	report    *review.Report

	wantVerdict []func(locale.Message)
	wantReport  []func(*review.Report)
}

// NewReview returns the review of a recording that no longer changes.
func NewReview(run job.Runner, rec *replay.Recording) *Review {
	return &Review{Recording: rec, run: run}
}

// WithVerdict calls then once the last move has been judged.
func (r *Review) WithVerdict(then func(locale.Message)) {
	r.wantVerdict = append(r.wantVerdict, then)
	r.proceed()
}

// WithReport calls then once every move has been judged.
func (r *Review) WithReport(then func(*review.Report)) {
	r.wantReport = append(r.wantReport, then)
	r.proceed()
}

// Cancel gives up the work, and forgets who was waiting for it.
func (r *Review) Cancel() {
	r.slot.Cancel()
	r.wantVerdict, r.wantReport = nil, nil
}

// proceed answers whoever can be answered, and starts what the others need. Its jobs fail only
// when they are cancelled, and then no answer comes.
func (r *Review) proceed() {
	if r.judgement != nil {
		answer(&r.wantVerdict, r.judgement.Message())
	}
	if r.report != nil {
		answer(&r.wantReport, r.report)
	}
	switch rec, judgement := r.Recording, r.judgement; {
	case r.slot.Busy(), len(r.wantVerdict)+len(r.wantReport) == 0:
	case judgement == nil:
		job.Start(&r.slot, r.run, func(ctx context.Context) (review.Judgement, error) {
			return review.Judge(ctx, rec)
		}, func(j review.Judgement, _ error) {
			r.judgement = &j
			r.proceed()
		})
	default:
		job.Start(&r.slot, r.run, func(ctx context.Context) (*review.Report, error) {
			return review.Complete(ctx, rec, *judgement)
		}, func(report *review.Report, _ error) {
			r.report = report
			r.proceed()
		})
	}
}

func answer[T any](waiting *[]func(T), value T) {
	calls := *waiting
	*waiting = nil
	for _, call := range calls {
		call(value)
	}
}
