package cli

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"strings"
	"text/tabwriter"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
)

func printHistory(c *call, history stats.History) error {
	if c.json {
		for _, r := range history.Records {
			if err := c.emit(r); err != nil {
				return err
			}
		}
		return nil
	}
	if len(history.Records) == 0 {
		return c.printf(noGames)
	}
	// The writer holds every row until it is flushed, so only that can fail. The player comes
	// last because wide characters would push the columns after it out of line.
	table := tabwriter.NewWriter(c.Stdout, 0, 0, 2, ' ', 0)
	_, _ = fmt.Fprintln(table, "Started\tLevel\tRules\tOutcome\tTime\t3BV\t3BV/s\tClicks\tPlayer")
	for _, r := range history.Records {
		_, _ = fmt.Fprintf(table, "%s\t%s\t%s\t%s\t%10s\t%d/%d\t%5.2f\t%6d\t%s\n",
			r.Started.Format("2006-01-02 15:04"), locale.Plain(string(r.Level)), describeRules(r.RuleSet), describeOutcome(r),
			describeMillis(r.TimeMS), r.Solved, r.BV3, r.Speed(), r.Left+r.Right+r.Chord, locale.Plain(r.Player))
	}
	return table.Flush()
}

func describeOutcome(r stats.Record) string {
	text := string(r.Outcome)
	if r.Outcome == stats.Lost && r.Review != nil {
		text += ": " + describeVerdict(r.Review.Verdict)
	}
	switch {
	case r.Practice:
		text += " (practice)"
	case !r.Ranked:
		text += " (unranked)"
	}
	return text
}

const csvHeading = "started,edition,width,height,mines,outcome,ranked,time_ms,bv3,bv3_solved,left,right,chord,replay," +
	"id,level,first_click,no_guess,forgiving,practice,player,verdict,guesses,survived,predicted"

// csvValues gives a record in the order of csvHeading. Each string may have come from anywhere.
func csvValues(r stats.Record) []any {
	values := []any{
		r.Started.Format(time.RFC3339), r.Edition, r.Width, r.Height, r.Mines, r.Outcome, r.Ranked, r.TimeMS,
		r.BV3, r.Solved, r.Left, r.Right, r.Chord, r.Replay,
		r.ID, string(r.Level), string(r.FirstClick), r.NoGuess, r.Forgiving, r.Practice, r.Player,
	}
	if r.Review == nil {
		return append(values, "", "", "", "")
	}
	return append(values, r.Review.Verdict, r.Review.Guesses, r.Review.Survived, r.Review.Predicted)
}

func printHistoryCSV(c *call, history stats.History) error {
	// A spreadsheet may start a cell after a semicolon too, where that is its region's separator.
	formula := regexp.MustCompile(`(^|;)([\pZ"]*[-=+@＝＋－＠])`)
	out := csv.NewWriter(c.Stdout)
	row := strings.Split(csvHeading, ",")
	_ = out.Write(row) // the writer keeps its error for the end
	for _, r := range history.Records {
		for i, value := range csvValues(r) {
			row[i] = fmt.Sprint(value)
			if text, ok := value.(string); ok {
				row[i] = formula.ReplaceAllString(locale.Plain(text), "$1'$2")
			}
		}
		_ = out.Write(row)
	}
	out.Flush()
	return out.Error()
}
