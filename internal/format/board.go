package format

import (
	"image"

	"minesweeper/internal/edition"
	"minesweeper/internal/replay"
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
	if start != nil && (!start.In(image.Rectangle{Max: layout.Level().Size}) || layout.Mine(*start)) {
		start = nil
	}
	return replay.OfBoard(layout, start, edition.DefaultRuleSet()), nil
}
