package race

import (
	"time"

	"minesweeper/internal/game/format"
	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/mode/watching"
	"minesweeper/minefield"
)

// lead says how a player who has solved so much stands at a time: how long the ghost still needs
// to get as far, or how long ago it got further.
func lead(ghost *format.Challenge, solved int, now time.Duration) locale.Message {
	switch theirs := ghost.Pace.SolvedAt(now); {
	case solved > len(ghost.Pace):
		return locale.M("race.beyond")
	case solved > theirs:
		return locale.M("race.ahead", (ghost.Pace[solved-1] - now).Seconds())
	case solved < theirs:
		return locale.M("race.behind", (now - ghost.Pace[solved]).Seconds())
	}
	return locale.M("race.level")
}

// finish is how a race ended.
type finish struct {
	verdict   locale.Message
	turn      locale.Message // where it was decided
	decidedAt time.Duration
	chart     *ui.Chart
}

func newFinish(pace play.Pace, r play.Result, ghost *format.Challenge) *finish {
	f := &finish{chart: watching.PaceChart(
		watching.PaceSeries("race.ghost", ui.WarnInk, ghost.Pace, ghost.Time),
		watching.PaceSeries("race.you", ui.GoodInk, pace, r.Time),
	)}
	won, margin := r.State == minefield.Won, (ghost.Time - r.Time).Seconds()
	switch {
	case !won:
		f.verdict, f.decidedAt = locale.M("race.crashed", r.Time.Seconds()), r.Time
	case !ghost.Won:
		f.verdict, f.decidedAt = locale.M("race.outlasted"), ghost.Time
	case margin == 0:
		f.verdict, f.decidedAt = locale.M("race.tied"), r.Time
	case margin > 0:
		f.verdict, f.decidedAt = locale.M("race.won", margin), leadsFrom(pace, ghost.Pace, r.Time)
		f.turn = locale.M("race.you_led", f.decidedAt.Seconds())
	default:
		f.verdict, f.decidedAt = locale.M("race.lost", -margin), leadsFrom(ghost.Pace, pace, ghost.Time)
		f.turn = locale.M("race.ghost_led", f.decidedAt.Seconds())
	}
	return f
}

// leadsFrom gives the time from which a winner had always solved more than the loser. That is its
// finish if it never did before.
func leadsFrom(winner, loser play.Pace, finish time.Duration) time.Duration {
	from := finish
	for solved := len(winner); solved > 0; solved-- {
		at, next := winner[solved-1], finish
		if solved < len(winner) {
			next = winner[solved]
		}
		if at == next { // one move solved several
			continue
		}
		if loser.SolvedAt(next-1) >= solved {
			break
		}
		from = at
	}
	return from
}
