package cli

import (
	"context"
	"fmt"
	"strconv"

	"github.com/spf13/pflag"

	"minesweeper/internal/game/clicks"
	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/locale/table"
	"minesweeper/minefield"
)

func clicksCommand() command {
	return command{
		name: "clicks", operands: "FILE...",
		summary: "Find the fewest clicks that clear a known board",
		details: "FILE is a board or a replay. Opening a cell, placing a flag and chording each count as one click.\n" +
			"On a small board the result is proved to be the least possible.",
		examples: []string{
			"minesweeper clicks board.txt game.avf",
			"minesweeper clicks --moves board.txt",
			"minesweeper clicks --save fewest.msr game.avf",
		},
		setup: func(flags *pflag.FlagSet) func(*call) error {
			listMoves := flags.Bool("moves", false, "list the clicks, as --json always does")
			save := flags.String("save", "", "write the clicks as a replay to `OUT` (.msr or .evf)")
			return func(c *call) error { return findClicks(c, *listMoves, *save) }
		},
	}
}

// fewestClicks is the answer for one file.
type fewestClicks struct {
	File    string       `json:"file"`
	Clicks  int          `json:"clicks"`
	Optimal bool         `json:"optimal"`
	Moves   []listedMove `json:"moves"`

	layout   *minefield.Layout
	solution clicks.Solution
}

type listedMove struct {
	Action string `json:"action"`
	Cell   [2]int `json:"cell"`
}

func findClicks(c *call, listMoves bool, save string) error {
	if save != "" && len(c.args) > 1 {
		return usagef("--save takes the clicks of one FILE, not of %d", len(c.args))
	}
	rows, lists := [][]string{{"File", "Board", "3BV", "ZiNi", "Clicks", "Least possible"}}, ""
	err := eachFile(c, "Searching", c.args, c.searchFile, func(f fewestClicks) error {
		if save != "" {
			if err := format.Save(save, f.solution.Recording(f.layout)); err != nil {
				return err
			}
		}
		if c.json {
			return c.emit(f)
		}
		rows = append(rows, f.cells())
		if listMoves {
			lists += "\n" + locale.Plain(f.File) + "\n" + f.list()
		}
		return nil
	})
	if err != nil || len(rows) == 1 {
		return err
	}
	return c.printf("%s%s", table.Align(rows, "File", "Board", "Least possible"), lists)
}

// slowSearch is about the number of cells from which a search takes a second.
const slowSearch = 5000

func (c *call) searchFile(path string) (fewestClicks, error) {
	rec, err := format.Open(path)
	if err != nil {
		return fewestClicks{}, err
	}
	layout := rec.Layout()
	if layout == nil {
		return fewestClicks{}, format.CannotRead(path, locale.M("export.not_dealt"))
	}
	if size := layout.Level().Size; c.Terminal && size.X*size.Y > slowSearch { // the bar counts only whole files
		_, _ = fmt.Fprintf(c.Stderr, "Searching “%s”, which is large and takes some seconds…\n", locale.Plain(path))
	}
	s := clicks.Fewest(context.Background(), layout)
	f := fewestClicks{File: path, Clicks: len(s.Moves), Optimal: s.Optimal, Moves: []listedMove{}, layout: layout, solution: s}
	actions := [...]string{minefield.Open: "open", minefield.Flag: "flag", minefield.Chord: "chord"}
	for _, move := range s.Moves {
		f.Moves = append(f.Moves, listedMove{actions[move.Action], [2]int{move.Cell.X, move.Cell.Y}})
	}
	return f, nil
}

func (f fewestClicks) cells() []string {
	zini, _ := clicks.ZiNi(f.layout)
	proof := "not proved"
	if f.Optimal {
		proof = "proved"
	}
	return []string{f.File, f.layout.Level().String(), strconv.Itoa(f.layout.Measures().BV3), strconv.Itoa(zini), strconv.Itoa(f.Clicks), proof}
}

func (f fewestClicks) list() string {
	rows := [][]string{{"Click", "Action", "Cell"}}
	for i, move := range f.Moves {
		rows = append(rows, []string{strconv.Itoa(i + 1), move.Action, fmt.Sprintf("%d,%d", move.Cell[0], move.Cell[1])})
	}
	return table.Align(rows, "Action", "Cell")
}
