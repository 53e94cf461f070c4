package play

import (
	"sort"
	"time"

	"minesweeper/internal/game/replay"
)

// Pace is the time at which a game solved each of its 3BV in turn.
type Pace []time.Duration

// PaceOf gives the pace of a recording, with the figures of its end.
func PaceOf(rec *replay.Recording) (Pace, Result) {
	var pace Pace
	r := NewRound(rec)
	for !r.Done() {
		at := r.Next().At
		r.Step()
		pace = pace.Reach(r.Game.Solved(), r.GameTime(at))
	}
	final := r.Result()
	for i := range pace {
		pace[i] = min(pace[i], final.Time) // the recording program's clock may have stopped first
	}
	return pace, final
}

// Reach gives the pace with that much solved by a time. A forgiven guess can lower the count.
func (p Pace) Reach(solved int, at time.Duration) Pace {
	for len(p) < solved {
		p = append(p, at)
	}
	return p[:solved]
}

// SolvedAt gives how much had been solved by a time.
func (p Pace) SolvedAt(at time.Duration) int {
	return sort.Search(len(p), func(i int) bool { return p[i] > at })
}
