package autoplay

import (
	"context"
	"errors"
	"image"
	"math/rand/v2"

	"minesweeper/internal/solve"
	"minesweeper/internal/solve/trial"
	"minesweeper/minefield"
)

// Table plays games of one level, one after another. No game depends on those before it.
type Table struct {
	first  minefield.FirstClick
	game   *trial.Game
	player *player
}

// NewTable gives a table for a level that passes [minefield.Level.Check].
func NewTable(ctx context.Context, level minefield.Level, first minefield.FirstClick) *Table {
	game := trial.New(level)
	return &Table{first: first, game: game, player: newPlayer(ctx, game.Board, game.Counter, solve.WindowBudget)}
}

// Play deals a board, plays it, and reports whether it won. It fails only with the context's error.
func (t *Table) Play(rng *rand.Rand) (bool, error) {
	p := t.player
	for alive := t.begin(rng); alive; {
		switch err := t.game.Clear(p.newMeter); {
		case errors.Is(err, solve.ErrBudget):
			p.odds.Estimate()
			alive = p.odds.Settle() || t.game.Open(p.safest())
		case err != nil:
			return false, err
		case t.game.Won():
			return true, nil
		default:
			alive = t.game.Open(p.guess())
		}
	}
	return false, p.ctx.Err()
}

// begin deals a board and makes the first click, which it reports to be safe.
func (t *Table) begin(rng *rand.Rand) bool {
	level := t.game.Board.Level()
	start := Start(level, t.first)
	t.game.Lay(minefield.Deal(level, start, t.first, rng))
	return t.game.Open(t.game.Board.At(start))
}

// Start gives the best first click. A corner is the likeliest cell to be a zero. If a zero is
// promised, a cell a little way in opens more, and still reaches the edges, where guesses lurk.
func Start(level minefield.Level, first minefield.FirstClick) image.Point {
	if first != minefield.Opening {
		return image.Point{}
	}
	inset := 2
	if 6*level.Mines > level.Size.X*level.Size.Y {
		inset = 3
	}
	return image.Pt(min(inset, level.Size.X/2), min(inset, level.Size.Y/2))
}
