package format

import (
	"encoding/binary"
	"image"
	"math"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

func readMBF(data []byte) (*replay.Recording, error) {
	c := newCursor(data)
	layout := c.mineList(c.level(), c.cell)
	if c.left() > 0 {
		c.take(1)
		c.fail(locale.M("binary.surplus"))
	}
	if !c.ok() {
		return nil, c.err
	}
	return boardOf(layout, nil)
}

func writeMBF(layout *minefield.Layout, _ *image.Point) ([]byte, error) {
	level := layout.Level()
	if err := checkByteSides(level.Size); err != nil {
		return nil, err
	}
	data := binary.BigEndian.AppendUint16([]byte{byte(level.Size.X), byte(level.Size.Y)}, uint16(level.Mines))
	for i := range mineIndexes(layout) {
		p := grid.Point(level.Size, i)
		data = append(data, byte(p.X), byte(p.Y))
	}
	return data, nil
}

// checkByteSides refuses a board for a format that gives each side one byte.
func checkByteSides(size image.Point) error {
	if max(size.X, size.Y) > math.MaxUint8 {
		return locale.M("export.size", math.MaxUint8, size.X, size.Y)
	}
	return nil
}
