package cli

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/clicks"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/locale/table"
)

func analyzeCommand() command {
	return command{
		name: "analyze", operands: "PATH...",
		summary: "Measure boards and replays",
		details: "Reads " + strings.Join(format.Extensions(), " ") + ".\nA folder is searched to any depth for replays.\n" +
			"The table shows the main figures; --json and --csv give them all.\n" +
			"A bad file is reported, the rest still run, and the exit status is 1.",
		examples: []string{
			"minesweeper analyze board.txt",
			"minesweeper analyze --json replays/*.avf",
			"minesweeper analyze --csv replays > games.csv",
		},
		setup: func(flags *pflag.FlagSet) func(*call) error {
			asCSV := flags.Bool("csv", false, "print CSV for a spreadsheet")
			return func(c *call) error { return analyze(c, *asCSV) }
		},
	}
}

// analysis is the figures of one file. It lacks the moves of a board, and the mines of a position.
type analysis struct {
	measure.Game
	file, player string
	started      time.Time
}

func analyze(c *call, asCSV bool) error {
	if asCSV && c.json {
		return usagef("--csv and --json cannot be used together")
	}
	paths := c.replayPaths(c.args)
	var good []analysis
	err := eachFile(c, "Analyzing", paths, analyzeFile, func(f fileAnalysis) error {
		for _, fault := range f.faults {
			c.report(fault)
		}
		if !c.json {
			good = append(good, f.games...)
			return nil
		}
		for _, a := range f.games {
			if err := c.emit(a); err != nil {
				return err
			}
		}
		return nil
	})
	switch {
	case err != nil, len(good) == 0:
		return err
	case asCSV:
		return table.WriteCSV(c.Stdout, analysisKeys(), good, analysis.values)
	}
	return c.printf("%s", analysisTable(good))
}

// replayPaths gives the files that the arguments name, with each folder's replays in its place.
func (c *call) replayPaths(args []string) (paths []string) {
	for _, arg := range args {
		found := false
		for path, err := range format.Replays([]string{arg}) {
			found = true
			if err != nil {
				c.report(err)
			} else {
				paths = append(paths, path)
			}
		}
		if !found {
			c.report(errors.New("there are no replays in the folder “" + arg + "”"))
		}
	}
	return paths
}

// eachFile works on files in parallel and hands the results on in order. A bad file is reported.
func eachFile[T any](c *call, label string, paths []string, work func(path string) (T, error), use func(T) error) error {
	bar := c.progress(label, len(paths))
	defer bar.clear()
	newWorker := func(context.Context) func(string) (T, error) { return work }
	for result, err := range inOrder(pool{workers: runtime.GOMAXPROCS(0), ahead: 8}, slices.Values(paths), newWorker) {
		if err != nil {
			bar.clear()
			c.report(err)
		} else {
			if c.json {
				bar.makeRoom()
			}
			if err := use(result); err != nil {
				return err
			}
		}
		bar.add(1)
	}
	return nil
}

// fileAnalysis is a file's one analysis or fault. A bundle may have many of both.
type fileAnalysis struct {
	games  []analysis
	faults []error
}

func analyzeFile(path string) (f fileAnalysis, _ error) {
	for rec, err := range format.Recordings(path) {
		if position, ok := errors.AsType[format.OnlyPositionError](err); ok {
			bare := measure.Game{Result: play.Result{Level: position.Level}, Lacks: measure.Moves | measure.Mines}
			f.games = append(f.games, analysis{Game: bare, file: path})
		} else if err == nil {
			f.games = append(f.games, analyzeRecording(path, rec))
		} else {
			f.faults = append(f.faults, err)
		}
	}
	return f, nil
}

func analyzeRecording(path string, rec *replay.Recording) analysis {
	a := analysis{file: path, player: locale.Plain(rec.Player), started: rec.Started}
	a.Result = play.Finish(rec).Result()
	if layout := rec.Layout(); layout != nil {
		a.ZiNi, a.HumanZiNi = clicks.ZiNi(layout)
	} else {
		a.Lacks |= measure.Mines
	}
	if format.IsBoard(rec) {
		a.Lacks |= measure.Moves
	}
	return a
}
