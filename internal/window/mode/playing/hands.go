package playing

import (
	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/window/hands"
	"minesweeper/minefield"
)

// Pointer implements [mode.Mode].
func (m *Mode) Pointer(e input.Event) bool {
	switch {
	case hands.IsPress(e) && m.match.Paused():
		m.match.Unpause()
	case e.Kind == input.LeftDown && m.restartsOnClick() && m.match.Game.Holds(m.camera.CellAt(e.Pos)):
		m.newGame()
	default:
		m.hands.Pointer(e)
		return true
	}
	return false
}

func (m *Mode) restartsOnClick() bool {
	return m.match.Edition.ClickRestarts && m.match.Game.State().Over()
}

// feed gives the game an event that is placed on the board.
func (m *Mode) feed(e input.Event) {
	switch e.Kind {
	case input.Motion:
		m.match.Handle(e)
	case input.Cancel:
		m.match.Cancel()
	default:
		m.press(e)
	}
}

// press says why, if a flag was wanted and did not come.
func (m *Mode) press(e input.Event) {
	if m.env.Settings.QuestionMarks {
		e.Extras |= input.QuestionMarks
	}
	game := m.match.Game
	move, moves := m.match.Peek(e)
	marks := moves && (move.Action == minefield.Flag || move.Action == minefield.Mark)
	wantsFlag := marks && game.Holds(move.Cell) && game.Cell(move.Cell).CanOpen()
	changes := game.Changes()
	m.match.Handle(e)
	if wantsFlag && game.Changes() == changes && !m.match.Waiting() {
		m.env.Notices.Inform(whyNoFlag(game))
	}
}

func whyNoFlag(game *minefield.Game) locale.Message {
	switch {
	case game.Rules().NoFlags:
		return locale.M("refused.no_flags")
	case game.State() == minefield.Ready:
		return locale.M("refused.too_soon")
	default:
		return locale.M("refused.none_left")
	}
}

func (m *Mode) useKeys(name command.Name) bool {
	if name == command.OpenCell && m.restartsOnClick() {
		m.newGame()
		return true
	}
	return (!m.match.Paused() || name == command.FlagMode) && m.hands.Do(name)
}
