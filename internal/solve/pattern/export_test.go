package pattern

import (
	"image"

	"minesweeper/internal/solve/deduce"
)

// Silence takes cells out of a position, so that a pattern can be drawn without its surroundings.
func (p *Position) Silence(cells []image.Point) {
	for _, at := range cells {
		p.board.Settle(p.board.At(at), deduce.Safe)
	}
}
