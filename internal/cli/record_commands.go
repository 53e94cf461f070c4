package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
)

const noGames = "No games have been played yet.\n"

func recordCommands() []command {
	return []command{
		{
			name: "history", summary: "List every game played or imported, in the order recorded",
			details: filterDetails,
			examples: []string{
				"minesweeper history", "minesweeper history --level expert --result won --from 2025-01-01 --json",
				"minesweeper history --csv > games.csv",
			},
			setup: func(flags *pflag.FlagSet) func(*call) error {
				asCSV := flags.Bool("csv", false, "print CSV for a spreadsheet")
				filter := filterFlags(flags, stats.Filter{})
				return func(c *call) error {
					switch {
					case *asCSV && c.json:
						return usagef("--csv and --json cannot be used together")
					case *asCSV:
						return c.withHistory(filter, printHistoryCSV)
					}
					return c.withHistory(filter, printHistory)
				}
			},
		},
		{
			name: "stats", summary: "Show totals and bests for each level and rule set",
			details: "Every game played here but practice counts, and an abandoned one counts as not won.\n" +
				"Times and speeds are those of ranked wins, and of imported ones if --source lets them in.\n" + filterDetails,
			examples: []string{"minesweeper stats", "minesweeper stats --source imported --json"},
			setup: func(flags *pflag.FlagSet) func(*call) error {
				filter := filterFlags(flags, stats.Counted())
				return func(c *call) error { return c.withHistory(filter, printStats) }
			},
		},
		importCommand(),
	}
}

// withHistory reads the history, warns of any skipped lines, and prints it through a buffer.
func (c *call) withHistory(chosen func() (stats.Filter, error), show func(*call, stats.History, stats.Filter) error) error {
	filter, err := chosen()
	if err != nil {
		return err
	}
	history, notices, err := store.Open(c.Home).History()
	if err != nil {
		return err
	}
	for _, notice := range notices {
		c.warn(notice)
	}
	buffered := *c
	out := bufio.NewWriter(c.Stdout)
	buffered.Stdout = out
	return cmp.Or(show(&buffered, history, filter), out.Flush())
}

func describeVerdict(verdict string) string {
	return locale.Plain(strings.ReplaceAll(verdict, "_", " "))
}

func describeMillis(ms int64) string { return fmt.Sprintf("%d.%03d s", ms/1000, ms%1000) }
