package board

import (
	"image"
	"math"

	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// Wave spreads the end of a game over the board. The zero value has passed.
type Wave struct {
	Game  *minefield.Game
	From  image.Point
	Reach float64 // in cells
}

// waveWidth is how many cells behind the front still glow.
const waveWidth = 2.5

// WaveAt gives the wave when a share of its time has gone. At 1 it has left the cells in sight.
func (c *Camera) WaveAt(game *minefield.Game, from image.Point, share float64) Wave {
	seen := c.Visible().Sub(from)
	farthest := math.Hypot(float64(max(-seen.Min.X, seen.Max.X)), float64(max(-seen.Min.Y, seen.Max.Y)))
	return Wave{game, from, share * (farthest + waveWidth)}
}

// cell gives what a cell shows, and from 0 to 1 how brightly a mine is going off there.
func (p *Picture) cell(at image.Point) (cell minefield.Cell, flash float64) {
	cell, w := p.Cells.Cell(at), &p.Wave
	if w.Game == nil {
		return cell, 0
	}
	behind := w.Reach - grid.Distance(at, w.From)
	switch {
	case behind < 0:
		return w.Game.Played(at), 0
	case cell == minefield.Mine && w.Game.State() == minefield.Lost:
		return cell, 0.8 * max(1-behind/waveWidth, 0)
	}
	return cell, 0
}
