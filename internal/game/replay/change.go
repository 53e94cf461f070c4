package replay

import (
	"encoding/binary"
	"hash/fnv"
	"image"
	"iter"
	"math/bits"

	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// Change is the cells that gain or lose a mine, in the shorter of two forms: a bit a cell, or the
// number of cells skipped before each. Only the first form has the length of a bitmap.
type Change []byte

// bitmap has a bit a cell, row by row from the low bit.
type bitmap []byte

func bitmapSize(size image.Point) int { return (size.X*size.Y + 7) / 8 }

func bitmapOf(layout *minefield.Layout) bitmap {
	size := layout.Level().Size
	b := make(bitmap, bitmapSize(size))
	for p := range grid.All(size) {
		if layout.Mine(p) {
			b.flip(grid.Index(size, p))
		}
	}
	return b
}

func (b bitmap) has(i int) bool { return b[i/8]>>(i%8)&1 != 0 }
func (b bitmap) flip(i int)     { b[i/8] ^= 1 << (i % 8) }

func (b bitmap) layout(size image.Point) *minefield.Layout {
	mine := make([]bool, size.X*size.Y)
	for i := range mine {
		mine[i] = b.has(i)
	}
	return minefield.NewLayout(size, mine)
}

// Between gives the change from one layout to another of its size.
func Between(old, layout *minefield.Layout) Change {
	differ := bitmapOf(layout)
	for i, b := range bitmapOf(old) {
		differ[i] ^= b
	}
	return differ.change()
}

// change gives the shorter form of the cells that are set.
func (b bitmap) change() Change {
	var skips Change
	next := 0
	for i := range Change(b).setBits {
		if skips, next = binary.AppendUvarint(skips, uint64(i-next)), i+1; len(skips) >= len(b) {
			return Change(b)
		}
	}
	return skips
}

// cells yields the index of each cell in order, or a last one of -1 if the change is malformed.
func (c Change) cells(size image.Point) iter.Seq[int] {
	if len(c) == bitmapSize(size) {
		return c.setBits
	}
	return func(yield func(int) bool) {
		for next, rest := 0, c; len(rest) > 0; next++ {
			skip, n := binary.Uvarint(rest)
			if n <= 0 || skip >= uint64(size.X*size.Y-next) {
				yield(-1)
				return
			}
			if next, rest = next+int(skip), rest[n:]; !yield(next) {
				return
			}
		}
	}
}

func (c Change) setBits(yield func(int) bool) {
	for i, b := range c {
		for ; b != 0; b &= b - 1 {
			if !yield(8*i + bits.TrailingZeros8(b)) {
				return
			}
		}
	}
}

// apply makes a change. It gives the mines gained, and whether every cell was on the board.
func (b bitmap) apply(c Change, size image.Point) (gained int, ok bool) {
	for i := range c.cells(size) {
		if i < 0 || i >= size.X*size.Y {
			return 0, false
		}
		b.flip(i)
		if b.has(i) {
			gained++
		} else {
			gained--
		}
	}
	return gained, true
}

// Redeal gives the layout that some deals lead to from an old one, which the first deal of a game
// does not need. It builds only that last layout.
func Redeal(old *minefield.Layout, deals []Deal) *minefield.Layout {
	for i := len(deals) - 1; i >= 0; i-- {
		if deals[i].Layout != nil {
			old, deals = deals[i].Layout, deals[i+1:]
			break
		}
	}
	if len(deals) == 0 {
		return old
	}
	size, mines := old.Level().Size, bitmapOf(old)
	for _, deal := range deals {
		mines.apply(deal.Change, size)
	}
	return mines.layout(size)
}

// Fingerprint gives a number that tells a layout from any other that a player will meet. The
// history stores it, so it must never change.
func Fingerprint(layout *minefield.Layout) uint64 {
	var w writer
	w.count(layout.Level().Size.X)
	w.count(layout.Level().Size.Y)
	sum := fnv.New64a()
	_, _ = sum.Write(append(w, bitmapOf(layout)...)) // a hash cannot fail
	return sum.Sum64()
}
