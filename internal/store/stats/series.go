package stats

import (
	"maps"
	"math"
	"slices"
)

// MedianOver is how many wins a running median takes in, at the least. Of thousands it takes in a
// twentieth, up to ten times as many, or its noise would hide the trend.
const MedianOver = 25

// Point is one win in a chart over time.
type Point struct {
	Game   *Record
	Value  float64
	Median float64 // of the last wins, this one included
	Best   bool    // it beat every win before it
}

// wins gives the wins that have a value.
func (g Games) wins(m Measure) (wins Games, values []float64) {
	for _, r := range g {
		if r.Outcome == Won {
			if value, ok := m.Of(r); ok {
				wins, values = append(wins, r), append(values, value)
			}
		}
	}
	return wins, values
}

// Series gives the wins that have a value and a date, from the oldest.
func (g Games) Series(m Measure) []Point {
	dated := slices.DeleteFunc(slices.Clone(g), func(r *Record) bool { return r.Outcome != Won || r.Started.IsZero() })
	dated.Sort(Date, true)
	wins, values := dated.wins(m)
	points, lower := make([]Point, len(wins)), m.LowerIsBetter()
	var recent []float64 // sorted
	var best float64
	over := min(max(len(wins)/20, MedianOver), 10*MedianOver)
	for i, value := range values {
		if i >= over {
			old, _ := slices.BinarySearch(recent, values[i-over])
			recent = slices.Delete(recent, old, old+1)
		}
		place, _ := slices.BinarySearch(recent, value)
		recent = slices.Insert(recent, place, value)
		points[i] = Point{Game: wins[i], Value: value, Median: middle(recent)}
		if beats := value != best && value < best == lower; beats || i == 0 {
			points[i].Best, best = true, value
		}
	}
	return points
}

// BestByBV3 gives the fastest win of each 3BV, from the lowest.
func (g Games) BestByBV3() Games {
	best := map[int]*Record{}
	for _, r := range g {
		if r.Outcome == Won && (best[r.BV3] == nil || r.TimeMS < best[r.BV3].TimeMS) {
			best[r.BV3] = r
		}
	}
	return slices.SortedFunc(maps.Values(best), func(a, b *Record) int { return a.BV3 - b.BV3 })
}

// Spread counts wins in bins of one width. The last also holds all that lie beyond it.
type Spread struct {
	From, Width float64
	Counts      []int
}

// Spread sorts the wins into about so many bins of a round width. The top hundredth is left out of
// that choice, so that one game played over lunch does not squeeze all the others into one bin.
func (g Games) Spread(m Measure, bins int) Spread {
	_, values := g.wins(m)
	if len(values) == 0 {
		return Spread{}
	}
	slices.Sort(values)
	low, high := values[0], values[len(values)-1-len(values)/100]
	s := Spread{Width: roundUp((high - low) / float64(max(bins, 1)))}
	s.From = math.Floor(low/s.Width) * s.Width
	s.Counts = make([]int, int((high-s.From)/s.Width)+1)
	for _, value := range values {
		s.Counts[int(min((value-s.From)/s.Width, float64(len(s.Counts)-1)))]++
	}
	return s
}

// roundUp gives the next of 1, 2 or 5 times a power of ten.
func roundUp(x float64) float64 {
	if x <= 0 {
		return 1
	}
	power := math.Pow(10, math.Floor(math.Log10(x)))
	for _, step := range []float64{1, 2, 5} {
		if x <= step*power {
			return step * power
		}
	}
	return 10 * power
}
