// Package review judges a recording's moves by what the player could see when making them.
// docs/reference/reviews.md says what its verdicts mean, and the marks of its highlights.
package review

import (
	"context"
	"image"

	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/solve/tossup"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// Verdict says how a game ended. Scripts and the history rely on its values.
type Verdict string

// The verdicts. A loss gets the first of the last five that fits.
const (
	Won           Verdict = "won"
	Unfinished    Verdict = "unfinished"
	WrongFlag     Verdict = "wrong_flag"
	CertainMine   Verdict = "certain_mine"
	Unknown       Verdict = "unknown" // the solver's budget ran out
	NeedlessGuess Verdict = "needless_guess"
	ForcedGuess   Verdict = "forced_guess"
)

// Judgement is the verdict on a game, with the move that lost it.
type Judgement struct {
	Verdict Verdict
	Fatal   *Fatal // nil unless the game was lost
}

// Fatal is the move that lost a game.
type Fatal struct {
	Cell       image.Point // the mine that it hit, or if it hit none, a misplaced flag
	Risk       float64     // that cell's chance of a mine before the move
	SafestRisk float64     // the lowest of any covered cell
	Exact      bool        // false if the risks are estimates, because the budget ran out
	// Unavoidable says that the cell was part of a 50/50 that could never be resolved.
	Unavoidable bool

	by   blunder
	flag image.Point // of the misplaced flags that mattered, the least likely to be right
}

// blunder is the kind of move that lost a game.
type blunder uint8

const (
	byClick blunder = iota
	byFirstClick
	byChord
	byCheck
	byLastFlag
)

// Judge gives the verdict on a game, and solves only the position before its fatal move. It fails
// only if ctx is done.
func Judge(ctx context.Context, rec *replay.Recording) (Judgement, error) {
	return judge(ctx, play.Finish(rec), solve.WindowBudget)
}

func judge(ctx context.Context, end *play.Round, budget solve.Budget) (Judgement, error) {
	switch end.Game.State() {
	case minefield.Won:
		return Judgement{Verdict: Won}, nil
	case minefield.Ready, minefield.Playing:
		return Judgement{Verdict: Unfinished}, nil
	}
	before := play.NewRound(end.Recording)
	for before.Fed() < end.Fed()-1 {
		before.Step()
	}
	view := before.Game.View()
	odds, err := solve.Solve(ctx, view, budget)
	if err != nil {
		return Judgement{}, err
	}
	move, _ := before.Peek(before.Next())
	loss := end.Game.Loss()
	fatal := &Fatal{Cell: loss.Cell, Risk: odds.RiskAt(loss.Cell), Exact: odds.Exact, by: blunderOf(move, before.Game)}
	fatal.Unavoidable = fatal.by != byFirstClick && tossup.IsEven(fatal.Risk) && pattern.TossUp(ctx, view, loss.Cell, budget) != nil
	board := image.Rectangle{Max: view.Size}
	_, fatal.SafestRisk = safest(odds, board, func(p image.Point) bool { return !view.At(p).IsOpen() })
	if loss.WrongFlag {
		if fatal.by != byLastFlag {
			board = grid.Block(board.Max, move.Cell)
		}
		fatal.flag, _ = safest(odds, board, func(p image.Point) bool { return end.Game.Cell(p) == minefield.WrongFlag })
	}
	return Judgement{Verdict: verdictOf(loss, odds), Fatal: fatal}, ctx.Err()
}

func verdictOf(loss minefield.Loss, odds *solve.Odds) Verdict {
	switch {
	case loss.WrongFlag:
		return WrongFlag
	case odds.IsMine(loss.Cell):
		return CertainMine
	case !odds.Exact: // more work might prove the mine, even where a safe cell is known
		return Unknown
	case len(odds.Safe) > 0:
		return NeedlessGuess
	default:
		return ForcedGuess
	}
}

func blunderOf(move minefield.Move, before *minefield.Game) blunder {
	switch {
	case before.State() == minefield.Ready:
		return byFirstClick
	case move.Action == minefield.Open:
		return byClick
	case move.Action == minefield.Chord:
		return byChord
	case before.Cell(move.Cell).IsOpen():
		return byCheck
	default:
		return byLastFlag
	}
}

// safest gives the cell of least risk among those of an area that qualify. There must be one.
func safest(odds *solve.Odds, area image.Rectangle, qualifies func(image.Point) bool) (cell image.Point, risk float64) {
	found := false
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if p := image.Pt(x, y); qualifies(p) && (!found || odds.RiskAt(p) < risk) {
				cell, risk, found = p, odds.RiskAt(p), true
			}
		}
	}
	return cell, risk
}
