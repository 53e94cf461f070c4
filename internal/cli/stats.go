package cli

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
)

// totals is what stats prints for one level and rule set. Times and speeds are null with no ranked win.
type totals struct {
	stats.Key
	Games         int     `json:"games"`
	Wins          int     `json:"wins"`
	Losses        int     `json:"losses"`
	Abandoned     int     `json:"abandoned"`
	WinRate       float64 `json:"win_rate"`
	Streak        int     `json:"streak"`
	LongestStreak int     `json:"longest_streak"`

	RankedWins  int        `json:"ranked_wins"`
	BestTime    *int64     `json:"best_time_ms"`
	MedianTime  *int64     `json:"median_time_ms"`
	BestSpeed   *float64   `json:"best_bv3_per_s"`
	MedianSpeed *float64   `json:"median_bv3_per_s"`
	BestTimes   []bestTime `json:"best_times"`

	Verdicts   map[string]int `json:"losses_by_verdict"`
	Guesses    int            `json:"guesses"`
	Survived   int            `json:"survived"`
	Predicted  float64        `json:"predicted"`
	Unreviewed int            `json:"unreviewed"`

	rated int
}

type bestTime struct {
	ID      string    `json:"id"`
	TimeMS  int64     `json:"time_ms"`
	Started time.Time `json:"started"`
	Player  string    `json:"player"`
}

func totalsOf(key stats.Key, s stats.Summary, best stats.Games) totals {
	t := totals{
		Key: key, Games: s.Games, Wins: s.Wins, Losses: s.Losses, Abandoned: s.Abandoned, WinRate: s.WinRate,
		Streak: s.Streak, LongestStreak: s.LongestStreak, RankedWins: s.RankedWins, BestTimes: []bestTime{},
		Verdicts: s.Verdicts, Guesses: s.Guesses, Survived: s.Survived, Predicted: s.Predicted, Unreviewed: s.Unreviewed,
		rated: s.Rated,
	}
	if s.RankedWins > 0 {
		t.BestTime, t.MedianTime = new(s.BestTime.Milliseconds()), new(s.MedianTime.Milliseconds())
	}
	if s.BestSpeed > 0 {
		t.BestSpeed, t.MedianSpeed = &s.BestSpeed, &s.MedianSpeed
	}
	for _, r := range best {
		t.BestTimes = append(t.BestTimes, bestTime{r.ID, r.TimeMS, r.Started, r.Player})
	}
	return t
}

func printStats(c *call, history stats.History, filter stats.Filter) error {
	var blocks []string
	games := history.Select(filter)
	byKey := games.ByKey()
	for _, key := range games.Keys() {
		// Scripts that know nothing of claims get no imported best time.
		isLeftOut := func(r *stats.Record) bool { return r.Imported && filter.Mine == stats.Either }
		best := slices.DeleteFunc(history.SinceReset(key, filter), isLeftOut).Best(stats.ByTime())
		if !c.json {
			blocks = append(blocks, totalsOf(key, byKey[key].Overview(filter), best).describe())
		} else if err := c.emit(totalsOf(key, byKey[key].Summary(), best)); err != nil {
			return err
		}
	}
	if len(blocks) == 0 && !c.json {
		return c.sayNoGames(history, filter)
	}
	return c.printf("%s", strings.Join(blocks, "\n"))
}

func (t totals) describe() string {
	var text strings.Builder
	row := func(label, format string, args ...any) {
		fmt.Fprintf(&text, "  %-12s%s\n", label, strings.TrimRight(fmt.Sprintf(format, args...), " "))
	}
	fmt.Fprintf(&text, "%s (%s)\n", describeLevel(t.Level), t.Words())
	rate := ""
	if t.rated == t.Games {
		rate = fmt.Sprintf(" (%.1f%%)", 100*t.WinRate)
	}
	row("Games", "%d: %d won%s, %d lost, %d abandoned", t.Games, t.Wins, rate, t.Losses, t.Abandoned)
	if t.rated > 0 && t.rated < t.Games {
		row("Played here", "%d, and %.1f%% won; only those count for streaks and guesses", t.rated, 100*t.WinRate)
	}
	if t.rated > 0 {
		row("Streak", "%d now, %d at the longest", t.Streak, t.LongestStreak)
	}
	if t.BestTime == nil {
		row("Time", "no ranked win yet")
	} else {
		row("Time", "best %s, median %s", describeMillis(*t.BestTime), describeMillis(*t.MedianTime))
	}
	if t.BestSpeed != nil {
		row("3BV/s", "best %.2f, median %.2f", *t.BestSpeed, *t.MedianSpeed)
	}
	var verdicts []string
	for _, verdict := range slices.Sorted(maps.Keys(t.Verdicts)) {
		verdicts = append(verdicts, fmt.Sprintf("%s %d", describeVerdict(verdict), t.Verdicts[verdict]))
	}
	if len(verdicts) > 0 {
		row("Losses", "%s", strings.Join(verdicts, ", "))
	}
	if t.Guesses > 0 {
		row("Guesses", "%d of %d survived; their risks predict %.1f", t.Survived, t.Guesses, t.Predicted)
	}
	if t.Unreviewed > 0 {
		row("Unreviewed", "%d, left out of verdicts and guesses", t.Unreviewed)
	}
	label := "Best times"
	for i, best := range t.BestTimes {
		row(label, "%2d. %10s  %s  %s", i+1, describeMillis(best.TimeMS), best.Started.Local().Format(time.DateOnly), locale.Plain(best.Player))
		label = ""
	}
	return text.String()
}
