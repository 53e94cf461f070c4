// Package deduce keeps what is known about a board, and extends it by the rules that need only
// one or two numbers. Its work follows the cells that change, not the size of the board.
package deduce

import (
	"image"
	"iter"

	"minesweeper/minefield"
)

// Cell is an index into a board that has a wall around it, so that no step needs a range check.
type Cell int32

// wall is two cells thick because numbers two apart can share a neighbour.
const wall = 2

// State is what is known about a cell.
type State uint8

// The states. A Safe cell holds no mine, but its number has not been seen.
const (
	Wall State = iota
	Unknown
	Safe
	Mine
	Open
)

type spot struct {
	state   State
	need    int8 // the number if open, less the known mines around
	unknown Around
	queued  uint8 // the queues that hold the cell
}

// Board is the knowledge of one position.
type Board struct {
	level  minefield.Level
	stride int
	steps  [8]Cell
	spots  []spot

	minesLeft, unknown int
	broken             bool

	settled        []Cell // every cell that has left Unknown, in order
	numbers        []Cell // open cells that had unknown neighbours when last looked at
	singles, pairs []Cell // open cells that each rule has yet to look at

	supposing int // how deeply suppositions are nested
	shown     []shown
}

// New gives a board of which nothing is known.
func New(level minefield.Level) *Board {
	stride := level.Size.X + 2*wall
	s := Cell(stride)
	b := &Board{
		level: level, stride: stride,
		steps:   [8]Cell{-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1},
		spots:   make([]spot, stride*(level.Size.Y+2*wall)),
		settled: make([]Cell, 0, level.Size.X*level.Size.Y),
	}
	b.Reset()
	return b
}

// Blank gives a board that knows a view's open cells as [Safe], and none of their numbers.
func Blank(view minefield.View) *Board {
	b := New(minefield.Level{Size: view.Size, Mines: view.Mines})
	for i, c := range b.All() {
		if view.Cells[i].IsOpen() {
			b.Settle(c, Safe)
		}
	}
	return b
}

// Of gives a board that knows a view's open cells. Flags prove nothing.
func Of(view minefield.View) *Board {
	b := Blank(view)
	for i, c := range b.All() {
		if view.Cells[i].IsOpen() {
			b.Reveal(c, int(view.Cells[i]))
		}
	}
	return b
}

// Reset forgets everything.
func (b *Board) Reset() {
	const top, left, right, bottom = 0b0000_0111, 0b0010_1001, 0b1001_0100, 0b1110_0000
	size := b.level.Size
	for y := range size.Y {
		around := Everywhere
		if y == 0 {
			around &^= top
		}
		if y == size.Y-1 {
			around &^= bottom
		}
		row := b.spots[b.At(image.Pt(0, y)):][:size.X]
		for x := range row {
			row[x] = spot{state: Unknown, unknown: around}
		}
		row[0].unknown &^= left
		row[size.X-1].unknown &^= right
	}
	b.minesLeft, b.unknown, b.broken = b.level.Mines, size.X*size.Y, false
	b.settled, b.numbers, b.singles, b.pairs = b.settled[:0], b.numbers[:0], b.singles[:0], b.pairs[:0]
}

// Level gives the board's size and its total of mines.
func (b *Board) Level() minefield.Level { return b.level }

// Span gives the length of a slice that any [Cell] can index.
func (b *Board) Span() int { return len(b.spots) }

// At gives the cell at a place.
func (b *Board) At(p image.Point) Cell { return Cell((p.Y+wall)*b.stride + p.X + wall) }

// Point gives the place of a cell.
func (b *Board) Point(c Cell) image.Point {
	return image.Pt(int(c)%b.stride-wall, int(c)/b.stride-wall)
}

// All yields every cell row by row, with its index in a view.
func (b *Board) All() iter.Seq2[int, Cell] {
	return func(yield func(int, Cell) bool) {
		size := b.level.Size
		for y := range size.Y {
			first := b.At(image.Pt(0, y))
			for x := range size.X {
				if !yield(y*size.X+x, first+Cell(x)) {
					return
				}
			}
		}
	}
}

// Layout makes a layout of the board's size.
func (b *Board) Layout(isMine func(Cell) bool) *minefield.Layout {
	mine := make([]bool, b.level.Size.X*b.level.Size.Y)
	for i, c := range b.All() {
		mine[i] = isMine(c)
	}
	return minefield.NewLayout(b.level.Size, mine)
}

// Step gives c's neighbour in a direction.
func (b *Board) Step(c Cell, direction int) Cell { return c + b.steps[direction] }

// Offset gives the cell that lies up to two steps from c each way.
func (b *Board) Offset(c Cell, by image.Point) Cell { return c + Cell(by.Y*b.stride+by.X) }

// Each yields the neighbours of c that are in the set.
func (b *Board) Each(c Cell, set Around) iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := set; rest != 0; rest &= rest - 1 {
			if !yield(c + b.steps[rest.First()]) {
				return
			}
		}
	}
}

// State gives what is known of a cell.
func (b *Board) State(c Cell) State { return b.spots[c].state }

// UnknownAround gives the unknown neighbours of a cell.
func (b *Board) UnknownAround(c Cell) Around { return b.spots[c].unknown }

// UnknownApart counts the unknown neighbours of c that neither are the other cell nor touch it.
func (b *Board) UnknownApart(c, other Cell) (apart int) {
	for n := range b.Each(c, b.spots[c].unknown) {
		if gap := int(max(n-other, other-n)); gap > 1 && (gap < b.stride-1 || gap > b.stride+1) {
			apart++
		}
	}
	return apart
}

// OpenAround gives the open neighbours of a cell.
func (b *Board) OpenAround(c Cell) Around {
	var open Around
	for d, step := range &b.steps {
		var bit Around
		if b.spots[c+step].state == Open {
			bit = 1
		}
		open |= bit << d
	}
	return open
}

// Need gives how many of an open cell's unknown neighbours are mines.
func (b *Board) Need(c Cell) int { return int(b.spots[c].need) }

// MinesAround counts the known mines around a cell that is not open.
func (b *Board) MinesAround(c Cell) int { return -int(b.spots[c].need) }

// MinesLeft counts the mines among the unknown cells.
func (b *Board) MinesLeft() int { return b.minesLeft }

// Unknown counts the unknown cells.
func (b *Board) Unknown() int { return b.unknown }

// Settled lists the cells that are no longer unknown, in the order that they became known.
func (b *Board) Settled() []Cell { return b.settled }

// Numbers lists the open cells that have unknown neighbours. The list lasts until the next change.
func (b *Board) Numbers() []Cell {
	kept := 0
	for i, c := range b.numbers {
		if b.spots[c].unknown != 0 {
			b.numbers[kept], b.numbers[i] = c, b.numbers[kept]
			kept++
		}
	}
	if b.supposing == 0 { // else the rest may come back
		b.numbers = b.numbers[:kept]
	}
	return b.numbers[:kept]
}
