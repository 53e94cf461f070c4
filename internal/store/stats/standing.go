package stats

import (
	"slices"
	"time"
)

// Standing is how the player stands at one level and rule set, by the games that [History.Summary] counts.
type Standing struct {
	Today, Ever Totals

	best []*Record
}

// Totals sums some games. The bests are those of ranked wins, and 0 if there are none.
type Totals struct {
	Games, Wins int
	BestTime    time.Duration
	BestSpeed   float64

	timed bool // a win can take no time, so BestTime cannot tell
}

// Place gives a game's place in the best times, from 1, or 0 if it has none.
func (s Standing) Place(id string) int {
	return 1 + slices.IndexFunc(s.best, func(r *Record) bool { return r.ID == id })
}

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
	s.best = withBest(s.best, r)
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

// withBest puts a copy of a later game among the best times, if it belongs there. Of two equal
// times the earlier is the better.
func withBest(best []*Record, r *Record) []*Record {
	place := len(best)
	for place > 0 && best[place-1].TimeMS > r.TimeMS {
		place--
	}
	if !r.RankedWin() || place == Places {
		return best
	}
	return slices.Insert(best[:min(len(best), Places-1)], place, new(*r))
}
