package input

import (
	"image"

	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// Clicks counts a game's actions as ranked players do, wasted ones included.
type Clicks struct{ Left, Right, Chord int }

// Total is the sum of the three counts.
func (c Clicks) Total() int { return c.Left + c.Right + c.Chord }

type held uint8

const (
	nothing   held = iota
	left           // its release opens
	shiftLeft      // its release chords
	right
	idleRight // the press changed nothing, so it is uncounted if a chord follows
	both
	idleBoth  // both, coming from idleRight
	spentLeft // still down after a chord
)

// Mouse is the state machine between buttons and moves, for live play and replays alike. The
// zero value has nothing held. It is a plain value: feed a copy to see what an event would do.
type Mouse struct {
	held        held
	middle      bool
	cancelled   bool // a middle release now is one that the window system made up
	leftIsRight bool // the left button went down with Ctrl
	extras      Extras
	cell        image.Point
	clicks      Clicks
}

// Feed takes an event over the given cell, which may be off the board, and returns the move
// that it makes, if any. The caller applies the move to g before feeding the next event.
func (m *Mouse) Feed(e Event, cell image.Point, g *minefield.Game) (minefield.Move, bool) {
	if g.State().Over() {
		*m = Mouse{clicks: m.clicks}
		return minefield.Move{}, false
	}
	if untouched(g) {
		m.forgetClicks()
	}
	m.cell = cell
	if e.Kind != Motion {
		m.extras = e.Extras
	}
	action, acts := m.step(m.kindOf(e), e.Mods, g)
	if !acts {
		return minefield.Move{}, false
	}
	switch {
	case action == minefield.Open:
		m.clicks.Left++
	case action != minefield.Chord:
		m.clicks.Right++
	case g.Holds(cell):
		m.clicks.Chord++
	}
	return minefield.Move{Action: action, Cell: cell}, true
}

// forgetClicks also forgets that a right press was idle: it is no longer counted, so a chord
// would take back some other click in its place.
func (m *Mouse) forgetClicks() {
	m.clicks = Clicks{}
	switch m.held {
	case idleRight:
		m.held = right
	case idleBoth:
		m.held = both
	}
}

func untouched(g *minefield.Game) bool { return g.State() == minefield.Ready && g.Flags() == 0 }

// kindOf makes Ctrl + left a right click from press to release, whenever Ctrl is let go.
func (m *Mouse) kindOf(e Event) Kind {
	switch {
	case e.Kind == LeftDown && e.Mods&Ctrl != 0:
		m.leftIsRight = true
		return RightDown
	case e.Kind == LeftUp && m.leftIsRight:
		m.leftIsRight = false
		return RightUp
	}
	return e.Kind
}

func (m *Mouse) step(kind Kind, mods Mods, g *minefield.Game) (action minefield.Action, acts bool) {
	switch kind {
	case LeftDown:
		m.pressLeft(mods)
	case LeftUp:
		return m.releaseLeft(g)
	case RightDown:
		return m.markAction(), m.pressRight(g)
	case RightUp:
		return minefield.Chord, m.releaseRight()
	case BothDown:
		m.pressLeft(0)
		m.pressRight(g)
	case MiddleDown:
		m.middle, m.cancelled = true, false
	case MiddleUp:
		m.middle = false
		return minefield.Chord, !m.cancelled
	case Cancel:
		m.held, m.middle, m.leftIsRight, m.cancelled = nothing, false, false, true
	case DirectFlag:
		return m.markAction(), true
	case DirectOpen:
		if m.overOpenCell(g) && !g.Rules().NoChords {
			return minefield.Chord, true
		}
		return minefield.Open, true
	}
	return 0, false
}

func (m *Mouse) pressLeft(mods Mods) {
	switch m.held {
	case nothing:
		m.held = left
		if mods&Shift != 0 {
			m.held = shiftLeft
		}
	case right:
		m.held = both
	case idleRight:
		m.held = idleBoth
	}
}

func (m *Mouse) releaseLeft(g *minefield.Game) (action minefield.Action, acts bool) {
	switch m.held {
	case left, shiftLeft:
		action = minefield.Open
		if m.leftChords(g) {
			action = minefield.Chord
		}
		m.held = nothing
		return action, true
	case both, idleBoth:
		m.endChord(right)
		return minefield.Chord, true
	case spentLeft:
		m.held = nothing
	}
	return 0, false
}

func (m *Mouse) pressRight(g *minefield.Game) (marks bool) {
	switch m.held {
	case nothing:
		m.held = right
		if !g.Holds(m.cell) || m.overOpenCell(g) {
			m.held = idleRight
		}
		return true
	case left, shiftLeft, spentLeft:
		m.held = both
	}
	return false
}

func (m *Mouse) releaseRight() (chords bool) {
	switch m.held {
	case right, idleRight:
		m.held = nothing
	case both, idleBoth:
		m.endChord(spentLeft)
		return true
	}
	return false
}

func (m *Mouse) endChord(next held) {
	if m.held == idleBoth {
		m.clicks.Right--
	}
	m.held = next
}

func (m *Mouse) markAction() minefield.Action {
	if m.extras&QuestionMarks != 0 {
		return minefield.Mark
	}
	return minefield.Flag
}

func (m *Mouse) overOpenCell(g *minefield.Game) bool {
	return g.Holds(m.cell) && g.Cell(m.cell).IsOpen()
}

// leftChords reports whether letting go of a lone left button now would chord.
func (m *Mouse) leftChords(g *minefield.Game) bool {
	onNumber := m.overOpenCell(g) && g.Cell(m.cell) > 0
	return !g.Rules().NoChords && (m.held == shiftLeft || m.extras&ClickChords != 0 && onNumber)
}

// Clicks gives the counts so far. Clicks that leave the board untouched before the game has
// begun do not count.
func (m *Mouse) Clicks(g *minefield.Game) Clicks {
	if untouched(g) {
		return Clicks{}
	}
	return m.clicks
}

// Tense reports whether a release would open or chord, which is when the face holds its breath.
func (m *Mouse) Tense() bool {
	return m.middle || m.held == left || m.held == shiftLeft || m.held == both || m.held == idleBoth
}

// Sunk gives the cells that the held buttons press down. Flags and open cells among them do
// not move.
func (m *Mouse) Sunk(g *minefield.Game) image.Rectangle {
	if !m.Tense() || !g.Holds(m.cell) || g.State().Over() {
		return image.Rectangle{}
	}
	loneLeft := !m.middle && (m.held == left || m.held == shiftLeft)
	switch {
	case loneLeft && !m.leftChords(g):
		return grid.One(m.cell)
	case g.Rules().NoChords:
		return image.Rectangle{}
	default:
		return grid.Block(g.Level().Size, m.cell)
	}
}
