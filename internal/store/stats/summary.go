package stats

import (
	"math"
	"slices"
	"time"

	"minesweeper/internal/sys/number"
)

// Summary is the totals of some games, ranked or not.
// An abandoned game is one that was not won, so giving up never saves a streak.
type Summary struct {
	Games, Wins, Losses, Abandoned int
	WinRate                        float64 // from 0 to 1
	Streak, LongestStreak          int     // wins in a row; Streak runs up to the last game

	// Times and speeds are those of fair wins, whatever was reset, and 0 if there are none.
	RankedWins             int
	BestTime, MedianTime   time.Duration
	BestSpeed, MedianSpeed float64 // 3BV a second; a win in no time has none

	// These come from the reviewed games.
	Verdicts          map[string]int // of losses
	Causes            map[string]int // the same, by [Review.Cause]
	Guesses, Survived int
	Predicted         float64

	Unreviewed int // games that have a replay but no review yet
}

// Summary sums the games. Streaks follow their order.
func (g Games) Summary() Summary {
	s := Summary{Verdicts: map[string]int{}, Causes: map[string]int{}}
	times, speeds := make([]float64, 0, len(g)), make([]float64, 0, len(g))
	for _, r := range g {
		s.addOutcome(r.Outcome)
		s.addReview(r)
		if r.FairWin() {
			times = append(times, float64(r.TimeMS))
			if r.TimeMS > 0 {
				speeds = append(speeds, r.Speed())
			}
		}
	}
	if s.Games > 0 {
		s.WinRate = float64(s.Wins) / float64(s.Games)
	}
	s.RankedWins = len(times)
	if len(times) > 0 {
		s.BestTime = time.Duration(slices.Min(times)) * time.Millisecond
		s.MedianTime = time.Duration(math.Round(number.Median(times))) * time.Millisecond
	}
	if len(speeds) > 0 {
		s.BestSpeed, s.MedianSpeed = slices.Max(speeds), number.Median(speeds)
	}
	return s
}

func (s *Summary) addOutcome(outcome Outcome) {
	s.Games++
	switch outcome {
	case Won:
		s.Wins++
		s.Streak++
		s.LongestStreak = max(s.LongestStreak, s.Streak)
	case Lost:
		s.Losses++
		s.Streak = 0
	case Abandoned:
		s.Abandoned++
		s.Streak = 0
	}
}

func (s *Summary) addReview(r *Record) {
	if r.awaitsReview() {
		s.Unreviewed++
	}
	if r.Review == nil {
		return
	}
	if r.Outcome == Lost {
		s.Verdicts[r.Review.Verdict]++
		s.Causes[r.Review.Cause()]++
	}
	s.Guesses += r.Review.Guesses
	s.Survived += r.Review.Survived
	s.Predicted += r.Review.Predicted
}
