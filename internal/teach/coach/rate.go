package coach

import (
	"cmp"
	"math"
	"slices"
	"time"

	"minesweeper/internal/locale"
)

// noise is a cost that is not worth a word, in milliseconds a game.
const noise = 50

// sample is one game's amount of something, and how much of a game it was.
type sample struct{ amount, weight float64 }

// rate is an amount for each unit of weight.
type rate struct {
	value, doubt float64 // the doubt is its standard error
	games        int
}

func rateOf(samples []sample) rate {
	var amount, weight, scatter float64
	for _, s := range samples {
		amount, weight = amount+s.amount, weight+s.weight
	}
	if weight == 0 {
		return rate{games: len(samples)}
	}
	value, n := amount/weight, float64(len(samples))
	for _, s := range samples {
		scatter += (s.amount - value*s.weight) * (s.amount - value*s.weight)
	}
	return rate{value, math.Sqrt(scatter*n/max(n-1, 1)) / weight, len(samples)}
}

// Sureness is how far a difference is beyond chance.
type Sureness uint8

// The degrees.
const (
	Unsure Sureness = iota
	Likely          // chance gives it to one step in a hundred
	Sure            // to one in a few thousand
)

// String gives the degree's name in JSON.
func (s Sureness) String() string { return [...]string{"unsure", "likely", "sure"}[s] }

// Title gives the degree's name for a player.
func (s Sureness) Title() locale.Message { return locale.M("sureness." + s.String()) }

// margin gives how far two rates may lie apart by chance, at so many standard errors of many games.
// Few games widen it, by the first terms of Student's t.
func margin(a, b rate, errors float64) float64 {
	z, freedom := errors, float64(max(min(a.games, b.games)-1, 1))
	t := z + (z*z*z+z)/(4*freedom) + (5*math.Pow(z, 5)+16*z*z*z+3*z)/(96*freedom*freedom)
	return t * math.Hypot(a.doubt, b.doubt)
}

// surenessOf is strict, as a comparison has seven steps and so seven chances to be fooled.
func surenessOf(a, b rate) Sureness {
	switch gap := math.Abs(a.value - b.value); {
	case min(a.games, b.games) < FewWins || gap <= margin(a, b, 2.6):
		return Unsure
	case gap <= margin(a, b, 3.6):
		return Likely
	default:
		return Sure
	}
}

// Period is a cost in a run of games.
type Period struct {
	Games   int // how many had been played by its end
	PerGame time.Duration

	rate rate
}

// Trend is a cost over time, the oldest period first.
type Trend []Period

func trendOf(samples []sample) (trend Trend) {
	const maxPeriods = 12
	done := 0
	for _, part := range split(samples, min(len(samples)/FewWins, maxPeriods)) {
		done += len(part)
		r := rateOf(part)
		r.value = max(r.value, 0) // being quick at something is no cost
		trend = append(trend, Period{done, duration(r.value), r})
	}
	return trend
}

// Direction compares the two ends of the trend, as the eye does on its chart. It is -1 if the cost has
// fallen, 1 if it has risen, and 0 if the change is under a tenth or within chance.
func (t Trend) Direction() int {
	if len(t) < 2 {
		return 0
	}
	first, last := t[0].rate, t[len(t)-1].rate
	if math.Abs(last.value-first.value) < max(noise, max(first.value, last.value)/10, margin(first, last, 2)) {
		return 0
	}
	return cmp.Compare(last.value, first.value)
}

// Title words the direction, or is empty where there is no trend.
func (t Trend) Title() locale.Message {
	if len(t) < 2 {
		return locale.Message{}
	}
	return locale.M([...]string{"coach.falling", "coach.steady", "coach.rising"}[1+t.Direction()])
}

// Apportion rounds values to whole numbers that add up to a total, which their own sum must be near.
func Apportion(values []float64, total int) []int {
	whole, order := make([]int, len(values)), make([]int, len(values))
	for i, value := range values {
		whole[i], order[i] = int(math.Round(value)), i
		total -= whole[i]
	}
	step := cmp.Compare(total, 0)
	wronged := func(i int) float64 { return float64(step) * (values[i] - float64(whole[i])) }
	for ; total != 0 && len(values) > 0; total -= step {
		whole[slices.MaxFunc(order, func(a, b int) int { return cmp.Compare(wronged(a), wronged(b)) })] += step
	}
	return whole
}
