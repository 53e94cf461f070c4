package cli

import (
	"slices"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"minesweeper/internal/locale"
	"minesweeper/internal/locale/table"
	"minesweeper/internal/store/stats"
)

func daysCommand() command {
	return command{
		name: "days", summary: "Sum up each day's play, and compare it with the days before",
		details: "A line is one day at one level and rule set. Usual is the median of the last 100 wins before that\n" +
			"day, and Place is that of its best among all the wins. Practice is left out, and so are\n" +
			"rivals' games unless --player or --whose asks for them.\n" + filterDetails,
		examples: []string{"minesweeper days --level expert", "minesweeper days --from 2025-03-01 --json"},
		setup: func(flags *pflag.FlagSet) func(*call) error {
			filter := filterFlags(flags, stats.Filter{Practice: stats.No})
			return func(c *call) error {
				return c.withHistory(filter, func(c *call, history stats.History, chosen stats.Filter) error {
					if history.HasClaims && !flags.Changed("player") && !flags.Changed("whose") {
						chosen.Mine = stats.Yes
					}
					return printDays(c, history, chosen)
				})
			}
		},
	}
}

// dayTotals is what days prints for one day. A figure that the day lacks is null.
type dayTotals struct {
	Date string `json:"date"`
	stats.Key
	Games    int    `json:"games"`
	Restarts int    `json:"restarts"`
	Wins     int    `json:"wins"`
	Best     *int64 `json:"best_time_ms"`
	Median   *int64 `json:"median_time_ms"`
	Usual    *int64 `json:"usual_time_ms"`
	Place    *int   `json:"place"`
	Of       *int   `json:"place_of"`
}

func dayTotalsOf(d *stats.Day) dayTotals {
	t := dayTotals{Date: d.Date.Format(time.DateOnly), Key: d.Key, Games: d.Games, Restarts: d.Restarts, Wins: d.Wins}
	if d.Timed > 0 {
		t.Best, t.Median, t.Place, t.Of = new(d.Best.Milliseconds()), new(d.Median.Milliseconds()), &d.Place.Number, &d.Place.Of
	}
	if d.UsualOf > 0 {
		t.Usual = new(d.Usual.Milliseconds())
	}
	return t
}

func printDays(c *call, history stats.History, filter stats.Filter) error {
	var all []dayTotals
	rows, words := [][]string{{"Date", "Level", "Rules", "Games", "Restarts", "Wins", "Best", "Median", "Usual", "Place"}}, locale.Load(locale.English, "")
	for _, d := range slices.Backward(history.Days(filter)) {
		t := dayTotalsOf(d)
		row := []string{t.Date, describeLevel(d.Level), d.Words(), strconv.Itoa(d.Games), strconv.Itoa(d.Restarts), strconv.Itoa(d.Wins)}
		for _, ms := range []*int64{t.Best, t.Median, t.Usual} {
			if ms == nil {
				row = append(row, "-")
			} else {
				row = append(row, describeMillis(*ms))
			}
		}
		if d.Timed > 0 {
			row = append(row, words.Say(d.Place.Words()))
		}
		all, rows = append(all, t), append(rows, row)
	}
	switch {
	case c.json:
		return emitEach(c, all)
	case len(all) == 0:
		return c.sayNoGames(history, filter)
	}
	return c.printf("%s", table.Align(rows, "Date", "Level", "Rules"))
}
