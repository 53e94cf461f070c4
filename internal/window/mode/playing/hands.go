package playing

import (
	"image"

	"minesweeper/input"
	"minesweeper/internal/view/command"
)

// Pointer implements [mode.Mode].
func (m *Mode) Pointer(e input.Event) bool {
	if e.Kind == input.Cancel {
		m.match.Cancel()
		return true
	}
	rec := m.match.Recording
	e.Pos = m.camera.Position(e.Pos, rec.CellSize)
	cell := rec.CellAt(e.Pos)
	onBoard := m.match.Game.Holds(cell)
	pressed := e.Kind == input.LeftDown || e.Kind == input.RightDown || e.Kind == input.MiddleDown
	switch {
	case pressed && m.match.Paused():
		m.match.Unpause()
		return false
	case e.Kind == input.LeftDown && onBoard && m.restartsOnClick():
		m.newGame()
		return false
	case pressed:
		if m.cursorShown = false; onBoard {
			m.cursor = cell
		}
	}
	m.feed(e)
	return true
}

func (m *Mode) restartsOnClick() bool {
	return m.match.Edition.ClickRestarts && m.match.Game.State().Over()
}

// feed gives the game an event that is placed on the board, under the options in force.
func (m *Mode) feed(e input.Event) {
	if e.Kind != input.Motion && m.env.Settings.ClickChords {
		e.Extras |= input.ClickChords
	}
	if e.Kind != input.Motion && m.env.Settings.QuestionMarks {
		e.Extras |= input.QuestionMarks
	}
	m.match.Handle(e)
}

// useCursor carries out a command of the keyboard's cursor, and reports whether it was one.
func (m *Mode) useCursor(name command.Name) bool {
	step, moves := map[command.Name]image.Point{
		command.CursorLeft: {X: -1}, command.CursorRight: {X: 1}, command.CursorUp: {Y: -1}, command.CursorDown: {Y: 1},
	}[name]
	acts := name == command.OpenCell || name == command.FlagCell
	switch {
	case !moves && !acts:
		return false
	case m.match.Paused():
	case moves:
		m.moveCursor(step)
	case name == command.FlagCell:
		m.actAtCursor(input.DirectFlag)
	case m.restartsOnClick():
		m.newGame()
	default:
		m.actAtCursor(input.DirectOpen)
	}
	return true
}

// moveCursor shows the cursor and keeps it in sight. A hidden one starts from where the view is.
func (m *Mode) moveCursor(step image.Point) {
	if visible := m.camera.Visible(); !m.cursorShown && !m.cursor.In(visible) {
		m.cursor = visible.Min.Add(visible.Max).Div(2)
	}
	if to := m.cursor.Add(step); m.match.Game.Holds(to) {
		m.cursor = to
	}
	m.cursorShown = true
	m.camera.Follow(m.cursor)
}

func (m *Mode) actAtCursor(kind input.Kind) {
	m.moveCursor(image.Point{})
	m.feed(input.Event{Kind: kind, At: m.env.Now(), Pos: m.match.Recording.Centre(m.cursor)})
}

// pointedCell gives the cell under the keyboard's cursor if that shows, or else under the pointer.
func (m *Mode) pointedCell() image.Point {
	if m.cursorShown {
		return m.cursor
	}
	return m.camera.CellAt(m.env.Pointer)
}
