package hands

import (
	"image"

	"minesweeper/input"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// minesToFlag gives the neighbours that an event flags: those of a number that it clicks or chords, if
// the number needs them all and the player has asked for that.
func (h *Hands) minesToFlag(e input.Event) (cells []image.Point) {
	r := h.Round()
	if !h.Env.Settings.ClickFlags || h.FlagsForPlayer == nil || e.Kind == input.Motion || r.Game.Rules().NoFlags {
		return nil
	}
	move, moves := r.Peek(e)
	clicks := moves && (move.Action == minefield.Open || move.Action == minefield.Chord)
	if !clicks || !r.Game.Holds(move.Cell) || !r.Game.Cell(move.Cell).IsOpen() {
		return nil
	}
	closed := 0
	for p := range grid.Around(r.Game.Level().Size, move.Cell) {
		if cell := r.Game.Cell(p); !cell.IsOpen() {
			closed++
		}
		if r.Game.Cell(p).CanOpen() {
			cells = append(cells, p)
		}
	}
	if closed != int(r.Game.Cell(move.Cell)) {
		return nil
	}
	return cells
}

func (h *Hands) flagAll(cells []image.Point) {
	for _, cell := range cells {
		h.FlagsForPlayer()
		if h.Env.Settings.QuestionMarks && h.Round().Game.Cell(cell) == minefield.Questioned { // it gives way to a blank first
			h.act(input.DirectFlag, cell)
		}
		h.act(input.DirectFlag, cell)
	}
}
