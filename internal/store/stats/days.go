package stats

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"minesweeper/internal/locale"
)

// How many of the wins before a day make its usual time.
const fewestUsual, mostUsual = 5, 100

// Day is one day's play at a level and rule set, by this computer's clock.
type Day struct {
	Key
	Date                  time.Time // its first moment
	Games, Restarts, Wins int

	// These are of fair wins, and 0 if Timed is.
	Timed        int
	Best, Median time.Duration
	Place        Place // of the best, among the wins of every day

	Usual   time.Duration // the median of the wins before
	UsualOf int           // how many those are, or 0 if they are too few

	times []float64
}

// Days sums each day of the games that pass a filter, from the latest. A day is compared with others
// whatever the filter's dates.
func (h History) Days(f Filter) (days []*Day) {
	dates := Filter{From: f.From, To: f.To}
	f.From, f.To = time.Time{}, time.Time{}
	games := h.Select(f)
	byKey := games.ByKey()
	for _, key := range slices.SortedFunc(maps.Keys(byKey), compareKeys) {
		days = append(days, compared(byKey[key].byDay())...)
	}
	days = slices.DeleteFunc(days, func(d *Day) bool { return !dates.spans(d.Date) })
	slices.SortStableFunc(days, func(a, b *Day) int { return b.Date.Compare(a.Date) })
	return days
}

// byDay counts the games of one key, from the first day.
func (g Games) byDay() []*Day {
	days := map[date]*Day{}
	for _, r := range g {
		if r.Started.IsZero() {
			continue
		}
		local := r.Started.Local()
		d := days[dayOf(local)]
		if d == nil {
			d = &Day{Key: r.Key(), Date: StartOfDay(local)}
			days[dayOf(local)] = d
		}
		d.add(r)
	}
	return slices.SortedFunc(maps.Values(days), func(a, b *Day) int { return a.Date.Compare(b.Date) })
}

// StartOfDay gives the first moment of a time's day, on its own clock.
func StartOfDay(t time.Time) time.Time {
	start := time.Date(t.Year(), t.Month(), t.Day(), 0, 0, 0, 0, t.Location())
	if start.Day() != t.Day() { // summer time leaves that midnight out
		start = start.Add(time.Hour)
	}
	return start
}

func (d *Day) add(r *Record) {
	d.Games++
	if r.Restart() {
		d.Restarts++
	}
	if r.Outcome == Won {
		d.Wins++
	}
	if r.FairWin() {
		d.times = append(d.times, float64(r.TimeMS))
	}
}

// compared works out the times of one key's days, which come from the first.
func compared(days []*Day) []*Day {
	var all []float64
	for _, d := range days {
		if before := all[max(len(all)-mostUsual, 0):]; len(before) >= fewestUsual {
			d.Usual, d.UsualOf = medianTime(slices.Clone(before)), len(before)
		}
		all, d.Timed = append(all, d.times...), len(d.times)
		if d.Timed > 0 {
			d.Best, d.Median = time.Duration(slices.Min(d.times))*time.Millisecond, medianTime(d.times)
		}
	}
	slices.Sort(all)
	for _, d := range days {
		if d.Timed > 0 {
			better, _ := slices.BinarySearch(all, float64(d.Best.Milliseconds()))
			d.Place = Place{Number: better + 1, Of: len(all)}
		}
	}
	return days
}

// Change gives how much slower than usual the median was, if there is both.
func (d *Day) Change() (time.Duration, bool) { return d.Median - d.Usual, d.Timed > 0 && d.UsualOf > 0 }

// Comparison says how the day compares with others.
func (d *Day) Comparison() locale.Message {
	if d.Timed == 0 {
		return locale.M("day.no_wins")
	}
	if d.Place.Of == d.Timed {
		return locale.M("day.only")
	}
	best := locale.M("day.best", d.Place.Words())
	change, known := d.Change()
	if !known {
		return best
	}
	change = change.Round(100 * time.Millisecond)
	id := [...]string{"day.faster", "day.level", "day.slower"}[1+cmp.Compare(change, 0)]
	return locale.Then(locale.M(id, change.Abs().Seconds(), d.UsualOf), best)
}
