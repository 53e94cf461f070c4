// Package clicks counts the clicks that clear a board whose mines are all known: by the community's
// two ZiNi recipes, and by a search for the fewest. docs/clicks.md gives the method.
package clicks

import (
	"image"
	"slices"

	"minesweeper/minefield"
)

// kind is the part that a cell plays in clearing the board.
type kind uint8

const (
	outside kind = iota
	mine
	zero
	rim  // a number beside a zero
	lone // a number beside none
)

// board is a layout in a border of outside cells, which spares every loop its edge cases. Cells
// are numbered down each column in turn, as that is the order in which ZiNi breaks ties.
type board struct {
	kinds   []kind
	stride  int
	around  [8]int  // from a cell to those that touch it
	opening []int32 // for a zero, its opening's number
	seeds   []int   // for each opening, its first zero
}

func newBoard(layout *minefield.Layout) *board {
	size := layout.Level().Size
	s := size.Y + 2
	b := &board{kinds: make([]kind, (size.X+2)*s), stride: s, around: [...]int{-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1}}
	for y := range size.Y {
		for x := range size.X {
			k := lone
			switch layout.Cell(image.Pt(x, y)) {
			case minefield.Mine:
				k = mine
			case 0:
				k = zero
			}
			b.kinds[(x+1)*s+y+1] = k
		}
	}
	b.findOpenings()
	return b
}

func (b *board) findOpenings() {
	const none = -1
	b.opening = slices.Repeat([]int32{none}, len(b.kinds))
	var todo []int
	for seed, k := range b.kinds {
		if k != zero || b.opening[seed] != none {
			continue
		}
		id := int32(len(b.seeds))
		b.seeds, b.opening[seed] = append(b.seeds, seed), id
		for todo = append(todo, seed); len(todo) > 0; {
			c := todo[len(todo)-1]
			todo = todo[:len(todo)-1]
			for _, step := range b.around {
				switch n := c + step; {
				case b.kinds[n] == lone:
					b.kinds[n] = rim
				case b.kinds[n] == zero && b.opening[n] == none:
					b.opening[n], todo = id, append(todo, n)
				}
			}
		}
	}
}

func (b *board) point(c int) image.Point { return image.Pt(c/b.stride-1, c%b.stride-1) }

func (b *board) isNumber(c int) bool { return b.kinds[c] >= rim }

// openingsAround appends the openings that have a zero beside c, each once.
func (b *board) openingsAround(c int, into []int32) []int32 {
	for _, step := range b.around {
		if n := c + step; b.kinds[n] == zero && !slices.Contains(into, b.opening[n]) {
			into = append(into, b.opening[n])
		}
	}
	return into
}
