package minefield

import (
	"image"
	"slices"
	"time"

	"minesweeper/internal/sys/grid"
)

// State is how far a game has come.
type State uint8

// A game is Ready until its first cell opens.
const (
	Ready State = iota
	Playing
	Won
	Lost
)

// Over reports whether the game is won or lost.
func (s State) Over() bool { return s >= Won }

// Loss says what lost a game.
type Loss struct {
	// Cell is the first mine that the last move hit, or if it hit none, a misplaced flag.
	Cell image.Point
	// WrongFlag is true when a chord, a check or the last flag relied on a misplaced flag.
	WrongFlag bool
}

// Game is one game from its first move to its end.
type Game struct {
	size   image.Point
	mines  int
	rules  Rules
	layout *Layout
	state  State
	loss   Loss
	cells  []Cell

	open, flags, rightFlags int

	groups    []int32
	zerosLeft []int32
	solved    int

	began, ended time.Duration
	changes      int
}

// NewGame returns a game with every cell covered. It needs [Game.Lay] before a cell can open.
func NewGame(level Level, rules Rules) *Game {
	g := &Game{size: level.Size, mines: level.Mines, rules: rules}
	g.cells = slices.Repeat([]Cell{Covered}, g.size.X*g.size.Y)
	return g
}

// Fits reports whether the layout has the game's level and agrees with every open cell.
func (g *Game) Fits(l *Layout) bool {
	if l.Level() != g.Level() {
		return false
	}
	for i, c := range g.cells {
		if c.IsOpen() && l.numbers[i] != uint8(c) {
			return false
		}
	}
	return true
}

// Lay puts the mines down, or in mid-game moves them. It reports false and does nothing unless
// the layout [Game.Fits].
func (g *Game) Lay(l *Layout) bool {
	if !g.Fits(l) {
		return false
	}
	m := l.measure()
	g.layout, g.groups, g.zerosLeft = l, m.group, slices.Clone(m.zeros)
	g.open, g.solved, g.rightFlags = 0, 0, 0
	for i, c := range g.cells {
		switch {
		case c.IsOpen():
			g.countOpen(i, 1)
		case c == Flagged && l.numbers[i] == mined:
			g.rightFlags++
		}
	}
	return true
}

// countOpen counts n open cells of the same group as i.
func (g *Game) countOpen(i, n int) {
	g.open += n
	switch id := g.groups[i]; {
	case id == lone:
		g.solved += n
	case id > 0:
		g.zerosLeft[id] -= int32(n)
		if g.zerosLeft[id] == 0 {
			g.solved++
		}
	}
}

// Level gives the game's size and number of mines.
func (g *Game) Level() Level { return Level{Size: g.size, Mines: g.mines} }

// Rules gives the rules that the game is played by.
func (g *Game) Rules() Rules { return g.rules }

// Layout gives where the mines lie, or nil before [Game.Lay].
func (g *Game) Layout() *Layout { return g.layout }

// State gives how far the game has come.
func (g *Game) State() State { return g.state }

// Loss says what lost the game. It means nothing in any other state.
func (g *Game) Loss() Loss { return g.loss }

// Holds reports whether p is on the board.
func (g *Game) Holds(p image.Point) bool { return grid.Holds(g.size, p) }

// Flags counts the flags that the player has placed.
func (g *Game) Flags() int { return g.flags }

// Opened counts the open safe cells.
func (g *Game) Opened() int { return g.open }

// Solved gives the 3BV done so far: openings whose zeros are all open, plus open lone cells.
func (g *Game) Solved() int { return g.solved }

// Changes counts the moves that changed the board, so a caller can tell that a picture or an
// answer is out of date.
func (g *Game) Changes() int { return g.changes }

// MinesLeft gives the counter: mines minus flags, and 0 after a win.
func (g *Game) MinesLeft() int {
	if g.state == Won {
		return 0
	}
	return g.mines - g.flags
}

// Elapsed gives the time from the first cell opened until now, or until the game ended.
func (g *Game) Elapsed(now time.Duration) time.Duration {
	switch g.state {
	case Ready:
		return 0
	case Playing:
		return max(now-g.began, 0)
	default:
		return max(g.ended-g.began, 0)
	}
}

// Cell gives what the player sees at p, which must be on the board.
func (g *Game) Cell(p image.Point) Cell { return g.look(grid.Index(g.size, p)) }

// Played gives a cell as the moves left it, without what the end of the game shows.
func (g *Game) Played(p image.Point) Cell { return g.cells[grid.Index(g.size, p)] }

// look works the end-of-game picture out on demand, so that ending a huge game costs nothing.
func (g *Game) look(i int) Cell {
	c := g.cells[i]
	if !g.state.Over() || c.IsOpen() || c == HitMine {
		return c
	}
	number := g.layout.numbers[i]
	switch {
	case number != mined && c == Flagged:
		return WrongFlag
	case number != mined && g.rules.UncoverAtEnd:
		return Cell(number)
	case number != mined:
		return c
	case g.rules.UncoverAtEnd, g.state == Won && g.rules.ShowMinesAtWin:
		return Mine
	case c == Flagged, g.state == Won:
		return Flagged
	default:
		return Mine
	}
}

// View gives a copy of all that the player sees.
func (g *Game) View() View {
	v := View{Size: g.size, Mines: g.mines, Cells: slices.Clone(g.cells)}
	if g.state.Over() {
		for i := range v.Cells {
			v.Cells[i] = g.look(i)
		}
	}
	return v
}
