package play

import (
	"time"

	"minesweeper/input"
	"minesweeper/minefield"
)

// Result is the figures of a game so far.
type Result struct {
	State minefield.State
	Time  time.Duration
	minefield.Measures
	Solved int // solved 3BV
	Clicks input.Clicks
}

// Result gives the figures of a round that is Done. The recording program's own time is
// preferred, as that is what its rankings show.
func (r *Round) Result() Result {
	rec := r.Recording
	end := rec.Length
	if r.fed > 0 {
		end = max(end, rec.Events[r.fed-1].At)
	}
	result := r.resultAt(r.Game.Elapsed(end))
	if rec.StatedTime != nil {
		result.Time = *rec.StatedTime
	}
	return result
}

func (r *Round) resultAt(elapsed time.Duration) Result {
	result := Result{State: r.Game.State(), Time: elapsed, Solved: r.Game.Solved(), Clicks: r.Mouse.Clicks(r.Game)}
	if layout := r.Game.Layout(); layout != nil {
		result.Measures = layout.Measures()
	}
	return result
}

// Speed gives solved 3BV a second, or 0 if no time has passed.
func (r Result) Speed() float64 {
	if r.Time <= 0 {
		return 0
	}
	return float64(r.Solved) / r.Time.Seconds()
}

// Efficiency gives solved 3BV a click, or 0 before the first click.
func (r Result) Efficiency() float64 {
	if r.Clicks.Total() == 0 {
		return 0
	}
	return float64(r.Solved) / float64(r.Clicks.Total())
}
