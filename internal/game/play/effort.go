package play

import (
	"image"
	"math"
	"time"

	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// effort counts what the measures need beyond the mouse's clicks. An event costs it the same on a
// board of any size.
type effort struct {
	opens   int                  // left clicks and chords that opened something
	flagged map[image.Point]bool // every cell that has held a flag
	mines   int                  // how many of those are mines
	layout  *minefield.Layout    // that mines was counted on

	path float64 // in the recording's units
	last image.Point
}

// apply makes a move, and counts what it did.
func (e *effort) apply(g *minefield.Game, move minefield.Move, at time.Duration) {
	opened := g.Opened()
	g.Apply(move, at)
	e.recount(g.Layout())
	switch {
	case g.Opened() > opened, g.State() == minefield.Lost && move.Action == minefield.Chord:
		e.opens++
	case g.State() == minefield.Ready && g.Flags() == 0:
		*e = effort{last: e.last} // the mouse forgets these clicks too
	case marks(move.Action) && g.Holds(move.Cell):
		e.flag(g, move.Cell)
	}
}

func (e *effort) follow(rec *replay.Recording, state minefield.State, pos image.Point) {
	// Most formats keep only that the pointer was off the board, not where, so no path counts that.
	if !pos.In(image.Rectangle{Max: rec.Level.Size.Mul(rec.CellSize)}) {
		return
	}
	if state == minefield.Playing {
		dx, dy := float64(pos.X-e.last.X), float64(pos.Y-e.last.Y)
		e.path += math.Sqrt(dx*dx + dy*dy)
	}
	e.last = pos
}

func (e *effort) flag(g *minefield.Game, cell image.Point) {
	// A win may show the flag that decided it as a mine.
	isFlag := g.Cell(cell) == minefield.Flagged || g.State() == minefield.Won
	if !isFlag || e.flagged[cell] {
		return
	}
	if e.flagged == nil {
		e.flagged = map[image.Point]bool{}
	}
	if e.flagged[cell] = true; e.layout != nil && e.layout.Mine(cell) {
		e.mines++
	}
}

// recount judges the flags again once the mines are dealt, or have moved.
func (e *effort) recount(layout *minefield.Layout) {
	if layout == e.layout {
		return
	}
	e.layout, e.mines = layout, 0
	for cell := range e.flagged {
		if layout.Mine(cell) {
			e.mines++
		}
	}
}

func marks(action minefield.Action) bool { return action == minefield.Flag || action == minefield.Mark }
