package format

import (
	"image"
	"iter"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// checkLevel is [minefield.Level.Check] for a file's board, which need not have a mine.
func checkLevel(level minefield.Level) error {
	if err := minefield.CheckSize(level.Size); err != nil {
		return err
	}
	if most := level.Size.X*level.Size.Y - 1; level.Mines > most {
		return &minefield.RangeError{Part: "mines", Value: level.Mines, Max: most}
	}
	return nil
}

// boardOf gives a layout as a recording with no events. A start cell that is not a safe cell of
// the board is dropped.
func boardOf(layout *minefield.Layout, start *image.Point) (*replay.Recording, error) {
	if err := checkLevel(layout.Level()); err != nil {
		return nil, err
	}
	if start != nil && (!grid.Holds(layout.Level().Size, *start) || layout.Mine(*start)) {
		start = nil
	}
	return replay.OfBoard(layout, start, edition.DefaultRuleSet()), nil
}

// mineIndexes yields the number of each mined cell, counting row by row.
func mineIndexes(layout *minefield.Layout) iter.Seq[int] {
	return func(yield func(int) bool) {
		size := layout.Level().Size
		for i := range size.X * size.Y {
			if layout.Mine(grid.Point(size, i)) && !yield(i) {
				return
			}
		}
	}
}

// IsBoard reports whether a recording is a board to play, as opposed to a game to watch.
func IsBoard(rec *replay.Recording) bool { return len(rec.Events) == 0 && rec.StatedTime == nil }
