package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/pflag"

	"minesweeper/internal/store"
)

func importCommand() command {
	return command{
		name: "import", operands: "PATH...", summary: "Add replays to the history",
		details: "A PATH is a replay, or a folder that is searched to any depth. The replays are copied, and a game\n" +
			"that the history has already is passed over, unless its record or replay needs mending. So it is\n" +
			"safe to stop an import and run it again.",
		examples: []string{"minesweeper import ~/Arbiter", "minesweeper import --json a.avf games.evfs"},
		setup:    func(*pflag.FlagSet) func(*call) error { return runImport },
	}
}

func runImport(c *call) error {
	ctx := context.Background()
	im, err := store.Open(c.Home).BeginImport(ctx, c.args)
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
	if c.json {
		return cmp.Or(err, c.emit(shown))
	}
	mended := ""
	if shown.Mended > 0 {
		mended = fmt.Sprintf(" (%d corrected or restored)", shown.Mended)
	}
	return cmp.Or(err, c.printf("Imported: %d. Already in the history: %d%s. Failed: %d.\n", shown.Imported, shown.Duplicates, mended, shown.Failed))
}
