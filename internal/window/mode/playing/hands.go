package playing

import (
	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// Pointer implements [mode.Mode].
func (m *Mode) Pointer(e input.Event) bool {
	rec := m.match.Recording
	e.Pos = m.camera.Position(e.Pos, rec.CellSize)
	cell := rec.CellAt(e.Pos)
	onBoard := m.match.Game.Holds(cell)
	pressed := e.Kind == input.LeftDown || e.Kind == input.RightDown || e.Kind == input.MiddleDown
	clicksCell := e.Kind == input.LeftDown && onBoard
	switch {
	case e.Kind == input.Cancel:
		m.hand.LetGo()
		m.match.Cancel()
		return true
	case pressed && m.match.Paused():
		m.match.Unpause()
		return false
	case clicksCell && m.restartsOnClick():
		m.newGame()
		return false
	case pressed:
		if m.cursor.Shown = false; onBoard {
			m.cursor.Cell = cell
		}
	}
	m.hand.Pointer(e, m.match.Round, m.env.Settings, m.feed)
	return true
}

func (m *Mode) followLongPress() {
	now := m.env.Now()
	if cell, held := m.hand.HeldLong(now); held {
		m.match.Cancel()
		m.feed(input.Event{Kind: input.DirectFlag, At: now, Pos: m.match.Recording.Centre(cell)})
		m.moved = true
	}
}

func (m *Mode) restartsOnClick() bool {
	return m.match.Edition.ClickRestarts && m.match.Game.State().Over()
}

// feed gives the game an event that is placed on the board, under the options in force.
func (m *Mode) feed(e input.Event) {
	if e.Kind == input.Motion {
		m.match.Handle(e)
		return
	}
	if m.env.Settings.ClickChords {
		e.Extras |= input.ClickChords
	}
	if m.env.Settings.QuestionMarks {
		e.Extras |= input.QuestionMarks
	}
	game := m.match.Game
	move, moves := m.match.Peek(e)
	marks := moves && (move.Action == minefield.Flag || move.Action == minefield.Mark)
	wantsFlag := marks && game.Holds(move.Cell) && game.Cell(move.Cell).CanOpen()
	changes := game.Changes()
	if m.match.Handle(e); wantsFlag && game.Changes() == changes && !m.match.Waiting() {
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

// useKeys carries out a command that moves the cursor or acts on a cell, and reports whether it was one.
func (m *Mode) useKeys(name command.Name) bool {
	if m.match.Paused() {
		return false
	}
	size := m.match.Game.Level().Size
	kind, acts := map[command.Name]input.Kind{command.OpenCell: input.DirectOpen, command.FlagCell: input.DirectFlag}[name]
	switch {
	case !acts:
		return m.cursor.Move(name, size, &m.camera)
	case name == command.OpenCell && m.restartsOnClick():
		m.newGame()
	default:
		cell := m.cursor.Target(m.env.Pointer, size, &m.camera)
		m.feed(input.Event{Kind: kind, At: m.env.Now(), Pos: m.match.Recording.Centre(cell)})
	}
	return true
}
