package stats

import (
	"math"
	"slices"
	"time"

	"minesweeper/internal/game/measure"
	"minesweeper/internal/sys/number"
)

// Summary is the totals of some games, ranked or not.
// An abandoned game is one that was not won, so giving up never saves a streak.
type Summary struct {
	Games, Wins, Losses, Abandoned int
	Rated                          int     // the games that the win rate, the streaks and the guesses are of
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

// Summary sums the games for scripts. Streaks follow their order.
func (g Games) Summary() Summary {
	return g.sum(func(*Record) bool { return true }, NumberNamed(measure.Speed).ForScripts())
}

// Overview is the summary for people of the games that a filter chose. It has no rate, streak or luck
// from games whose losses may be missing: those that were imported, or chosen by how they went.
func (g Games) Overview(chosen Filter) Summary {
	impartial := chosen.IsImpartial()
	return g.sum(func(r *Record) bool { return impartial && !r.Imported }, NumberNamed(measure.Speed).ForPeople())
}

func (g Games) sum(isRated func(*Record) bool, speedOf Value) Summary {
	s, ratedWins := Summary{Verdicts: map[string]int{}, Causes: map[string]int{}}, 0
	times, speeds := make([]float64, 0, len(g)), make([]float64, 0, len(g))
	for _, r := range g {
		s.addOutcome(r)
		if isRated(r) {
			s.addRated(r)
			ratedWins += min(s.Streak, 1)
		}
		if !r.FairWin() {
			continue
		}
		times = append(times, float64(r.TimeMS))
		if speed, has := speedOf(r); has {
			speeds = append(speeds, speed)
		}
	}
	s.WinRate = float64(ratedWins) / float64(max(s.Rated, 1))
	s.RankedWins = len(times)
	if len(times) > 0 {
		s.BestTime = time.Duration(slices.Min(times)) * time.Millisecond
		s.MedianTime = medianTime(times)
	}
	if len(speeds) > 0 {
		s.BestSpeed, s.MedianSpeed = slices.Max(speeds), number.Median(speeds)
	}
	return s
}

func (s *Summary) addOutcome(r *Record) {
	s.Games++
	switch r.Outcome {
	case Won:
		s.Wins++
	case Lost:
		s.Losses++
	case Abandoned:
		s.Abandoned++
	}
	if r.awaitsReview() {
		s.Unreviewed++
	}
	if r.Review != nil && r.Outcome == Lost {
		s.Verdicts[r.Review.Verdict]++
		s.Causes[r.Review.Cause()]++
	}
}

func (s *Summary) addRated(r *Record) {
	s.Rated++
	s.Streak++
	if r.Outcome != Won {
		s.Streak = 0
	}
	s.LongestStreak = max(s.LongestStreak, s.Streak)
	if v := r.Review; v != nil {
		s.Guesses, s.Survived, s.Predicted = s.Guesses+v.Guesses, s.Survived+v.Survived, s.Predicted+v.Predicted
	}
}

// medianTime takes milliseconds, which it reorders.
func medianTime(times []float64) time.Duration {
	return time.Duration(math.Round(number.Median(times))) * time.Millisecond
}
