package minefield

import (
	"image"
	"math/rand/v2"

	"minesweeper/internal/sys/grid"
)

// FirstClick is what the first cell opened is promised to be.
type FirstClick string

// The first-click rules.
const (
	Safe    FirstClick = "safe"    // never a mine
	Opening FirstClick = "opening" // a zero, or just safe where the mines leave no room
)

// Deal lays the level's mines so that start keeps the first-click promise. Every layout that
// keeps it is equally likely. The level must pass [Level.Check], and start must be on the board.
func Deal(level Level, start image.Point, first FirstClick, rng *rand.Rand) *Layout {
	cells := level.Size.X * level.Size.Y
	var spared []int
	for p := range grid.Around(level.Size, start) {
		spared = append(spared, grid.Index(level.Size, p))
	}
	if first != Opening || level.Mines > cells-len(spared) {
		spared = []int{grid.Index(level.Size, start)}
	}
	nthFree := func(n int) int {
		for _, s := range spared {
			if n >= s {
				n++
			}
		}
		return n
	}
	// Floyd's sampling draws once a mine, however crowded the board is.
	mine := make([]bool, cells)
	free := cells - len(spared)
	for last := free - level.Mines; last < free; last++ {
		i := nthFree(rng.IntN(last + 1))
		if mine[i] {
			i = nthFree(last)
		}
		mine[i] = true
	}
	return NewLayout(level.Size, mine)
}
