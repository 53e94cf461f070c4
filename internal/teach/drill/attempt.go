package drill

import (
	"context"
	"image"
	"slices"
	"sort"
	"time"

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

	met   bool        // one cell was enough, and it has been found
	start play.Result // of the position
	began time.Duration
	Run   Run // the moves made so far
}

// Stride is a move of a run.
type Stride struct {
	At     time.Duration // since the first
	Cell   image.Point
	Solved int // 3BV, since before the first
}

// Run is some moves in a row.
type Run []Stride

// Upto gives the moves that had been made by a time.
func (r Run) Upto(at time.Duration) Run {
	return r[:sort.Search(len(r), func(i int) bool { return r[i].At > at })]
}

// Last gives the latest move, or the zero one if there is none.
func (r Run) Last() Stride {
	if len(r) == 0 {
		return Stride{}
	}
	return r[len(r)-1]
}

// Try begins an attempt.
func (p Position) Try() *Attempt {
	round := p.Round()
	return &Attempt{Position: p, Round: round, start: round.ResultAt(0)}
}

// Clicks counts the clicks so far, wasted ones too.
func (a *Attempt) Clicks() int { return a.Round.ResultAt(0).Clicks.Total() - a.start.Clicks.Total() }

// Running gives how long the run has lasted at a time of the events' clock. It starts with its first move.
func (a *Attempt) Running(now time.Duration) time.Duration {
	if len(a.Run) == 0 {
		return 0
	}
	return now - a.began
}

// IsAnswered reports whether a drill's question is over with a move that was no mistake. In a
// position from a real game, a right move outside the frame is beside the point.
func (a *Attempt) IsAnswered(move minefield.Move, verdict Verdict) bool {
	switch a.Skill {
	case Stretch:
		return a.Run.Last().Solved >= a.Target
	case Patch:
		return len(a.Left()) == 0
	case NextMove, LastCell:
		return verdict == Proved && move.Action != minefield.Flag && move.Action != minefield.Mark
	}
	return len(a.Left()) < len(a.Goal()) || verdict == Proved && (!a.Own || move.Cell.In(a.Area()))
}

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
	now := e.At
	e.At = 0 // a position keeps no time of its own
	a.Round.Handle(e)
	if verdict == Proved {
		if len(a.Run) == 0 {
			a.began = now
		}
		a.Run = append(a.Run, Stride{now - a.began, move.Cell, a.Round.Game.Solved() - a.start.Solved})
	}
	return move, verdict
}

// IsGuess reports whether the position asks for a guess.
func (p Position) IsGuess() bool { return p.Pattern.Family() == pattern.Guessed }

// Left lists the cells of the goal that are still to be dealt with. On a whole board, any safe cell will do.
func (a *Attempt) Left() []image.Point {
	if a.Skill.IsWhole() {
		return a.Odds().Safe
	}
	return slices.DeleteFunc(a.Goal(), func(at image.Point) bool { return a.met || a.Round.Game.Cell(at) != minefield.Covered })
}

// Odds gives the odds of the board as it stands.
func (a *Attempt) Odds() *solve.Odds { return oddsOf(a.Round.Game.View()) }

// IsBeyond reports whether a provable cell takes a harder family than the position's pattern.
func (a *Attempt) IsBeyond(cell image.Point) bool {
	return a.Skill == "" && a.Prove(cell, cell).Name.Family() > a.Pattern.Family()
}

// Prove proves one of some covered cells, at least one of which is provable: by the position's own
// numbers if they can, and else in the simplest way.
func (a *Attempt) Prove(near image.Point, cells ...image.Point) pattern.Proof {
	view, odds := a.Round.Game.View(), a.Odds()
	cells = slices.DeleteFunc(slices.Clone(cells), func(at image.Point) bool { return !odds.IsSafe(at) && !odds.IsMine(at) })
	mind := pattern.Of(view, pattern.ProvedFlags(view, odds))
	if len(a.Numbers) > 0 {
		if proof, ok := mind.By(context.Background(), a.Numbers, cells, solve.WindowBudget); ok {
			return proof
		}
	}
	return mind.Simplest(context.Background(), cells, near, solve.WindowBudget)
}
