package keeper

import (
	"context"
	"math"

	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/teach/review"
)

// How many games share one write. Each batch is a second or two of work, which a quit loses.
const detailsBatch, reviewBatch = 500, 25

// backlog adds to the stored games what they lack, a batch at a time and from the newest: first
// their details, which are quick, and then their reviews, so that statistics never solve.
type backlog struct {
	slot  job.Slot
	added int // batches since the last call of Changed
}

// batch is the lines that some games lacked, and how many older games are left to look at.
type batch struct {
	lines []byte
	rest  int

	notices []locale.Message
}

// FillIn starts on the backlog, or starts again from the newest game.
func (k *Keeper) FillIn() {
	k.Write(func() func() {
		waiting := k.Store.Waiting()
		return func() {
			k.waiting[games] = k.waiting[games] || waiting > 0 // the start found games that it could not record
			k.fill(stats.LacksDetails, math.MaxInt)
		}
	})
}

// CatchUp reviews the games that another program has added, unless the backlog is under way.
func (k *Keeper) CatchUp() {
	if !k.slot.Busy() {
		k.fill(stats.LacksReview, math.MaxInt)
	}
}

func (k *Keeper) fill(what stats.Lack, among int) {
	job.Start(&k.slot, k.Run, func(ctx context.Context) (batch, error) {
		return nextBatch(ctx, k.Store, what, among)
	}, func(b batch, err error) {
		k.tellOnce(b.notices...)
		if err != nil {
			k.tellOnce(locale.M("notice.failed", err))
			return
		}
		// The write stays in the slot, so that starting again leaves only one chain of batches.
		job.Start(&k.slot, k.Write, func(context.Context) (struct{}, error) {
			return struct{}{}, k.Store.Append(b.lines)
		}, func(_ struct{}, err error) { k.filled(what, b, err) })
	})
}

// filled gives up on a disk that takes no more. A later start fills the rest in.
func (k *Keeper) filled(what stats.Lack, b batch, err error) {
	const showEvery = 40 // batches; each showing reads the whole history
	if len(b.lines) > 0 {
		k.added++
	}
	if k.added > 0 && b.rest == 0 || k.added >= showEvery {
		k.added = 0
		k.Changed()
	}
	switch {
	case err != nil:
	case b.rest > 0:
		k.fill(what, b.rest)
	case what == stats.LacksDetails:
		k.fill(stats.LacksReview, math.MaxInt)
	}
}

func nextBatch(ctx context.Context, s *store.Store, what stats.Lack, among int) (b batch, err error) {
	most := detailsBatch
	if what == stats.LacksReview {
		most = reviewBatch
	}
	var ids []string
	ids, b.rest, b.notices, err = s.Lacking(what, among, most)
	for _, id := range ids {
		// A damaged replay is reported if the player ever opens it.
		if line, lineErr := lackingLine(ctx, s, id, what); lineErr == nil {
			b.lines = append(b.lines, line...)
		}
	}
	return b, err
}

func lackingLine(ctx context.Context, s *store.Store, id string, what stats.Lack) ([]byte, error) {
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	rec, err := format.Open(s.ReplayPath(id))
	if err != nil {
		return nil, err
	}
	if what == stats.LacksDetails {
		return stats.DetailsLine(id, stats.NewRecord(rec, false).Details)
	}
	report, err := review.Review(ctx, rec)
	if err != nil {
		return nil, err
	}
	return stats.ReviewLine(id, stats.ReviewOf(rec, report))
}

// keepReview adds the review of a game that has just ended to the history.
func (k *Keeper) keepReview(id string, r *Review) {
	r.keep = func(report *review.Report) {
		rec := r.Recording
		k.persist(reviews, func() ([]locale.Message, error) {
			return nil, k.Store.AddReview(id, stats.ReviewOf(rec, report))
		}, k.Changed)
	}
	r.Complete()
}
