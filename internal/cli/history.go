package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"minesweeper/internal/locale/table"
	"minesweeper/internal/store/stats"
)

func printHistory(c *call, history stats.History, filter stats.Filter) error {
	games := history.Select(filter)
	if c.json {
		for _, r := range games {
			if err := c.emit(stats.Listing{Record: r}); err != nil {
				return err
			}
		}
		return nil
	}
	if len(games) == 0 {
		return c.sayNoGames(history)
	}
	rows := [][]string{{"Started", "Level", "Rules", "Outcome", "Time", "3BV", "3BV/s", "Clicks", "Player"}}
	for _, r := range games {
		rows = append(rows, []string{
			describeStart(r.Started), string(r.Level), r.Words(), describeOutcome(r),
			describeMillis(r.TimeMS), fmt.Sprintf("%d/%d", r.Solved, r.BV3), fmt.Sprintf("%.2f", r.Speed()),
			strconv.Itoa(r.Left + r.Right + r.Chord), r.Player,
		})
	}
	return c.printf("%s", table.Align(rows, "Started", "Level", "Rules", "Outcome", "Player"))
}

// describeStart gives the time by this computer's clock, as the filters take it.
func describeStart(started time.Time) string {
	if started.IsZero() {
		return "unknown"
	}
	return started.Local().Format("2006-01-02 15:04")
}

func describeOutcome(r *stats.Record) string {
	text := string(r.Outcome)
	if r.Outcome == stats.Lost && r.Review != nil {
		text += ": " + describeVerdict(r.Review.Cause())
	}
	var notes []string
	if r.Imported {
		notes = append(notes, "imported")
	}
	switch {
	case r.Practice:
		notes = append(notes, "practice")
	case r.Helped:
		notes = append(notes, "helped")
	case r.Imported && r.Known:
		notes = append(notes, "known board")
	case r.Unranked || !r.Imported && !r.Ranked:
		notes = append(notes, "unranked")
	}
	if len(notes) == 0 {
		return text
	}
	return text + " (" + strings.Join(notes, ", ") + ")"
}

func printHistoryCSV(c *call, history stats.History, filter stats.Filter) error {
	return history.Select(filter).WriteCSV(c.Stdout)
}

func (c *call) sayNoGames(history stats.History) error {
	if len(history.Records) > 0 {
		return c.printf("None of the %d games in the history fits; --help lists the filters.\n", len(history.Records))
	}
	return c.printf(noGames)
}
