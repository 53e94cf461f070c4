package playing

import (
	"time"

	"minesweeper/internal/view/board"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// endingTime is how long the mines take to go off, or the flags to go up.
const endingTime = 420 * time.Millisecond

// animate asks for the frames of the end of a game.
func (m *Mode) animate() (w mode.Waiting) {
	now := m.env.Now()
	if now >= m.endedAt+endingTime || m.sight != mode.InSight {
		m.endedAt = 0
	}
	w.WakeAt(min(now+mode.FrameTime, m.endedAt+endingTime), m.endedAt != 0)
	return w
}

// wave spreads from the mine that was hit, or from the last move of a win.
func (m *Mode) wave() board.Wave {
	if m.endedAt == 0 {
		return board.Wave{}
	}
	game, rec := m.match.Game, m.match.Recording
	from := game.Loss().Cell
	if game.State() == minefield.Won {
		from = rec.CellAt(rec.Events[len(rec.Events)-1].Pos)
	}
	return m.camera.WaveAt(game, from, float64(m.env.Now()-m.endedAt)/float64(endingTime))
}
