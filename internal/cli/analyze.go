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
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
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

// analysis is the figures of one file. The measures are null where it does not place the mines.
type analysis struct {
	File     string `json:"file"`
	Width    int    `json:"width"`
	Height   int    `json:"height"`
	Mines    int    `json:"mines"`
	BV3      *int   `json:"bv3"`
	Openings *int   `json:"openings"`
	Islands  *int   `json:"islands"`
	ZiNi     *int   `json:"zini"`
	HZiNi    *int   `json:"hzini"`
	*gameAnalysis
}

// gameAnalysis is what a replay adds to its board.
type gameAnalysis struct {
	Player  string  `json:"player"`
	Won     bool    `json:"won"`
	TimeMS  int64   `json:"time_ms"`
	Solved  int     `json:"bv3_solved"`
	Left    int     `json:"left"`
	Right   int     `json:"right"`
	Chord   int     `json:"chord"`
	Started *string `json:"started"`
	play.Figures

	result play.Result
}

func analyze(c *call, asCSV bool) error {
	if asCSV && c.json {
		return usagef("--csv and --json cannot be used together")
	}
	paths := c.replayPaths()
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
		return writeAnalysisCSV(c.Stdout, good)
	}
	return c.printf("%s", analysisTable(good))
}

// replayPaths gives the files that the arguments name, with each folder's replays in its place.
func (c *call) replayPaths() (paths []string) {
	for _, arg := range c.args {
		found := false
		for path, err := range format.Replays([]string{arg}) {
			if found = true; err != nil {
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
			f.games = append(f.games, analyzeLevel(path, position.Level))
		} else if err == nil {
			f.games = append(f.games, analyzeRecording(path, rec))
		} else {
			f.faults = append(f.faults, err)
		}
	}
	return f, nil
}

func analyzeLevel(path string, level minefield.Level) analysis {
	return analysis{File: path, Width: level.Size.X, Height: level.Size.Y, Mines: level.Mines}
}

func analyzeRecording(path string, rec *replay.Recording) analysis {
	a, r := analyzeLevel(path, rec.Level), play.Finish(rec).Result()
	if layout := rec.Layout(); layout != nil {
		greedy, human := clicks.ZiNi(layout)
		a.BV3, a.Openings, a.Islands, a.ZiNi, a.HZiNi = &r.BV3, &r.Openings, &r.Islands, &greedy, &human
	}
	if format.IsBoard(rec) {
		return a
	}
	a.gameAnalysis = &gameAnalysis{
		Player: locale.Plain(rec.Player), Won: r.State == minefield.Won, TimeMS: r.Time.Milliseconds(),
		Solved: r.Solved, Left: r.Clicks.Left, Right: r.Clicks.Right, Chord: r.Clicks.Chord, Figures: r.Figures(), result: r,
	}
	if !rec.Started.IsZero() {
		a.Started = new(rec.Started.Format(time.RFC3339))
	}
	return a
}
