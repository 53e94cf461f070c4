package solve

import (
	"context"
	"image"
	"math/rand/v2"

	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// wholeRedeal is the largest board on which a forgiven guess keeps the whole layout that was drawn,
// which a seed fixes. On a larger one, storing a new layout for each guess would cost too much.
const wholeRedeal = 100 * 100

// ForgiveMove opens a move's cells one by one in a game that it may use up, and forgives each mine
// as [Forgive] does. It gives the layout on which the move is safe, or none if one is not forgiven.
func ForgiveMove(ctx context.Context, game *minefield.Game, move minefield.Move, rng *rand.Rand, budget Budget) (*minefield.Layout, error) {
	for _, cell := range game.Targets(move) {
		if old := game.Layout(); old.Mine(cell) {
			view := game.View()
			layout, err := Forgive(ctx, view, cell, rng, budget)
			if layout == nil {
				return nil, err
			}
			if len(view.Cells) > wholeRedeal {
				layout = nearest(view, cell, old, layout, rng)
			}
			game.Lay(layout)
		}
		game.Apply(minefield.Move{Action: minefield.Open, Cell: cell}, 0)
	}
	return game.Layout(), nil
}

// nearest gives a layout that is as fair as the drawn one, but moves few of the old one's mines.
// Given how many mines a part of the board holds, the old arrangement of them is as likely as any,
// so it can stay. A part is the cells that numbers link, or all those beside no number.
func nearest(view minefield.View, guess image.Point, old, drawn *minefield.Layout, rng *rand.Rand) *minefield.Layout {
	mine := make([]bool, len(view.Cells))
	for i := range mine {
		mine[i] = old.Mine(grid.Point(view.Size, i))
	}
	gain := func(i int) int {
		switch now := drawn.Mine(grid.Point(view.Size, i)); {
		case now == mine[i]:
			return 0
		case now:
			return 1
		}
		return -1
	}
	guessed := grid.Index(view.Size, guess)
	mine[guessed] = false

	seen, restGain := make([]bool, len(mine)), 0
	for i, cell := range view.Cells {
		if seen[i] || !cell.IsOpen() {
			continue
		}
		part, gained, holdsGuess := linked(view, i, seen), 0, false
		for _, c := range part {
			gained, holdsGuess = gained+gain(c), holdsGuess || c == guessed
		}
		if gained != 0 || holdsGuess {
			for _, c := range part {
				mine[c] = drawn.Mine(grid.Point(view.Size, c))
			}
		}
	}
	for i := range mine {
		if !seen[i] {
			restGain += gain(i)
		}
	}
	var choices []int32 // cells beside no number where the drawn layout differs in the way needed
	for i := range mine {
		if !seen[i] && gain(i)*restGain > 0 {
			choices = append(choices, int32(i))
		}
	}
	for i := range max(restGain, -restGain) {
		j := i + rng.IntN(len(choices)-i)
		choices[i], choices[j] = choices[j], choices[i]
		mine[choices[i]] = !mine[choices[i]]
	}
	return minefield.NewLayout(view.Size, mine)
}

// linked gives the covered cells that an open one is linked to by way of shared neighbours, and
// marks all that it passes as seen.
func linked(view minefield.View, from int, seen []bool) (covered []int) {
	seen[from] = true
	for todo := []int{from}; len(todo) > 0; {
		at := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		isOpen := view.Cells[at].IsOpen()
		if !isOpen {
			covered = append(covered, at)
		}
		for p := range grid.Around(view.Size, grid.Point(view.Size, at)) {
			if n := grid.Index(view.Size, p); !seen[n] && view.Cells[n].IsOpen() != isOpen {
				seen[n], todo = true, append(todo, n)
			}
		}
	}
	return covered
}
