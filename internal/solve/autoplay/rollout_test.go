//go:build bench

package autoplay

import (
	"context"
	"math/rand/v2"
	"slices"

	"minesweeper/internal/solve/deduce"
)

// rollOut plays on and never dies: each guess is made safe, and scales the result by its safety.
// The mean is the chance of winning, with a quarter of the variance of won and lost games.
// It calls visit before each guess that the endgame search is too small for.
func (t *Table) rollOut(rng *rand.Rand, visit func()) float64 {
	p, chance := t.player, 1.0
	for t.game.Clear(p.newMeter) == nil && !t.game.Won() {
		if list, ok := p.odds.List(searchLayouts); ok {
			if _, wins, ok := p.endgame.solve(p.board, list, widthFor(len(list.Layouts)), p.searchMeter()); ok {
				return chance * float64(wins) / float64(len(list.Layouts))
			}
		}
		visit()
		c := p.guess()
		chance *= 1 - p.odds.Risk(c)
		t.openSafely(c, rng)
	}
	return chance
}

// openSafely opens a cell, after drawing the layout again if the cell is a mine. The rest keeps as
// many of its mines as it can, so that games played on one layout stay alike.
func (t *Table) openSafely(c deduce.Cell, rng *rand.Rand) {
	defer t.game.Open(c)
	if !t.game.Mine(c) {
		return
	}
	p, board := t.player, t.game.Board
	mined := map[deduce.Cell]bool{}
	board.Suppose(func() {
		known := len(board.Settled())
		if board.Settle(c, deduce.Safe); p.ahead.Count(p.newMeter()) != nil {
			panic("a guess cannot be safe")
		}
		for _, settled := range board.Settled()[known:] {
			mined[settled] = board.State(settled) == deduce.Mine
		}
		for _, drawn := range p.ahead.Sample(rng) {
			mined[drawn] = true
		}
	})
	var rest [2][]deduce.Cell // the mines, and the safe cells
	left := 0
	for _, cell := range board.All() {
		if cell != c && p.odds.InRest(cell) {
			rest[1-one(t.game.Mine(cell))] = append(rest[1-one(t.game.Mine(cell))], cell)
			left += one(mined[cell])
		}
	}
	for _, cells := range rest {
		rng.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	}
	for i, cell := range slices.Concat(rest[:]...) {
		mined[cell] = i < left
	}
	for _, cell := range board.All() {
		if board.State(cell) == deduce.Unknown && t.game.Mine(cell) != mined[cell] {
			t.game.Flip(cell)
		}
	}
}

func one(b bool) int {
	if b {
		return 1
	}
	return 0
}

// copyOf gives a table at the same position of the same layout.
func (t *Table) copyOf(ctx context.Context) *Table {
	other := NewTable(ctx, t.game.Board.Level(), t.first)
	other.game.Lay(t.game.Layout())
	for _, c := range t.game.Board.Settled() {
		if !t.game.Mine(c) {
			other.game.Open(c)
		}
	}
	if other.game.Clear(other.player.newMeter) != nil {
		panic("a position cannot be counted twice")
	}
	return other
}
