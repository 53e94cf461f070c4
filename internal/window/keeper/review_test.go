package keeper_test

import (
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/teach/review"
	"minesweeper/internal/window/keeper"
)

func TestAGameIsJudgedOnceHoweverManyAsk(t *testing.T) {
	var jobs fixture.Jobs
	started := 0
	run := func(work func() func()) {
		started++
		jobs.Run(work)
	}
	r := keeper.NewReview(run, fixture.Recording(fixture.Layout("*.*."), fixture.Open(1, 0), fixture.Open(0, 0)))
	for range 3 {
		r.Judge()
		r.Complete()
		jobs.Step()
	}
	if started != 2 || r.Report == nil || r.Report.Verdict != review.CertainMine || r.Judgement() == nil {
		t.Errorf("%d jobs gave %v and %v, want one for the verdict and one for the rest", started, r.Report, r.Judgement())
	}
}
