package advice

import (
	"context"
	"image"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/autoplay"
	"minesweeper/internal/sys/job"
	"minesweeper/minefield"
)

// weighing is the odds on show. The outlook takes longer, and follows them.
type weighing struct {
	showsOdds  bool
	odds       *solve.Odds
	oddsJob    job.Slot
	outlook    *outlook
	outlookJob job.Slot
}

// outlook is what the best play makes of a position.
type outlook struct {
	autoplay.Advice
	mustGuess bool
}

// ShowsOdds reports whether the odds are turned on.
func (a *Advisor) ShowsOdds() bool { return a.showsOdds }

// ToggleOdds turns the odds on or off.
func (a *Advisor) ToggleOdds() {
	a.showsOdds = !a.showsOdds
	a.findOdds()
}

func (a *Advisor) findOdds() {
	a.outlook = nil
	a.outlookJob.Cancel()
	if !a.showsOdds || a.noTotal || a.state() != minefield.Playing {
		a.odds = nil
		a.oddsJob.Cancel()
		return
	}
	view := a.view()
	job.Start(&a.oddsJob, a.Run, func(ctx context.Context) (*solve.Odds, error) {
		return solve.Solve(ctx, view, solve.WindowBudget)
	}, func(odds *solve.Odds, err error) {
		a.odds = odds
		if err == nil && odds.Exact {
			a.findOutlook(view)
		}
	})
}

func (a *Advisor) findOutlook(view minefield.View) {
	job.Start(&a.outlookJob, a.Run, func(ctx context.Context) (autoplay.Advice, error) {
		return autoplay.Advise(ctx, view, solve.WindowBudget)
	}, func(advice autoplay.Advice, err error) {
		if err == nil {
			a.outlook = &outlook{Advice: advice, mustGuess: advice.HasBest && len(a.odds.Safe) == 0}
		}
	})
}

// currentOdds keeps the last position's odds up for the moment that the next usually take, as
// they would flicker at every move otherwise. Once the wait is slow they go.
func (a *Advisor) currentOdds(slow bool) *solve.Odds {
	if slow && a.oddsJob.Busy() {
		return nil
	}
	return a.odds
}

// oddsMessage is about a covered cell, and otherwise about the best guess if one has to be made.
func (a *Advisor) oddsMessage(cell image.Point) locale.Message {
	switch o := a.outlook; {
	case a.showsOdds && a.state() == minefield.Ready:
		return locale.M("odds.not_yet")
	case a.odds == nil:
		return locale.Message{}
	case o == nil:
	case slices.Contains(o.TossUps, cell):
		return locale.Then(a.riskMessage(cell), locale.M("odds.toss_up"))
	case slices.Contains(o.Mute, cell):
		return locale.Then(a.riskMessage(cell), locale.M("odds.mute"))
	case !o.mustGuess, a.hint != nil, !a.cell(cell).IsOpen(): // a hint says it too
	case o.Searched:
		return locale.M("odds.best_wins", locale.Percent(a.odds.RiskAt(o.Best)), locale.Percent(o.WinChance))
	default:
		return locale.M("odds.best", locale.Percent(a.odds.RiskAt(o.Best)))
	}
	return a.riskMessage(cell)
}

func (a *Advisor) riskMessage(cell image.Point) locale.Message {
	switch {
	case a.cell(cell).IsOpen():
		return locale.M("odds.point")
	case a.odds.IsSafe(cell):
		return locale.M("odds.safe")
	case a.odds.IsMine(cell):
		return locale.M("odds.mine")
	}
	percent := min(max(100*a.odds.RiskAt(cell), 0.001), 99.999) // only a proof says 0 or 100
	if !a.odds.Exact {
		return locale.M("odds.estimate", percent)
	}
	return locale.M("odds.risk", percent)
}
