package cli

import (
	"fmt"
	"text/tabwriter"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
)

func printHistory(c *call, history stats.History, filter stats.Filter) error {
	games := history.Select(filter)
	if c.json {
		for _, r := range games {
			if err := c.emit(r.Listing()); err != nil {
				return err
			}
		}
		return nil
	}
	if len(games) == 0 {
		return c.sayNoGames(history)
	}
	// The writer holds every row until it is flushed, so only that can fail. The player comes
	// last because wide characters would push the columns after it out of line.
	table := tabwriter.NewWriter(c.Stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "Started\tLevel\tRules\tOutcome\tTime\t3BV\t3BV/s\tClicks\tPlayer")
	for _, r := range games {
		_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%10s\t%d/%d\t%5.2f\t%6d\t%s\n",
			r.Started.Format("2006-01-02 15:04"), locale.Plain(string(r.Level)), describeRules(r.RuleSet), describeOutcome(r),
			describeMillis(r.TimeMS), r.Solved, r.BV3, r.Speed(), r.Left+r.Right+r.Chord, locale.Plain(r.Player))
	}
	return table.Flush()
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
