package play

import (
	"image"
	"math"
	"strconv"
	"time"

	"minesweeper/minefield"
)

// qgPower is the weight that QG and STNB give to time.
const qgPower = 1.7

// ratio gives a / b, or 0 if b is, as the community's tools do.
func ratio[A, B int | float64](a A, b B) float64 {
	if b <= 0 {
		return 0
	}
	return float64(a) / float64(b)
}

// Speed gives solved 3BV a second, or 0 if no time has passed.
func (r Result) Speed() float64 { return ratio(r.Solved, r.Time.Seconds()) }

// Efficiency gives solved 3BV a click (IOE), or 0 before the first click.
func (r Result) Efficiency() float64 { return ratio(r.Solved, r.Clicks.Total()) }

// Correctness gives the share of the clicks that were effective, or 0 before the first.
func (r Result) Correctness() float64 { return ratio(r.Effective, r.Clicks.Total()) }

// Throughput gives solved 3BV for each effective click, or 0 before the first.
func (r Result) Throughput() float64 { return ratio(r.Solved, r.Effective) }

// Estimated gives how long the whole board would take at this speed. It needs some 3BV solved.
func (r Result) Estimated() (time.Duration, bool) {
	return time.Duration(min(float64(r.Time)*ratio(r.BV3, r.Solved), 1<<62)), r.Solved > 0
}

// RQP gives the time divided by the speed. It needs some 3BV solved.
func (r Result) RQP() (float64, bool) {
	return ratio(r.Time.Seconds()*r.Time.Seconds(), r.Solved), r.Solved > 0
}

// QG is RQP with less weight on time. It needs some 3BV solved.
func (r Result) QG() (float64, bool) {
	return ratio(math.Pow(r.Time.Seconds(), qgPower), r.Solved), r.Solved > 0
}

// STNB gives a score that compares across the standard levels, and exists only for them, once
// some time has passed.
func (r Result) STNB() (float64, bool) {
	weight := stnbWeight(r.Level)
	score := weight * ratio(r.Solved, math.Pow(r.Time.Seconds(), qgPower)) * math.Sqrt(ratio(r.Solved, r.BV3))
	return score, weight > 0 && r.Time > 0
}

func stnbWeight(level minefield.Level) float64 {
	is := func(width, height, mines int) bool {
		return level == minefield.Level{Size: image.Pt(width, height), Mines: mines}
	}
	switch {
	case is(8, 8, 10), is(9, 9, 10):
		return 36
	case is(16, 16, 40):
		return 162
	case is(30, 16, 99):
		return 435
	}
	return 0
}

// Figures is a game's measures under the keys that scripts rely on. An undefined one is nil.
type Figures struct {
	Effective   int      `json:"ce"`
	Flags       int      `json:"flags"`
	NoFlag      bool     `json:"no_flag"`
	Path        float64  `json:"path"`
	IOE         float64  `json:"ioe"`
	Correctness float64  `json:"correctness"`
	Throughput  float64  `json:"throughput"`
	RQP         *float64 `json:"rqp"`
	QG          *float64 `json:"qg"`
	STNB        *float64 `json:"stnb"`
	EstimatedMS *int64   `json:"estimated_ms"`
}

// Figures works out every measure of the result.
func (r Result) Figures() Figures {
	f := Figures{
		Effective: r.Effective, Flags: r.Flags, NoFlag: r.NoFlag, Path: rounded(r.Path),
		IOE: rounded(r.Efficiency()), Correctness: rounded(r.Correctness()), Throughput: rounded(r.Throughput()),
		RQP: defined(r.RQP()), QG: defined(r.QG()), STNB: defined(r.STNB()),
	}
	if estimated, ok := r.Estimated(); ok {
		f.EstimatedMS = new(estimated.Round(time.Millisecond).Milliseconds())
	}
	return f
}

// rounded keeps six decimals, and so none of those in which processors differ. Multiplying by a
// million first would tip a value that lies just under a half.
func rounded(value float64) float64 {
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'f', 6, 64), 64) // it reads all that it writes
	return value
}

func defined(value float64, ok bool) *float64 {
	if !ok {
		return nil
	}
	return new(rounded(value))
}
