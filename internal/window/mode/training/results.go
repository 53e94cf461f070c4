package training

import (
	"slices"
	"time"

	"minesweeper/internal/store"
	"minesweeper/internal/teach/drill"
)

func median(d store.Drill) time.Duration { return time.Duration(d.MedianMS) * time.Millisecond }

// summary is how a drill has gone of late.
type summary struct {
	asked, right int
	typical      time.Duration
}

// recent sums up a drill's last rounds, as many as hold one full round's questions.
func recent(progress store.Training, name drill.Name) (s summary) {
	var sum time.Duration
	for _, d := range slices.Backward(progress.Of(string(name))) {
		s.asked, s.right, sum = s.asked+d.Right+d.Missed, s.right+d.Right, sum+median(d)*time.Duration(d.Right)
		if s.asked >= name.Length() {
			break
		}
	}
	s.typical = sum / time.Duration(max(s.right, 1))
	return s
}

// missed gives the share of the questions that were missed, and 0 if none was asked.
func (s summary) missed() float64 { return float64(s.asked-s.right) / float64(max(s.asked, 1)) }

// resultsOf gives what is stored of a session. A mix has a result of its own, beside its patterns'.
func resultsOf(session *drill.Session, isMix bool, ended time.Time) (results []store.Drill) {
	scores := session.Scores
	if isMix && len(scores) > 0 {
		scores = append(slices.Clone(scores), session.Total())
		scores[len(scores)-1].Name = drill.Mix
	}
	for _, s := range scores {
		results = append(results, store.Drill{
			Ended: ended.Truncate(time.Second), Pattern: string(s.Name),
			Right: len(s.Times), Missed: s.Missed, MedianMS: s.Median().Milliseconds(),
		})
	}
	return results
}
