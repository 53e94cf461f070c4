// Package trial plays a hidden layout with the solver, far faster than a [minefield.Game] and a
// fresh view for each move would.
package trial

import (
	"image"

	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
	"minesweeper/minefield"
)

// Game holds the mines, and tells its board only the numbers of the cells that it opens.
type Game struct {
	Board   *deduce.Board
	Counter *count.Counter

	mine   []int8 // by cell: 1 for a mine
	opened int    // how many of the board's settled cells have been looked at
}

// New gives a game that can play any layout of the level, one after another.
func New(level minefield.Level) *Game {
	board := deduce.New(level)
	return &Game{Board: board, Counter: count.New(board), mine: make([]int8, board.Span())}
}

// Lay puts the mines down and covers every cell.
func (g *Game) Lay(layout *minefield.Layout) {
	size := layout.Level().Size
	for y := range size.Y {
		row := g.mine[g.Board.At(image.Pt(0, y)):][:size.X]
		for x := range row {
			row[x] = oneIf(layout.Mine(image.Pt(x, y)))
		}
	}
	g.Cover()
}

func oneIf(b bool) int8 {
	if b {
		return 1
	}
	return 0
}

// Cover starts the same layout again.
func (g *Game) Cover() {
	g.Board.Reset()
	g.opened = 0
}

// Layout gives where the mines lie now.
func (g *Game) Layout() *minefield.Layout {
	return g.Board.Layout(g.Mine)
}

// Mine reports whether a cell holds a mine.
func (g *Game) Mine(c deduce.Cell) bool { return g.mine[c] != 0 }

// Flip puts a mine on a cell or takes it away, and gives the change in the total. Unless the cell
// is unknown, the board is wrong until [Game.Cover].
func (g *Game) Flip(c deduce.Cell) int {
	by := 1 - 2*g.mine[c]
	g.mine[c] += by
	if g.Board.State(c) == deduce.Unknown {
		g.Board.Shift(c, int(by))
	}
	return int(by)
}

// Open opens an unknown cell, and reports whether it was safe.
func (g *Game) Open(c deduce.Cell) bool {
	if g.Mine(c) {
		return false
	}
	g.Board.Settle(c, deduce.Safe)
	return true
}

// Won reports whether every cell is known.
func (g *Game) Won() bool { return g.Board.Unknown() == 0 }

// Sweep opens cells for as long as the board's own rules prove some safe.
func (g *Game) Sweep() { g.sweep((*deduce.Board).Advance) }

// SweepSingly is [Game.Sweep] for a player who never compares two numbers.
func (g *Game) SweepSingly() { g.sweep((*deduce.Board).AdvanceSingly) }

func (g *Game) sweep(advance func(*deduce.Board) bool) {
	for more := true; more; more = advance(g.Board) {
		settled := g.Board.Settled()
		for _, c := range settled[g.opened:] {
			if !g.Mine(c) {
				g.Board.Reveal(c, g.number(c))
			}
		}
		g.opened = len(settled)
	}
}

// number counts the mines around a safe cell.
func (g *Game) number(c deduce.Cell) int {
	row := func(y int) int8 {
		three := g.mine[g.Board.Offset(c, image.Pt(-1, y)):][:3]
		return three[0] + three[1] + three[2]
	}
	return int(row(-1) + row(0) + row(1))
}

// Clear opens cells until the game is won or nothing more can be proved, and then leaves the
// counter with the odds of the position. Each count gets a new meter.
func (g *Game) Clear(newMeter func() *count.Meter) error {
	for g.Sweep(); !g.Won(); g.Sweep() {
		if err := g.Counter.Count(newMeter()); err != nil {
			return err
		}
		if !g.Counter.Settle() {
			break
		}
	}
	return nil
}
