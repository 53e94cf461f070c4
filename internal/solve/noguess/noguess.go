// Package noguess deals boards that can be cleared without a guess, and grades them.
package noguess

import (
	"context"
	"image"
	"math/rand/v2"

	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/trial"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// ErrNotFound says that no board was found within the limit of work.
var ErrNotFound = count.Sentinel(locale.M("solver.no_board"))

// Deal gives a layout that deduction alone clears from start. The same random source gives the
// same layout. It fails with the context's error, or after a few seconds' work with [ErrNotFound].
// The level must pass [minefield.Level.Check], and start must be on the board.
//
// Where solvable boards are common, which covers every standard level, each solvable layout that
// keeps the first-click promise is equally likely. Elsewhere mines are moved until one is solvable.
func Deal(ctx context.Context, level minefield.Level, start image.Point, first minefield.FirstClick, rng *rand.Rand) (*minefield.Layout, error) {
	if firstClickWins(level) {
		return minefield.Deal(level, start, first, rng), nil
	}
	d := newDealer(ctx, level, start, rng)
	if IsOftenSolvable(level) {
		if layout := d.draw(FirstClick(level, first)); layout != nil {
			return layout, nil
		}
	}
	return d.repaired()
}

// DealEasy gives a layout that single numbers clear from an opening at start. It moves mines until
// one does, and fails as [Deal] does.
func DealEasy(ctx context.Context, level minefield.Level, start image.Point, rng *rand.Rand) (*minefield.Layout, error) {
	if firstClickWins(level) {
		return minefield.Deal(level, start, minefield.Safe, rng), nil
	}
	d := newDealer(ctx, level, start, rng)
	d.sweep = d.SweepSingly
	return d.repaired()
}

func firstClickWins(level minefield.Level) bool { return level.Mines == level.Size.X*level.Size.Y-1 }

// FirstClick gives the rule to draw solvable boards by. A first number above zero proves a cell safe
// only if it accounts for every mine. With more mines than that, both rules have the same solvable
// boards, and dealing zeros wastes no tries.
func FirstClick(level minefield.Level, promised minefield.FirstClick) minefield.FirstClick {
	if level.Mines > 8 {
		return minefield.Opening
	}
	return promised
}

type dealer struct {
	*trial.Game
	ctx   context.Context
	level minefield.Level
	start image.Point
	rng   *rand.Rand
	sweep func() // plays on by the rules that the board may need

	surplus int // the mines that repairs have added, less those that they took away
}

func newDealer(ctx context.Context, level minefield.Level, start image.Point, rng *rand.Rand) *dealer {
	game := trial.New(level)
	return &dealer{Game: game, ctx: ctx, level: level, start: start, rng: rng, sweep: game.Sweep}
}

func (d *dealer) repaired() (*minefield.Layout, error) {
	if d.hasRoomToOpen() && d.repair() {
		return d.Layout(), nil
	}
	if err := d.ctx.Err(); err != nil {
		return nil, err
	}
	return nil, ErrNotFound
}

// IsOftenSolvable reports whether a level is tiny, or at most about as large and dense as expert.
func IsOftenSolvable(level minefield.Level) bool {
	cells := level.Size.X * level.Size.Y
	return cells <= 25 || cells <= 32*32 && 100*level.Mines <= 21*cells
}

// draw deals plain boards until one is solvable, which keeps every solvable one equally likely.
func (d *dealer) draw(first minefield.FirstClick) *minefield.Layout {
	const tries = 5000 // at a standard level about one try in twenty succeeds, or more
	meter := func() *count.Meter { return solve.WindowBudget.Meter(d.ctx) }
	for try := 0; try < tries && d.ctx.Err() == nil; try++ {
		layout := minefield.Deal(d.level, d.start, first, d.rng)
		d.Lay(layout)
		d.Open(d.Board.At(d.start))
		if d.Clear(meter) == nil && d.Won() {
			return layout
		}
	}
	return nil
}

// opening gives the cells that a zero at the start opens.
func (d *dealer) opening() image.Rectangle { return grid.Block(d.level.Size, d.start) }

func (d *dealer) hasRoomToOpen() bool {
	return d.level.Mines <= d.level.Size.X*d.level.Size.Y-d.opening().Dx()*d.opening().Dy()
}
