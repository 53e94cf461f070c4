package keeper_test

import (
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/locale"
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
	var verdicts []review.Verdict
	var said locale.Message
	for range 3 {
		r.WithVerdict(func(m locale.Message) { said = m })
		r.WithReport(func(report *review.Report) { verdicts = append(verdicts, report.Verdict) })
		jobs.Step()
	}
	if started != 2 || len(verdicts) != 3 || verdicts[2] != review.CertainMine || said.ID == "" {
		t.Errorf("%d jobs gave %v and %q, want one for the verdict and one for the rest", started, verdicts, said.ID)
	}
}
