package stats

import (
	"math"
	"time"
)

// Standing is how the player stands at one level and rule set, by the games that [History.Summary] counts.
type Standing struct {
	Today, Ever Totals

	times []uint32 // of the ranked wins since the last reset, in milliseconds
}

// Totals sums some games. The bests are those of ranked wins, and 0 if there are none.
type Totals struct {
	Games, Wins int
	BestTime    time.Duration
	BestSpeed   float64

	timed bool // a win can take no time, so BestTime cannot tell
}

// Place is where a win stands among the player's ranked wins, from 1.
type Place struct{ Number, Of int }

// PlaceOf gives the place of the latest ranked win. Of two equal times the earlier is the better.
func (s Standing) PlaceOf(win *Record) Place {
	p := Place{Of: len(s.times)}
	for _, ms := range s.times {
		if ms <= millisOf(win) {
			p.Number++
		}
	}
	return p
}

func millisOf(r *Record) uint32 { return uint32(min(r.TimeMS, math.MaxUint32)) }

// standing has the totals of every day, as a game may end long after the day that it was begun on.
type standing struct {
	Standing
	days map[date]Totals
}

type date struct{ year, day int32 }

// dayOf gives the date on the clock that told the time.
func dayOf(t time.Time) date { return date{int32(t.Year()), int32(t.YearDay())} }

func (s *standing) add(r *Record) {
	day := dayOf(r.Started)
	totals := s.days[day]
	totals.add(r)
	s.days[day] = totals
	s.Ever.add(r)
	if r.RankedWin() {
		s.times = append(s.times, millisOf(r))
	}
}

func (t *Totals) add(r *Record) {
	t.Games++
	if r.Outcome == Won {
		t.Wins++
	}
	if !r.RankedWin() {
		return
	}
	if !t.timed || r.Time() < t.BestTime {
		t.BestTime, t.timed = r.Time(), true
	}
	t.BestSpeed = max(t.BestSpeed, r.Speed())
}
