package minefield

import (
	"image"
	"time"

	"minesweeper/internal/sys/grid"
)

// Action is what a move does to its cell.
type Action uint8

// The actions.
const (
	Open  Action = iota
	Flag         // flag, then blank
	Mark         // flag, then question mark, then blank
	Chord        // open the other neighbours of a number that has that many flags around it
)

// Move is one action on one cell.
type Move struct {
	Action Action
	Cell   image.Point
}

// Apply makes the move at the given time. A move off the board, one that the rules forbid, and
// any move after the end change nothing.
func (g *Game) Apply(m Move, at time.Duration) {
	if g.state.Over() || !g.Holds(m.Cell) {
		return
	}
	var buffer [8]int
	marks := m.Action == Flag || m.Action == Mark
	switch targets := g.targets(m, buffer[:0]); {
	case len(targets) > 0 && g.layout != nil:
		g.openAll(targets, m.Action, at)
	case g.checks(m):
		wrong, found := g.wrongFlagAround(m.Cell)
		if !found {
			return
		}
		g.lose(wrong, true)
	case !marks || !g.mark(m):
		return
	}
	g.judge()
	g.ended = at
	g.changes++
}

// Targets gives the covered cells that the move would open directly, before any flood.
func (g *Game) Targets(m Move) []image.Point {
	if g.state.Over() || !g.Holds(m.Cell) {
		return nil
	}
	var points []image.Point
	for _, i := range g.targets(m, nil) {
		points = append(points, grid.Point(g.size, i))
	}
	return points
}

func (g *Game) targets(m Move, into []int) []int {
	i := grid.Index(g.size, m.Cell)
	switch {
	case m.Action == Open && g.cells[i].CanOpen():
		return append(into, i)
	case m.Action == Chord && !g.rules.NoChords && g.cells[i].IsOpen():
	case g.checks(m):
		if _, found := g.wrongFlagAround(m.Cell); found {
			return nil
		}
	default:
		return nil
	}
	flags := 0
	for near := range grid.Around(g.size, m.Cell) {
		n := grid.Index(g.size, near)
		if g.cells[n] == Flagged {
			flags++
		} else if g.cells[n].CanOpen() {
			into = append(into, n)
		}
	}
	if flags != int(g.cells[i]) {
		return nil
	}
	return into
}

// checks reports whether the move asks for the flags around a number to be judged.
func (g *Game) checks(m Move) bool {
	c := g.cells[grid.Index(g.size, m.Cell)]
	return g.rules.FlagChecksNumber && (m.Action == Flag || m.Action == Mark) && c.IsOpen() && c > 0
}

func (g *Game) isWrongFlag(i int) bool {
	return g.cells[i] == Flagged && g.layout.numbers[i] != mined
}

func (g *Game) wrongFlagAround(p image.Point) (int, bool) {
	for near := range grid.Around(g.size, p) {
		n := grid.Index(g.size, near)
		if g.isWrongFlag(n) {
			return n, true
		}
	}
	return 0, false
}

func (g *Game) openAll(targets []int, by Action, at time.Duration) {
	if g.state == Ready {
		g.state, g.began = Playing, at
	}
	for _, i := range targets {
		switch {
		case g.layout.numbers[i] == mined:
			g.cells[i] = HitMine
			g.lose(i, by != Open)
		case g.cells[i].CanOpen(): // an earlier target's flood may have reached it
			g.flood(i)
		}
	}
}

// flood opens start and spreads from every zero, with a stack of its own instead of recursion.
func (g *Game) flood(start int) {
	cells, numbers := g.cells, g.layout.numbers
	isCoveredZero := func(i int) bool { return cells[i].CanOpen() && numbers[i] == 0 }
	var buffer [64]run
	todo := append(buffer[:0], run{start, start + 1})
	for len(todo) > 0 {
		r := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		for i := r.from; i < r.to; i++ {
			switch {
			case !cells[i].CanOpen():
			case numbers[i] != 0:
				cells[i] = Cell(numbers[i])
				g.countOpen(i, 1)
			default:
				zeros := runAt(g.size, i, isCoveredZero)
				clear(cells[zeros.from:zeros.to])
				g.countOpen(i, zeros.to-zeros.from)
				next := beside(g.size, zeros, !g.rules.FourWayFlood)
				todo, i = append(todo, next[:]...), zeros.to-1
			}
		}
	}
}

// mark steps the cell to its next mark, and reports whether the rules let it.
func (g *Game) mark(m Move) bool {
	i := grid.Index(g.size, m.Cell)
	switch c := g.cells[i]; {
	case c.IsOpen(), g.rules.NoFlags, g.state == Ready && g.rules.flagsCanEnd():
		return false
	case c == Flagged:
		g.cells[i] = Covered
		if m.Action == Mark {
			g.cells[i] = Questioned
		}
		g.countFlag(i, -1)
	case c == Questioned && m.Action == Mark:
		g.cells[i] = Covered
	case g.rules.LimitFlags && g.flags >= g.mines:
		return false
	default:
		g.cells[i] = Flagged
		g.countFlag(i, 1)
	}
	return true
}

func (g *Game) countFlag(i, step int) {
	g.flags += step
	if g.layout != nil && g.layout.numbers[i] == mined {
		g.rightFlags += step
	}
}

func (g *Game) lose(i int, wrongFlag bool) {
	if g.state != Lost {
		g.state, g.loss = Lost, Loss{Cell: grid.Point(g.size, i), WrongFlag: wrongFlag}
	}
}

// judge ends a running game if the rules say that it is decided.
func (g *Game) judge() {
	if g.state != Playing {
		return
	}
	cleared := g.open == g.size.X*g.size.Y-g.mines
	allPlaced := g.flags == g.mines && g.mines > 0
	allRight := g.rightFlags == g.mines
	switch {
	case cleared && (allRight || !g.rules.WinNeedsFlags),
		allPlaced && allRight && (g.rules.LastFlagEnds || g.rules.ExactFlagsWin):
		g.state = Won
	case allPlaced && g.rules.LastFlagEnds:
		for i := 0; g.state != Lost; i++ {
			if g.isWrongFlag(i) {
				g.lose(i, true)
			}
		}
	}
}
