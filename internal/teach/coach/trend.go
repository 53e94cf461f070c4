package coach

import (
	"cmp"
	"math"
	"time"

	"minesweeper/internal/locale"
)

// Period is the cost in a run of games.
type Period struct {
	Games   int // how many had been played by its end
	PerGame time.Duration
}

func (l *ledger) trend() (trend []Period) {
	const least, maxPeriods = 5, 12 // least is of games in a period
	done := 0
	for _, part := range split(l.ms, min(len(l.ms)/least, maxPeriods)) {
		done += len(part)
		trend = append(trend, Period{Games: done, PerGame: mean(part)})
	}
	return trend
}

// Direction compares the later half of the trend with the earlier. It is -1 if the cost has fallen,
// 1 if it has risen, and 0 if the change is small, or within two standard errors of none.
func (c Cost) Direction() int {
	half := len(c.Trend) / 2
	earlier, earlierDoubt := levelOf(c.Trend[:half])
	later, laterDoubt := levelOf(c.Trend[len(c.Trend)-half:])
	if math.Abs(later-earlier) < max(noise.Seconds(), earlier/10, later/10, 2*math.Hypot(earlierDoubt, laterDoubt)) {
		return 0
	}
	return cmp.Compare(later, earlier)
}

// levelOf gives the mean of some periods in seconds, and its standard error.
func levelOf(periods []Period) (level, doubt float64) {
	n := float64(len(periods))
	for _, p := range periods {
		level += p.PerGame.Seconds() / n
	}
	for _, p := range periods {
		off := p.PerGame.Seconds() - level
		doubt += off * off / (n * max(n-1, 1))
	}
	return level, math.Sqrt(doubt)
}

// TrendTitle words the direction, or is empty where there is no trend.
func (c Cost) TrendTitle() locale.Message {
	if len(c.Trend) < 2 {
		return locale.Message{}
	}
	return locale.M([...]string{"coach.falling", "coach.steady", "coach.rising"}[1+c.Direction()])
}
