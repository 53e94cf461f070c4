package noguess

import (
	"context"
	"image"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/deduce"
	"minesweeper/internal/solve/trial"
	"minesweeper/minefield"
)

// Difficulty is a grade in finer steps: 0 if single numbers clear a board, and otherwise one more
// than its stalls, the points at which no one or two numbers prove a cell safe.
type Difficulty int

// Span gives the least and the most difficulty of a grade. Every difficulty is of the grade "".
func Span(grade edition.Grade) (least, most Difficulty) {
	const unbounded = minefield.MaxSide * minefield.MaxSide
	switch grade {
	case edition.Easy:
		return 0, 0
	case edition.Medium:
		return 1, 1
	case edition.Hard:
		return 2, 3
	case edition.Evil:
		return 4, unbounded
	default:
		return 0, unbounded
	}
}

// Grade gives the grade whose [Span] holds the difficulty.
func (d Difficulty) Grade() edition.Grade {
	for _, grade := range edition.Grades() {
		if _, most := Span(grade); d <= most {
			return grade
		}
	}
	return edition.Evil
}

// Grade gives a layout's grade for a game that opens start first. It gives "" if that game needs a
// guess, or if the context or the solver's budget ends first.
func Grade(ctx context.Context, layout *minefield.Layout, start image.Point) edition.Grade {
	_, most := Span("")
	if difficulty, cleared := NewGrader(layout.Level(), start).Rate(ctx, layout, most); cleared {
		return difficulty.Grade()
	}
	return ""
}

// Work is counted in the time that dealing one cell takes.
const (
	cellCost     = 3 // of settling a cell
	unitsPerCell = 5 // of a solver's meter
)

// Grader rates many layouts of one level, and keeps its memory between them.
type Grader struct {
	game  *trial.Game
	start image.Point
	work  int64
}

// NewGrader gives a grader for games that open start first.
func NewGrader(level minefield.Level, start image.Point) *Grader {
	return &Grader{game: trial.New(level), start: start}
}

// Work gives what all ratings so far have cost, counted in cells dealt.
func (g *Grader) Work() int64 { return g.work }

// Rate plays a layout, and reports whether it was cleared with no guess and no more than the most
// difficulty. Each kind of rule is used until it proves nothing more, and knowledge never takes a
// proof away, so the answer does not depend on the order in which the solver works.
func (g *Grader) Rate(ctx context.Context, layout *minefield.Layout, most Difficulty) (d Difficulty, cleared bool) {
	game := g.game
	game.Lay(layout)
	defer func() { g.work += cellCost * int64(len(game.Board.Settled())) }()
	if !game.Open(game.Board.At(g.start)) {
		return 0, false
	}
	game.SweepSingly()
	if game.Won() || most == 0 {
		return 0, game.Won()
	}
	for d = 1; ; d++ {
		game.Sweep()
		if game.Won() {
			return d, true
		}
		if d == most || !g.passStall(ctx) {
			return d, false
		}
	}
}

// passStall takes every cell that the exact solver proves, and reports whether one of them is safe.
func (g *Grader) passStall(ctx context.Context) bool {
	board, meter := g.game.Board, solve.WindowBudget.Meter(ctx)
	known, err := len(board.Settled()), g.game.Counter.Count(meter)
	g.work += (int64(solve.WindowBudget) - meter.Left()) / unitsPerCell
	if err != nil || !g.game.Counter.Settle() {
		return false
	}
	for _, c := range board.Settled()[known:] {
		if board.State(c) == deduce.Safe {
			return true
		}
	}
	return false
}
