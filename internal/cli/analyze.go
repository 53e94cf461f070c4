package cli

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strconv"

	"minesweeper/internal/game/format"
	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// analysis is the figures of one file. The measures are null where it does not place the mines.
type analysis struct {
	File     string `json:"file"`
	Width    int    `json:"width"`
	Height   int    `json:"height"`
	Mines    int    `json:"mines"`
	BV3      *int   `json:"bv3"`
	Openings *int   `json:"openings"`
	Islands  *int   `json:"islands"`
	*gameAnalysis
}

// gameAnalysis is what a replay adds to its board.
type gameAnalysis struct {
	Player string `json:"player"`
	Won    bool   `json:"won"`
	TimeMS int64  `json:"time_ms"`
	Solved int    `json:"bv3_solved"`
	Left   int    `json:"left"`
	Right  int    `json:"right"`
	Chord  int    `json:"chord"`

	result play.Result
}

func analyze(c *call) error {
	bar := c.progress("Analyzing", len(c.args))
	defer bar.clear()
	var good []analysis
	newWorker := func(context.Context) func(string) (analysis, error) { return analyzeFile }
	for a, err := range inOrder(pool{workers: runtime.GOMAXPROCS(0), ahead: 8}, slices.Values(c.args), newWorker) {
		switch {
		case err != nil:
			bar.clear()
			c.report(err)
		case c.json:
			bar.makeRoom()
			if err := c.emit(a); err != nil {
				return err
			}
		default:
			good = append(good, a)
		}
		bar.add(1)
	}
	if len(good) == 0 {
		return nil
	}
	bar.clear()
	return c.printf("%s", analysisTable(good))
}

func analyzeFile(path string) (analysis, error) {
	ofLevel := func(level minefield.Level) analysis {
		return analysis{File: path, Width: level.Size.X, Height: level.Size.Y, Mines: level.Mines}
	}
	rec, err := format.Open(path)
	if position, ok := errors.AsType[format.OnlyPositionError](err); ok {
		return ofLevel(position.Level), nil
	} else if err != nil {
		return analysis{}, err
	}
	a, r := ofLevel(rec.Level), play.Finish(rec).Result()
	if rec.Layout() != nil {
		a.BV3, a.Openings, a.Islands = &r.BV3, &r.Openings, &r.Islands
	}
	if !format.IsBoard(rec) {
		a.gameAnalysis = &gameAnalysis{
			Player: locale.Plain(rec.Player), Won: r.State == minefield.Won, TimeMS: r.Time.Milliseconds(),
			Solved: r.Solved, Left: r.Clicks.Left, Right: r.Clicks.Right, Chord: r.Clicks.Chord, result: r,
		}
	}
	return a, nil
}

func analysisTable(all []analysis) string {
	measure := func(n *int) string {
		if n == nil {
			return "-"
		}
		return strconv.Itoa(*n)
	}
	header := []string{"File", "Board", "3BV", "Openings", "Islands"}
	gameHeader := []string{"Result", "Time", "Solved", "3BV/s", "Efficiency", "Left", "Right", "Chord", "Player"}
	rows := [][]string{header}
	for _, a := range all {
		row := []string{a.File, fmt.Sprintf("%dx%d/%d", a.Width, a.Height, a.Mines), measure(a.BV3), measure(a.Openings), measure(a.Islands)}
		if a.gameAnalysis != nil {
			row = append(row, a.cells()...)
			rows[0] = append(header, gameHeader...)
		}
		rows = append(rows, row)
	}
	return alignColumns(rows, "File", "Board", "Result", "Player")
}

func (g *gameAnalysis) cells() []string {
	outcome := "unfinished"
	if g.Won {
		outcome = "won"
	} else if g.result.State == minefield.Lost {
		outcome = "lost"
	}
	return []string{
		outcome, fmt.Sprintf("%.3f", g.result.Time.Seconds()), strconv.Itoa(g.Solved),
		fmt.Sprintf("%.2f", g.result.Speed()), fmt.Sprintf("%.0f%%", 100*g.result.Efficiency()),
		strconv.Itoa(g.Left), strconv.Itoa(g.Right), strconv.Itoa(g.Chord), g.Player,
	}
}
