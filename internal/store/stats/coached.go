package stats

import (
	"image"
	"slices"
	"time"

	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/teach/coach"
	"minesweeper/internal/teach/review"
	"minesweeper/minefield"
)

// Restart reports whether the game was only a try at a good start: it was not won, has under a
// quarter of its 3BV solved, and has one move or lasted under 5 s.
func (r *Record) Restart() bool {
	moves := r.clicks().Total()
	if r.Detailed() {
		moves = movesOf(r.Effective, r.Outcome == Lost)
	}
	return r.Outcome != Won && isSlight(r.Solved, r.BV3, moves, r.Time())
}

// IsRestart is [Record.Restart] for a game that ended as it now stands.
func IsRestart(r play.Result) bool {
	return r.State != minefield.Won && isSlight(r.Solved, r.BV3, movesOf(r.Effective, r.State == minefield.Lost), r.Time)
}

func movesOf(effective int, lost bool) int {
	if lost {
		return effective + 1
	}
	return effective
}

func isSlight(solved, bv3, moves int, took time.Duration) bool {
	return coach.IsEarly(solved, bv3) && (moves <= 1 || took < coach.RestartTime)
}

// WithoutRestarts gives the other games.
func (g Games) WithoutRestarts() Games { return slices.DeleteFunc(slices.Clone(g), (*Record).Restart) }

// ReviewOf gives what the history keeps of a game's review.
func ReviewOf(rec *replay.Recording, report *review.Report) Review {
	r := Review{Verdict: string(report.Verdict), Unavoidable: report.Fatal != nil && report.Fatal.Unavoidable, Coach: coach.Sums(rec, report)}
	r.Guesses, r.Survived, r.Predicted = report.Luck()
	return r
}

// AwaitsSums reports whether the coach's sums are missing or of an older version, and can still be made.
func (r *Record) AwaitsSums() bool {
	return r.Replay != "" && (r.Review == nil || !r.Review.complete())
}

// Coached gives the games that the coach learns from: those with sums, but no restart.
func (g Games) Coached() coach.Games {
	games := make([]coach.Game, 0, len(g))
	for _, r := range g {
		if r.Review != nil && !r.Restart() {
			games = append(games, coach.Game{
				Level: r.Size(), Started: r.Started, Won: r.Outcome == Won, Time: r.Time(), BV3: r.BV3, Solved: r.Solved,
				Sums: r.Review.Coach, Replay: r.Replay, Imported: r.Imported,
			})
		}
	}
	return coach.Read(games)
}

// Size gives the sides and the mines of the game's board.
func (r *Record) Size() minefield.Level {
	return minefield.Level{Size: image.Pt(r.Width, r.Height), Mines: r.Mines}
}
