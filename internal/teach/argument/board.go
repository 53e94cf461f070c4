package argument

import (
	"image"

	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

type fact uint8

const (
	unknown fact = iota
	safe
	mine
)

// Board is a position, with what has been shown of it so far.
type Board struct {
	view          minefield.View
	facts         []fact
	trail         []image.Point // the cells settled, so that a supposition can be taken back
	left, unknown int
}

// NewBoard knows the open cells of a view, and no mine.
func NewBoard(view minefield.View) *Board {
	b := &Board{view: view, facts: make([]fact, len(view.Cells)), left: view.Mines}
	for i, c := range view.Cells {
		if c.IsOpen() {
			b.facts[i] = safe
		} else {
			b.unknown++
		}
	}
	return b
}

func (b *Board) at(cell image.Point) *fact { return &b.facts[grid.Index(b.view.Size, cell)] }

// IsMine reports whether a cell has been shown to be one.
func (b *Board) IsMine(cell image.Point) bool { return *b.at(cell) == mine }

// Left gives how many mines have not been shown.
func (b *Board) Left() int { return b.left }

// Learn takes some cells as shown.
func (b *Board) Learn(safeCells, mines []image.Point) {
	for _, cell := range safeCells {
		b.settle(cell, safe)
	}
	for _, cell := range mines {
		b.settle(cell, mine)
	}
}

func (b *Board) settle(cell image.Point, as fact) {
	if *b.at(cell) != unknown {
		return
	}
	*b.at(cell), b.trail = as, append(b.trail, cell)
	b.unknown--
	if as == mine {
		b.left--
	}
}

// Suppose runs follow, and takes back all that it learnt.
func (b *Board) Suppose(follow func()) {
	defer b.undo(len(b.trail))
	follow()
}

// undo takes back all but so many of the cells settled.
func (b *Board) undo(kept int) {
	for _, cell := range b.trail[kept:] {
		if b.IsMine(cell) {
			b.left++
		}
		*b.at(cell) = unknown
		b.unknown++
	}
	b.trail = b.trail[:kept]
}

// Unknown lists the cells around a number that have not been shown.
func (b *Board) Unknown(number image.Point) []image.Point { return b.cells(Group{Number: number}) }

func (b *Board) cells(g Group) (cells []image.Point) {
	area := grid.Block(b.view.Size, g.Number)
	if g.IsCounter {
		area = image.Rectangle{Max: b.view.Size}
	}
	for cell := range grid.Cells(area) {
		if *b.at(cell) == unknown {
			cells = append(cells, cell)
		}
	}
	return cells
}

// Need gives a number's value less the mines shown around it.
func (b *Board) Need(number image.Point) int { return b.count(Group{Number: number}).Need }

// count gives a group as it stands now.
func (b *Board) count(g Group) Group {
	if g.IsCounter {
		return Group{IsCounter: true, Need: b.left, Size: b.unknown}
	}
	g = Group{Number: g.Number, Need: int(b.view.At(g.Number))}
	for cell := range grid.Around(b.view.Size, g.Number) {
		switch *b.at(cell) {
		case mine:
			g.Need--
		case unknown:
			g.Size++
		}
	}
	return g
}
