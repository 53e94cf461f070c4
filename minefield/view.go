package minefield

import (
	"image"
	"strings"

	"minesweeper/internal/sys/grid"
)

// Cell is what a player sees at one place. The values 0 to 8 are open cells showing that number.
type Cell uint8

// The looks of a cell that is not open. The last three show only when the game is over.
const (
	Covered Cell = iota + 9
	Flagged
	Questioned
	Mine
	HitMine
	WrongFlag
)

// IsOpen reports whether the cell shows a number, zero included.
func (c Cell) IsOpen() bool { return c < Covered }

// CanOpen reports whether a click or a flood would open the cell.
func (c Cell) CanOpen() bool { return c == Covered || c == Questioned }

// View is what a player can see. It is a copy, so a worker may keep it while play goes on.
type View struct {
	Size  image.Point
	Mines int    // the board's total
	Cells []Cell // row by row
}

// At gives the cell at p, which must be on the board.
func (v View) At(p image.Point) Cell { return v.Cells[grid.Index(v.Size, p)] }

// String draws the view, one line a row: digits for open cells, then '#' covered, 'F' flagged,
// '?' questioned, '*' a mine, '!' a hit mine and 'X' a wrong flag.
func (v View) String() string {
	var b strings.Builder
	for i, c := range v.Cells {
		if i > 0 && i%v.Size.X == 0 {
			b.WriteByte('\n')
		}
		b.WriteByte("012345678#F?*!X"[c])
	}
	return b.String()
}
