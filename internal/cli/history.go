package cli

import (
	"fmt"
	"strconv"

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
			r.Started.Format("2006-01-02 15:04"), string(r.Level), r.Words(), describeOutcome(r),
			describeMillis(r.TimeMS), fmt.Sprintf("%d/%d", r.Solved, r.BV3), fmt.Sprintf("%.2f", r.Speed()),
			strconv.Itoa(r.Left + r.Right + r.Chord), r.Player,
		})
	}
	return c.printf("%s", table.Align(rows, "Started", "Level", "Rules", "Outcome", "Player"))
}

func describeOutcome(r *stats.Record) string {
	text := string(r.Outcome)
	if r.Outcome == stats.Lost && r.Review != nil {
		text += ": " + describeVerdict(r.Review.Cause())
	}
	switch {
	case r.Imported:
		text += " (imported)"
	case r.Practice:
		text += " (practice)"
	case !r.Ranked:
		text += " (unranked)"
	}
	return text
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
