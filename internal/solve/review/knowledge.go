package review

import (
	"context"
	"image"

	"minesweeper/internal/solve"
	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
	"minesweeper/minefield"
)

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

// see learns the cells that a move has opened: its targets, and all that they flooded.
func (k *knowledge) see(game *minefield.Game, targets []image.Point) {
	for todo := targets; len(todo) > 0; {
		p := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		cell, number := k.board.At(p), game.Cell(p)
		if !number.IsOpen() || k.board.State(cell) == deduce.Open {
			continue
		}
		k.supposeSafe(cell)
		k.board.Reveal(cell, int(number))
		if number == 0 {
			for n := range k.board.Each(cell, ^k.board.OpenAround(cell)) {
				if k.board.State(n) != deduce.Wall {
					todo = append(todo, k.board.Point(n))
				}
			}
		}
	}
}

func (k *knowledge) supposeSafe(cell deduce.Cell) {
	if k.board.State(cell) == deduce.Unknown {
		k.board.Settle(cell, deduce.Safe)
	}
}

// guesses judges the cells that a move is about to open, and fills in Cell, Risk and Forced. A
// chord opens several at once, so each risk supposes that the cells before it are safe: the
// chances then multiply to that of surviving the chord.
func (k *knowledge) guesses(ctx context.Context, game *minefield.Game, targets []image.Point) ([]Guess, error) {
	var found []Guess
	for _, p := range targets {
		cell := k.board.At(p)
		if k.board.Deduce(); k.board.State(cell) == deduce.Safe {
			continue
		}
		if err := k.count(ctx); err != nil {
			return nil, err
		}
		guess := Guess{Cell: p, Risk: k.counter.Risk(cell)}
		if k.counter.Settle(); guess.Risk == 0 {
			continue
		}
		if len(found) == 0 {
			guess.Forced = k.provedSafe() == game.Opened()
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

// count gives one position no more than the window's budget, which also bounds the memory.
func (k *knowledge) count(ctx context.Context) error {
	allowed := min(k.budget, solve.WindowBudget)
	meter := allowed.Meter(ctx)
	err := k.counter.Count(meter)
	k.budget -= allowed - solve.Budget(meter.Left())
	return err
}
