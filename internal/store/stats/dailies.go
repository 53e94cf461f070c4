package stats

import "time"

// Dailies is the attempt that counts at each daily board that has one, by its date as YYYY-MM-DD.
// A game begun in the knowledge of another is on a known board, so no change of the clock can harm it.
type Dailies map[string]Attempt

// Attempt is the game that was begun first on a daily board.
type Attempt struct {
	Started time.Time
	Outcome Outcome // "" while it is unfinished
	Time    time.Duration
	Helped  bool
}

// Add takes an attempt in place of any that was begun later.
func (d Dailies) Add(date string, a Attempt) {
	if first, tried := d[date]; !tried || a.Started.Before(first.Started) {
		d[date] = a
	}
}

func (d Dailies) add(r *Record) {
	if r.Daily != "" && !r.Known && r.counts() {
		d.Add(r.Daily, Attempt{r.Started, r.Outcome, r.Time(), r.Helped})
	}
}

// Streaks counts the days in a row that were won: up to today, or up to yesterday while today's
// board is untried or unfinished; and at the most.
func (d Dailies) Streaks(today time.Time) (now, longest int) {
	won := func(day time.Time) bool { return d[day.Format(time.DateOnly)].Outcome == Won }
	runTo := func(day time.Time) (days int) {
		for won(day.AddDate(0, 0, -days)) {
			days++
		}
		return days
	}
	for date := range d {
		if day, err := time.Parse(time.DateOnly, date); err == nil && !won(day.AddDate(0, 0, 1)) {
			longest = max(longest, runTo(day))
		}
	}
	last := time.Date(today.Year(), today.Month(), today.Day(), 0, 0, 0, 0, time.UTC)
	if d[last.Format(time.DateOnly)].Outcome == "" {
		last = last.AddDate(0, 0, -1)
	}
	return runTo(last), longest
}
