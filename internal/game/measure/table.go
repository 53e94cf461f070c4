// Package measure is the one table of a game's measures. The counters, the library's list and charts,
// and the JSON and CSV of the commands all read it.
package measure

import (
	"math"
	"slices"
	"sync"
	"time"

	"minesweeper/internal/game/play"
)

// Name is what the settings call a measure. With "counter." and "explain." before it, it gives the
// message IDs of its label and its explanation.
type Name string

// The measures that code asks for by name.
const (
	Time  Name = "time"
	BV3   Name = "bv3"
	Speed Name = "speed"
	IOE   Name = "ioe"
	STNB  Name = "stnb"
)

// Unit is the kind of a measure's value.
type Unit uint8

// The units.
const (
	Ratio   Unit = iota
	Seconds      // whole milliseconds in JSON and CSV
	Count
	Pixels
	YesNo // 1 or 0
	Share // from 0 to 1, which people see as a percentage
)

// Need is a set of the things that a measure is worked out from.
type Need uint8

// The needs.
const (
	Moves      Need = 1 << iota // a game, not a bare board
	Mines                       // where they lie
	RightFlags                  // which are on mines, as even a count of effective clicks tells
	Details                     // more than the first version of the history kept
)

// Row describes a measure.
type Row struct {
	Name     Name
	Key      string // in JSON and CSV; "" if they leave it out, or have it among a game's plain facts
	Unit     Unit
	Needs    Need
	Lower    bool // is better; of boards, the hardest is best
	OfClicks bool // it is about the clicks, not the time or the board
	IsRate   bool // it is divided by the time
	Usual    bool // the counters show it unless the player has chosen others
	formula  func(*Game) (value float64, defined bool)
}

// Table lists the measures, in the order of the counters.
func Table() []Row { return slices.Clone(table()) }

var table = sync.OnceValue(func() []Row {
	const solving, flagging = Moves | Mines, Moves | Mines | RightFlags | Details
	return []Row{
		{Name: Time, Unit: Seconds, Needs: Moves, Lower: true, Usual: true,
			formula: func(g *Game) (float64, bool) { return g.Time.Seconds(), true }},
		{Name: "estimated", Key: "estimated_ms", Unit: Seconds, Needs: solving, Lower: true, Usual: true, formula: estimated},
		{Name: BV3, Unit: Count, Needs: Mines, Usual: true,
			formula: func(g *Game) (float64, bool) { return float64(g.BV3), true }},
		{Name: Speed, Needs: solving, IsRate: true, Usual: true,
			formula: func(g *Game) (float64, bool) { return g.Speed(), g.Time > 0 }},
		{Name: "openings", Key: "openings", Unit: Count, Needs: Mines | Details,
			formula: func(g *Game) (float64, bool) { return float64(g.Openings), true }},
		{Name: "islands", Key: "islands", Unit: Count, Needs: Mines | Details,
			formula: func(g *Game) (float64, bool) { return float64(g.Islands), true }},
		{Name: "zini", Key: "zini", Unit: Count, Needs: Mines | Details, Usual: true,
			formula: func(g *Game) (float64, bool) { return float64(g.ZiNi), g.ZiNi > 0 }},
		{Name: "hzini", Key: "hzini", Unit: Count, Needs: Mines | Details,
			formula: func(g *Game) (float64, bool) { return float64(g.HumanZiNi), g.HumanZiNi > 0 }},
		{Name: "rqp", Key: "rqp", Needs: solving, Lower: true,
			formula: func(g *Game) (float64, bool) { return g.perSolved(g.Time.Seconds() * g.Time.Seconds()) }},
		{Name: "qg", Key: "qg", Needs: solving, Lower: true,
			formula: func(g *Game) (float64, bool) { return g.perSolved(g.weighedTime()) }},
		{Name: STNB, Key: "stnb", Needs: solving, IsRate: true, formula: stnb},
		{Name: "path", Key: "path", Unit: Pixels, Needs: Moves | Details, Lower: true,
			formula: func(g *Game) (float64, bool) { return g.Path, true }},
		{Name: "clicks", Unit: Count, Needs: Moves, Lower: true, OfClicks: true, Usual: true,
			formula: func(g *Game) (float64, bool) { return float64(g.Clicks.Total()), true }},
		{Name: "click_rate", Needs: Moves, IsRate: true, OfClicks: true,
			formula: func(g *Game) (float64, bool) { return g.perSecond(g.Clicks.Total()) }},
		{Name: "ce", Key: "ce", Unit: Count, Needs: flagging, Lower: true, OfClicks: true,
			formula: func(g *Game) (float64, bool) { return float64(g.Effective), true }},
		{Name: "ce_rate", Needs: flagging, IsRate: true, OfClicks: true,
			formula: func(g *Game) (float64, bool) { return g.perSecond(g.Effective) }},
		{Name: IOE, Key: "ioe", Needs: solving, OfClicks: true, Usual: true,
			formula: func(g *Game) (float64, bool) { return g.Efficiency(), true }},
		{Name: "correctness", Key: "correctness", Needs: flagging, OfClicks: true,
			formula: func(g *Game) (float64, bool) { return play.Ratio(g.Effective, g.Clicks.Total()), true }},
		{Name: "throughput", Key: "throughput", Needs: flagging, OfClicks: true,
			formula: func(g *Game) (float64, bool) { return play.Ratio(g.Solved, g.Effective), true }},
		{Name: "flags", Key: "flags", Unit: Count, Needs: Moves | Details, OfClicks: true,
			formula: func(g *Game) (float64, bool) { return float64(g.Flags), true }},
		{Name: "no_flag", Key: "no_flag", Unit: YesNo, Needs: flagging, OfClicks: true, formula: noFlag},
	}
})

func (g *Game) perSolved(amount float64) (float64, bool) {
	return play.Ratio(amount, g.Solved), g.Solved > 0
}

func (g *Game) perSecond(count int) (float64, bool) {
	return play.Ratio(count, g.Time.Seconds()), g.Time > 0
}

// weighedTime is the time as QG and STNB count it.
func (g *Game) weighedTime() float64 { return math.Pow(g.Time.Seconds(), 1.7) }

func estimated(g *Game) (float64, bool) {
	whole := time.Duration(min(float64(g.Time)*play.Ratio(g.BV3, g.Solved), 1<<62))
	return whole.Round(time.Millisecond).Seconds(), g.Solved > 0
}

// stnb compares games across the standard levels, and exists only for them.
func stnb(g *Game) (float64, bool) {
	var weight float64
	switch [...]int{g.Level.Size.X, g.Level.Size.Y, g.Level.Mines} {
	case [...]int{8, 8, 10}, [...]int{9, 9, 10}:
		weight = 36
	case [...]int{16, 16, 40}:
		weight = 162
	case [...]int{30, 16, 99}:
		weight = 435
	}
	score := weight * play.Ratio(g.Solved, g.weighedTime()) * math.Sqrt(play.Ratio(g.Solved, g.BV3))
	return score, weight > 0 && g.Time > 0
}

func noFlag(g *Game) (float64, bool) {
	if g.NoFlag {
		return 1, true
	}
	return 0, true
}
