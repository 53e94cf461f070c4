package drill

import (
	"context"
	"image"
	"slices"

	"minesweeper/input"
	"minesweeper/internal/game/play"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/minefield"
)

// Attempt is a position being played. A move that the numbers do not prove is never made, so the
// game cannot be lost and every flag is right.
type Attempt struct {
	Position
	Round *play.Round

	met bool // one cell was enough, and it has been found
}

// Try begins an attempt.
func (p Position) Try() *Attempt { return &Attempt{Position: p, Round: p.Round()} }

// Verdict is what came of a move.
type Verdict uint8

// The verdicts.
const (
	Idle       Verdict = iota // it would change nothing
	Proved                    // it was made
	GoodGuess                 // it is not made either, since a good guess can lose
	OnMine                    // it would open a proved mine
	OnSafe                    // it would flag a cell that is proved safe
	Unproved                  // it is a guess where something can be proved
	PoorGuess                 // there is a better one, or it is a flag where a cell must be opened
	Miscounted                // with the mines in sight, it is not the move that was asked for
	Unchorded                 // it is a plain click where a chord was asked for
	Unflagging                // it would take a right flag away
)

// IsMistake reports whether the verdict is on a move that a real game might have punished.
func (v Verdict) IsMistake() bool { return OnMine <= v && v <= PoorGuess }

// Judge gives the verdict on a move, and changes nothing.
func (a *Attempt) Judge(move minefield.Move) Verdict {
	game := a.Round.Game
	flags := move.Action == minefield.Flag || move.Action == minefield.Mark
	if flags && game.Holds(move.Cell) && game.Cell(move.Cell) == minefield.Flagged {
		return Unflagging
	}
	if a.ByChord && move.Action == minefield.Open && slices.Contains(slices.Concat(a.Numbers, a.Safe), move.Cell) {
		return Unchorded
	}
	opens := len(game.Targets(move)) > 0
	if !opens && (!flags || !game.Holds(move.Cell) || game.Cell(move.Cell).IsOpen()) {
		return Idle
	}
	asked := opens && slices.Contains(a.Safe, move.Cell)
	switch odds := a.Odds(); {
	case move.Action == minefield.Chord, a.Shown && asked: // a chord's flags are right
		return Proved
	case a.Shown:
		return Miscounted
	case a.IsGuess() && asked:
		return GoodGuess
	case a.IsGuess():
		return PoorGuess
	case odds.IsMine(move.Cell) && opens:
		return OnMine
	case odds.IsSafe(move.Cell) && flags:
		return OnSafe
	case odds.IsMine(move.Cell), odds.IsSafe(move.Cell):
		return Proved
	default:
		return Unproved
	}
}

// Handle takes an event that is placed on the board, and gives its move with the verdict.
func (a *Attempt) Handle(e input.Event) (minefield.Move, Verdict) {
	move, moves := a.Round.Peek(e)
	verdict := Idle
	if moves {
		verdict = a.Judge(move)
	}
	if verdict > Proved {
		e.Kind = input.Cancel
	}
	a.met = a.met || verdict == GoodGuess || verdict == Proved && a.Shown
	a.Round.Handle(e)
	return move, verdict
}

// IsGuess reports whether the position asks for a guess.
func (p Position) IsGuess() bool { return p.Pattern.Family() == pattern.Guessed }

// Left lists the cells of the goal that are still to be dealt with.
func (a *Attempt) Left() []image.Point {
	return slices.DeleteFunc(a.Goal(), func(at image.Point) bool { return a.met || a.Round.Game.Cell(at) != minefield.Covered })
}

// Odds gives the odds of the board as it stands.
func (a *Attempt) Odds() *solve.Odds { return oddsOf(a.Round.Game.View()) }

// IsBeyond reports whether a provable cell takes a harder family than the position's pattern.
func (a *Attempt) IsBeyond(cell image.Point) bool {
	return a.Prove(cell, cell).Name.Family() > a.Pattern.Family()
}

// Prove gives the simplest proof of one of some covered cells, at least one of which is provable.
func (a *Attempt) Prove(near image.Point, cells ...image.Point) pattern.Proof {
	view, odds := a.Round.Game.View(), a.Odds()
	cells = slices.DeleteFunc(slices.Clone(cells), func(at image.Point) bool { return !odds.IsSafe(at) && !odds.IsMine(at) })
	return pattern.Of(view, pattern.ProvedFlags(view, odds)).Simplest(context.Background(), cells, near, solve.WindowBudget)
}
