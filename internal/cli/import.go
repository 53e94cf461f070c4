package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/spf13/pflag"

	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
)

func importCommand() command {
	return command{
		name: "import", operands: "PATH...", summary: "Add replays to the history",
		details: "A PATH is a replay, or a folder that is searched to any depth. The replays are copied, and a game\n" +
			"that the history has already is passed over, unless its record or replay needs mending. So it is\n" +
			"safe to stop an import and run it again.",
		examples: []string{
			"minesweeper import --me ~/Arbiter", "minesweeper import --json a.avf games.evfs", "minesweeper import --watch ~/Arbiter",
		},
		setup: func(flags *pflag.FlagSet) func(*call) error {
			watches := flags.Bool("watch", false, "then stay, and import each new file, until Ctrl+C")
			claims := flags.Bool("me", false, "every player's name that is found is yours")
			return func(c *call) error {
				im := importer{call: c, store: store.Open(c.Home), claims: *claims}
				if *watches {
					return im.watch()
				}
				return im.once()
			}
		},
	}
}

// importer is one run of the command.
type importer struct {
	*call
	store  *store.Store
	claims bool
	listed []string // the names that people have been shown
}

func (c *importer) once() error {
	ctx := context.Background()
	im, err := c.store.BeginImport(ctx, c.args)
	if err != nil {
		return err
	}
	var shown store.ImportReport
	bar := c.progress("Importing", im.Report().Files)
	for {
		now := im.Report()
		for _, problem := range now.Problems[len(shown.Problems):] {
			bar.clear()
			c.report(problem)
		}
		bar.add(now.FilesDone - shown.FilesDone)
		shown = now
		if now.Done() || err != nil {
			break
		}
		err = im.Step(ctx)
	}
	bar.clear()
	return cmp.Or(err, c.finish(shown))
}

// finish claims the names of a batch, if that was asked for, and prints its report.
func (c *importer) finish(t store.ImportReport) error {
	if c.claims && slices.ContainsFunc(t.Players, func(p stats.Player) bool { return !p.Mine }) {
		if err := c.store.Claim(stats.Names(t.Players), true); err != nil {
			return err
		}
		for i := range t.Players {
			t.Players[i].Mine = true
		}
	}
	if c.json {
		return c.emit(t)
	}
	mended, names := "", ""
	if t.Mended > 0 {
		mended = fmt.Sprintf(" (%d corrected or restored)", t.Mended)
	}
	if slices.ContainsFunc(t.Players, func(p stats.Player) bool { return !slices.Contains(c.listed, p.Name) }) {
		names, c.listed = "\n"+describePlayers(t.Players), append(c.listed, stats.Names(t.Players)...)
	}
	return c.printf("Imported: %d. Already in the history: %d%s. Failed: %d.\n%s", t.Imported, t.Duplicates, mended, t.Failed, names)
}
