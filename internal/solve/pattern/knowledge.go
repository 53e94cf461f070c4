package pattern

import (
	"context"
	"image"

	"minesweeper/internal/solve"
	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
	"minesweeper/internal/solve/tossup"
	"minesweeper/minefield"
)

// Gamble is the opening, after the first, of a cell that was not provably safe.
type Gamble struct {
	Cell image.Point
	// Risk is the cell's chance of a mine. In a chord it supposes that the cells before it were safe.
	Risk        float64
	Forced      bool // no cell was provably safe
	Unavoidable bool // the cell was part of a 50/50 that could never be resolved
}

// knowledge is what the player could have known so far. A proof stays true as cells open, even
// when forgiveness moves the mines, so layouts are counted only for a cell that has none yet.
type knowledge struct {
	board   *deduce.Board
	counter *count.Counter
	budget  solve.Budget // what is left for the rest of the game
}

func newKnowledge(level minefield.Level, budget solve.Budget) *knowledge {
	board := deduce.New(level)
	return &knowledge{board: board, counter: count.New(board), budget: budget}
}

func (k *knowledge) supposeSafe(cell deduce.Cell) {
	if k.board.State(cell) == deduce.Unknown {
		k.board.Settle(cell, deduce.Safe)
	}
}

// gambles judges the cells that a move is about to open. A chord opens several at once, so each
// risk supposes that the cells before it are safe: the chances then multiply to that of surviving
// the chord.
func (k *knowledge) gambles(ctx context.Context, game *minefield.Game, targets []image.Point) ([]Gamble, error) {
	var found []Gamble
	for _, p := range targets {
		cell := k.board.At(p)
		risk, err := k.decide(ctx, cell, deduce.Safe)
		if err != nil {
			return nil, err
		}
		if risk == 0 {
			continue
		}
		guess := Gamble{Cell: p, Risk: risk}
		if len(found) == 0 {
			guess.Forced = k.provedSafe() == game.Opened()
			guess.Unavoidable = k.isTossUp(ctx, cell, guess.Risk)
		} else {
			guess.Forced = found[0].Forced // the player supposed nothing
		}
		if found = append(found, guess); guess.Risk == 1 {
			break
		}
		k.supposeSafe(cell)
	}
	return found, nil
}

// provedSafe counts the cells known to be safe, open ones included.
func (k *knowledge) provedSafe() int {
	return len(k.board.Settled()) - (k.board.Level().Mines - k.board.MinesLeft())
}

// decide gives a cell's risk. Unless the cell is already known to be as the player expects, the
// board then knows all that is provable.
func (k *knowledge) decide(ctx context.Context, cell deduce.Cell, expected deduce.State) (risk float64, err error) {
	k.board.Deduce()
	if k.board.State(cell) == expected {
		return k.counter.Risk(cell), nil
	}
	if err := spend(ctx, &k.budget, k.counter.Count); err != nil {
		return 0, err
	}
	risk = k.counter.Risk(cell)
	k.counter.Settle()
	return risk, nil
}

// isTossUp is for a cell that [knowledge.decide] has just left unknown.
func (k *knowledge) isTossUp(ctx context.Context, cell deduce.Cell, risk float64) bool {
	return tossup.IsEven(risk) && spend(ctx, &k.budget, func(meter *count.Meter) bool {
		_, sealed := tossup.Around(k.board, k.counter, meter, cell)
		return sealed
	})
}

// spend gives one piece of work no more than the window's budget, which also bounds the memory.
func spend[T any](ctx context.Context, budget *solve.Budget, work func(*count.Meter) T) T {
	allowed := min(*budget, solve.WindowBudget)
	meter := allowed.Meter(ctx)
	result := work(meter)
	*budget -= allowed - solve.Budget(meter.Left())
	return result
}

// TossUp gives the cells of the 50/50 that a cell is part of, row by row, if nothing but a guess
// among them can ever resolve it. Otherwise, or if the budget runs out, it gives nil.
func TossUp(ctx context.Context, view minefield.View, cell image.Point, budget solve.Budget) (cells []image.Point) {
	board, meter := deduce.Of(view), budget.Meter(ctx)
	counter := count.New(board)
	if counter.Count(meter) != nil || !tossup.IsEven(counter.Risk(board.At(cell))) {
		return nil
	}
	counter.Settle()
	if around, sealed := tossup.Around(board, counter, meter, board.At(cell)); sealed {
		for _, c := range around {
			cells = append(cells, board.Point(c))
		}
	}
	return cells
}
