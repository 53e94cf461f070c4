package cli

import (
	"bufio"
	"cmp"
	"fmt"
	"strings"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
)

const noGames = "No games have been played yet.\n"

func recordCommands() []command {
	return []command{
		historyCommand(),
		{
			name: "stats", summary: "Show totals and bests for each level and rule set",
			details: "Every game played here but practice counts, and an abandoned one counts as not won.\n" +
				"Times and speeds are those of ranked wins, and of imported ones if --source lets them in.\n" +
				"With --whose mine, the games of the names that you have claimed count too, also as best times.\n" + filterDetails,
			examples: []string{"minesweeper stats", "minesweeper stats --whose mine", "minesweeper stats --source imported --json"},
			setup: func(flags *pflag.FlagSet) func(*call) error {
				filter := filterFlags(flags, stats.Counted())
				return func(c *call) error { return c.withHistory(filter, printStats) }
			},
		},
		daysCommand(), importCommand(), playersCommand(),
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

func describeLevel(level edition.LevelName) string {
	if level == edition.SmallBeginner {
		return string(edition.Beginner) + " " + string(level)
	}
	return locale.Plain(string(level))
}

// sayNoGames names the default that has left every game out, if that is the cause.
func (c *call) sayNoGames(history stats.History, filter stats.Filter) error {
	wider := filter
	wider.Imported = stats.Yes
	switch imported := len(history.Select(wider)); {
	case len(history.Records) == 0:
		return c.printf(noGames)
	case imported > 0 && filter.Imported == stats.No:
		return c.printf("Only games played here are counted, and there are none. Add --source imported for the %d imported.\n", imported)
	}
	return c.printf("None of the %d games in the history fits; --help lists the filters.\n", len(history.Records))
}
