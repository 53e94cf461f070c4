package play

import (
	"image"
	"math"
	"time"

	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

// tally counts what the measures need beyond the mouse's clicks. An event costs it the same on a
// board of any size.
type tally struct {
	opens   int                  // left clicks and chords that opened something
	flagged map[image.Point]bool // every cell that has held a flag
	mines   int                  // how many of those are mines
	layout  *minefield.Layout    // that mines was counted on

	path float64 // in the recording's units
	last image.Point
}

// apply makes a move, and counts what it did.
func (t *tally) apply(g *minefield.Game, move minefield.Move, at time.Duration) {
	opened := g.Opened()
	g.Apply(move, at)
	t.recount(g.Layout())
	switch {
	case g.Opened() > opened, g.State() == minefield.Lost && move.Action == minefield.Chord:
		t.opens++
	case g.State() == minefield.Ready && g.Flags() == 0:
		*t = tally{last: t.last} // the mouse forgets these clicks too
	case marks(move.Action) && g.Holds(move.Cell):
		t.flag(g, move.Cell)
	}
}

func (t *tally) follow(rec *replay.Recording, state minefield.State, pos image.Point) {
	// Most formats keep only that the pointer was off the board, not where, so no path counts that.
	if !pos.In(image.Rectangle{Max: rec.Level.Size.Mul(rec.CellSize)}) {
		return
	}
	if state == minefield.Playing {
		dx, dy := float64(pos.X-t.last.X), float64(pos.Y-t.last.Y)
		t.path += math.Sqrt(dx*dx + dy*dy)
	}
	t.last = pos
}

func (t *tally) flag(g *minefield.Game, cell image.Point) {
	// A win may show the flag that decided it as a mine.
	isFlag := g.Cell(cell) == minefield.Flagged || g.State() == minefield.Won
	if !isFlag || t.flagged[cell] {
		return
	}
	if t.flagged == nil {
		t.flagged = map[image.Point]bool{}
	}
	if t.flagged[cell] = true; t.layout != nil && t.layout.Mine(cell) {
		t.mines++
	}
}

// recount judges the flags again once the mines are dealt, or have moved.
func (t *tally) recount(layout *minefield.Layout) {
	if layout == t.layout {
		return
	}
	t.layout, t.mines = layout, 0
	for cell := range t.flagged {
		if layout.Mine(cell) {
			t.mines++
		}
	}
}

func marks(action minefield.Action) bool { return action == minefield.Flag || action == minefield.Mark }
