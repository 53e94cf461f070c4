package editing

import (
	"image"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// tool is what a click does to a position.
type tool struct {
	sets bool // otherwise the cell counts up
	cell minefield.Cell
}

// brush is the state of the mouse.
type brush struct {
	tool      tool
	setsStart bool // a click on a board does so, in place of laying a mine
	stroke    stroke
}

// stroke is a press that goes on painting while it is dragged. It is undone as one.
type stroke struct {
	paint  func(image.Point)
	edited bool
}

// Pointer implements [mode.Mode].
func (m *Mode) Pointer(e input.Event) bool {
	p := m.camera.CellAt(e.Pos)
	switch pressed := e.Kind == input.LeftDown || e.Kind == input.RightDown; {
	case pressed && m.holds(p):
		m.cursor.Cell, m.cursor.Shown = p, false
		m.stroke = stroke{paint: m.painter(p, e.Kind == input.RightDown || e.Mods&input.Ctrl != 0)}
	case e.Kind != input.Motion:
		m.stroke = stroke{}
	}
	if m.stroke.paint != nil && m.holds(p) {
		m.stroke.paint(p)
	}
	return m.stroke.paint != nil
}

// painter gives what a stroke that begins on a cell does to each. The other button flags a
// position, and sets the start of a board.
func (m *Mode) painter(first image.Point, otherButton bool) func(image.Point) {
	if m.makesBoard && (otherButton || m.setsStart) {
		return m.setStart
	}
	if m.makesBoard {
		mine := !m.layout.Mine(first)
		return func(p image.Point) { m.setMine(p, mine) }
	}
	cell, was := m.tool.cell, m.view.At(first)
	switch {
	case otherButton && was == minefield.Covered:
		cell = minefield.Flagged
	case otherButton:
		cell = minefield.Covered
	case m.tool.sets:
	case was.IsOpen():
		cell = was + 1 // Covered follows 8
	default:
		cell = 0
	}
	return func(p image.Point) { m.setCell(p, cell) }
}

func (m *Mode) setCell(p image.Point, cell minefield.Cell) {
	if m.view.At(p) != cell {
		m.edit(m.withCell(p, cell))
	}
}

func (m *Mode) setMine(p image.Point, mine bool) {
	switch isLastSafe := m.layout.Level().Mines == len(m.view.Cells)-1; {
	case m.layout.Mine(p) == mine:
	case mine && isLastSafe:
		m.env.Notices.Inform(locale.M("editor.last_safe"))
	default:
		m.edit(m.withMine(p, mine))
	}
}

func (m *Mode) setStart(p image.Point) {
	switch d := *m.draft; {
	case m.layout.Mine(p):
		m.env.Notices.Inform(locale.M("editor.start_is_safe"))
	case d.start == nil || *d.start != p:
		d.start = &p
		m.edit(d)
	}
}

// useKeys carries out a command that moves the cursor or acts on a cell, and reports whether it
// was one. The cursor moves on after what is typed, as in a text.
func (m *Mode) useKeys(name command.Name) bool {
	target := func() image.Point { return m.cursor.Target(m.env.Pointer, m.view.Size, &m.camera) }
	switch digit, isDigit := name.Digit(); {
	case isDigit && m.makesBoard:
	case isDigit:
		m.setCell(target(), minefield.Cell(digit))
		m.advance(1)
	case name == command.OpenCell:
		p := target()
		m.painter(p, false)(p)
	case name == command.FlagCell:
		m.flag(target())
		m.advance(1)
	case name == command.CoverCell:
		m.clear(target())
		m.advance(1)
	case name == command.CoverLast:
		m.advance(-1)
		m.clear(target())
	case name == command.SetStart && m.makesBoard:
		m.setStart(target())
	case name == command.EditPageUp:
		return m.useKeys(command.PageUp)
	case name == command.EditPageDown:
		return m.useKeys(command.PageDown)
	default:
		return m.cursor.Move(name, m.view.Size, &m.camera)
	}
	return true
}

// flag turns a flag on or off, or on a board a mine.
func (m *Mode) flag(p image.Point) {
	switch {
	case m.makesBoard:
		m.setMine(p, !m.layout.Mine(p))
	case m.view.At(p) == minefield.Flagged:
		m.setCell(p, minefield.Covered)
	default:
		m.setCell(p, minefield.Flagged)
	}
}

func (m *Mode) clear(p image.Point) {
	if m.makesBoard {
		m.setMine(p, false)
	} else {
		m.setCell(p, minefield.Covered)
	}
}

// advance moves a cursor that shows along the rows, from the end of one to the start of the next.
func (m *Mode) advance(by int) {
	if !m.cursor.Shown {
		return
	}
	next := grid.Index(m.view.Size, m.cursor.Cell) + by
	m.cursor.Cell = grid.Point(m.view.Size, min(max(next, 0), len(m.view.Cells)-1))
	m.camera.Follow(m.cursor.Cell)
}
