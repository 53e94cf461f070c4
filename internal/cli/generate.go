package cli

import (
	"context"
	"fmt"
	"image"
	"math/rand/v2"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"minesweeper/internal/solve/noguess"
	"minesweeper/minefield"
)

// generator is the flags of generate.
type generator struct {
	batch
	count   *int
	start   **image.Point
	noGuess *bool
}

func setUpGenerate(flags *pflag.FlagSet) func(*call) error {
	return generator{
		count:   rangeFlag(flags, "count", 1, 1, maxBatch, "deal `N` boards (default 1)"),
		start:   parsedFlag(flags, "start", nil, "the first click is at column and row `X,Y`, from 0 (default the centre)", parseCell),
		noGuess: flags.Bool("no-guess", false, "deal only boards that deduction clears from the start"),
		batch:   batchFlags(flags),
	}.run
}

func parseCell(text string) (*image.Point, error) {
	column, row, _ := strings.Cut(text, ",")
	x, errX := strconv.Atoi(strings.TrimSpace(column))
	y, errY := strconv.Atoi(strings.TrimSpace(row))
	if errX != nil || errY != nil {
		return nil, fmt.Errorf("“%s” is not a column and a row such as 3,3", text)
	}
	return &image.Point{X: x, Y: y}, nil
}

func (g generator) run(c *call) error {
	level, seed := g.level(), g.seed()
	start := level.Size.Div(2)
	if *g.start != nil {
		start = **g.start
	}
	if !start.In(image.Rectangle{Max: level.Size}) {
		return usagef("--start: %d,%d is off the board, whose columns are from 0 to %d and rows from 0 to %d",
			start.X, start.Y, level.Size.X-1, level.Size.Y-1)
	}
	newDealer := func(ctx context.Context) func(*rand.Rand) (*minefield.Layout, error) {
		return func(rng *rand.Rand) (*minefield.Layout, error) {
			if *g.noGuess {
				return noguess.Deal(ctx, level, start, *g.first, rng)
			}
			return minefield.Deal(level, start, *g.first, rng), nil
		}
	}
	bar := c.progress("Dealing", *g.count)
	defer bar.clear()
	gap := ""
	for layout, err := range inOrder(pool{workers: *g.workers, ahead: 8}, sources(seed, *g.count), newDealer) {
		if err != nil {
			return err
		}
		if bar.makeRoom(); c.json {
			err = c.emit(map[string]any{"rows": layout.Rows(), "start": [2]int{start.X, start.Y}})
		} else {
			err = c.printf("%s# %v, seed %d\n# start %d,%d\n%s\n", gap, level, seed, start.X, start.Y, strings.Join(layout.Rows(), "\n"))
		}
		if err != nil {
			return err
		}
		bar.add(1)
		gap = "\n"
	}
	return nil
}
