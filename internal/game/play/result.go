package play

import (
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// Result is the figures of a game so far.
type Result struct {
	State minefield.State
	Level minefield.Level
	Time  time.Duration
	minefield.Measures
	Solved int // solved 3BV
	Clicks input.Clicks

	// Effective counts the left clicks that opened a safe cell, the chords that opened any cell,
	// and the first flag on each mine.
	Effective int
	Flags     int     // standing now, right or wrong
	NoFlag    bool    // no mine has ever been flagged
	Path      float64 // how far the pointer has gone, in pixels of a 16-pixel cell
}

// Result gives the figures of a round that is Done. The recording program's own time is
// preferred, as that is what its rankings show.
func (r *Round) Result() Result {
	rec := r.Recording
	end := rec.Length
	if r.fed > 0 {
		end = max(end, rec.Events[r.fed-1].At)
	}
	result := r.ResultAt(r.Game.Elapsed(end))
	if rec.StatedTime != nil {
		result.Time = *rec.StatedTime
	}
	return result
}

// ResultAt gives the figures so far, with that much time on the clock.
func (r *Round) ResultAt(elapsed time.Duration) Result {
	result := Result{
		State: r.Game.State(), Level: r.Game.Level(), Time: elapsed, Solved: r.Game.Solved(), Clicks: r.Mouse.Clicks(r.Game),
		Effective: r.effort.opens + r.effort.mines, Flags: r.Game.Flags(), NoFlag: r.effort.mines == 0,
		Path: r.effort.path * Ratio(replay.CellSize, r.Recording.CellSize),
	}
	if layout := r.Game.Layout(); layout != nil {
		result.Measures = layout.Measures()
	}
	return result
}

// Speed gives solved 3BV a second, or 0 if no time has passed.
func (r Result) Speed() float64 { return Ratio(r.Solved, r.Time.Seconds()) }

// Efficiency gives solved 3BV a click (IOE), or 0 before the first click.
func (r Result) Efficiency() float64 { return Ratio(r.Solved, r.Clicks.Total()) }

// Ratio gives a / b, or 0 if b is, as the community's tools do.
func Ratio[A, B int | float64](a A, b B) float64 {
	if b <= 0 {
		return 0
	}
	return float64(a) / float64(b)
}
