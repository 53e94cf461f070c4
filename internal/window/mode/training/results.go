package training

import (
	"cmp"
	"context"
	"slices"
	"time"

	"minesweeper/internal/game/format"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/store"
	"minesweeper/internal/teach/drill"
)

// storedName gives the name that results are kept under. A mix has its own, beside its patterns'.
func storedName(name pattern.Name) string { return cmp.Or(string(name), "mix") }

func median(d store.Drill) time.Duration { return time.Duration(d.MedianMS) * time.Millisecond }

// summary is how a pattern has gone of late.
type summary struct {
	asked, right int
	typical      time.Duration
}

// recent sums up a pattern's last rounds, as many as hold one full round's questions.
func recent(progress store.Training, name pattern.Name) (s summary) {
	var sum time.Duration
	for _, d := range slices.Backward(progress.Of(storedName(name))) {
		s.asked, s.right, sum = s.asked+d.Right+d.Missed, s.right+d.Right, sum+median(d)*time.Duration(d.Right)
		if s.asked >= drill.Length {
			break
		}
	}
	s.typical = sum / time.Duration(max(s.right, 1))
	return s
}

// missed gives the share of the questions that were missed, and 0 if none was asked.
func (s summary) missed() float64 { return float64(s.asked-s.right) / float64(max(s.asked, 1)) }

// resultsOf gives what is stored of a session.
func resultsOf(session *drill.Session, isMix bool, ended time.Time) (results []store.Drill) {
	scores := session.Scores
	if isMix && len(scores) > 0 {
		scores = append(slices.Clone(scores), session.Total())
	}
	for _, s := range scores {
		results = append(results, store.Drill{
			Ended: ended.Truncate(time.Second), Pattern: storedName(s.Pattern),
			Right: len(s.Times), Missed: s.Missed, MedianMS: s.Median().Milliseconds(),
		})
	}
	return results
}

// harvest cuts the positions of some patterns out of replays. One that cannot be read is reported
// if the player ever opens it.
func harvest(ctx context.Context, replays []string, names []pattern.Name) (own []drill.Position, err error) {
	for _, path := range replays {
		if rec, unreadable := format.Open(path); unreadable == nil {
			found, err := drill.Harvest(ctx, rec)
			if err != nil {
				return nil, err
			}
			own = append(own, found...)
		}
	}
	return slices.DeleteFunc(own, func(p drill.Position) bool { return !slices.Contains(names, p.Pattern) }), nil
}
