package coach

import (
	"image"
	"slices"

	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// trail remembers, by the index of the move, when the pointer was last on a cell, and when a cell
// was opened or became a known mine.
type trail struct {
	visited map[image.Point]int
	shown   []int32 // one more than the index, or 0; a flood may fill in a million
	size    image.Point
}

func newTrail(size image.Point) trail {
	return trail{visited: map[image.Point]int{}, shown: make([]int32, size.X*size.Y), size: size}
}

func (t trail) shownAt(cell image.Point) *int32 { return &t.shown[grid.Index(t.size, cell)] }

// wasLeft reports whether the player was close to a move's cell when all that its proof reads was there.
func (t trail) wasLeft(move pattern.Move) bool {
	const reach = 2
	ready := -1
	var found []image.Point
	for _, step := range move.Proof.Steps {
		if step.Rule == pattern.Counting {
			return false
		}
		for _, mine := range step.Known {
			if *t.shownAt(mine) == 0 && !slices.Contains(found, mine) { // it was flagged before it could be proved
				return false
			}
		}
		for cell := range grid.Cells(grid.Block(t.size, step.Numbers[0])) {
			ready = max(ready, int(*t.shownAt(cell))-1)
		}
		found = append(found, step.Mines...)
	}
	if ready < 0 {
		return false
	}
	for cell := range grid.Cells(grid.One(move.Proof.Cell).Inset(-reach)) {
		if when, was := t.visited[cell]; was && when >= ready {
			return true
		}
	}
	return false
}

func (t trail) follow(index int, move pattern.Move, opened []image.Point, game *minefield.Game) {
	t.visited[move.Cell] = index
	isNew := func(cell image.Point) bool {
		when := t.shownAt(cell)
		seen := *when != 0
		if !seen {
			*when = int32(index + 1)
		}
		return !seen
	}
	for _, step := range move.Proof.Steps {
		for _, mine := range step.Mines {
			isNew(mine)
		}
	}
	if move.Unjudged || game.State().Over() {
		return
	}
	var zeros []image.Point // a queue, which holds only the edge of a flood
	see := func(cell image.Point) {
		if isOpen := game.Holds(cell) && game.Cell(cell).IsOpen(); isOpen && isNew(cell) && game.Cell(cell) == 0 {
			zeros = append(zeros, cell)
		}
	}
	for _, cell := range opened {
		see(cell)
	}
	for ; len(zeros) > 0; zeros = zeros[1:] {
		for cell := range grid.Around(t.size, zeros[0]) {
			see(cell)
		}
	}
}
