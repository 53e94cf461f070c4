package stats

import (
	"cmp"
	"maps"
	"math"
	"slices"
)

// MedianOver is how many wins a running median takes in, at the least. Of thousands it takes in a
// twentieth, up to ten times as many, or its noise would hide the trend.
const MedianOver = 25

// Point is one win in a chart over time.
type Point struct {
	Game    *Record
	Started int64 // the game's, in Unix seconds
	Value   float64
	Median  float64 // of the last wins, this one included
	Best    bool    // it beat every win before it
	order   int32   // in the history
}

// winValue gives the value of a game that is a win and has one.
func (m Measure) winValue(r *Record) (float64, bool) {
	if r.Outcome != Won {
		return 0, false
	}
	return m.Of(r)
}

// datedWins gives the wins that have a value and a date, from the oldest. It reads each record
// once, as that is most of the cost.
func (g Games) datedWins(m Measure) []Point {
	points := make([]Point, 0, len(g))
	for i, r := range g {
		if value, ok := m.winValue(r); ok && !r.Started.IsZero() {
			points = append(points, Point{Game: r, Started: r.Started.Unix(), Value: value, order: int32(i)})
		}
	}
	slices.SortFunc(points, func(a, b Point) int {
		if a.Started == b.Started {
			return int(a.order - b.order)
		}
		return cmp.Compare(a.Started, b.Started)
	})
	return points
}

// Series gives the wins that have a value and a date, from the oldest.
func (g Games) Series(m Measure) []Point {
	points, lower := g.datedWins(m), m.LowerIsBetter()
	var recent sortedWindow
	var best float64
	over := min(max(len(points)/20, MedianOver), 10*MedianOver)
	for i := range points {
		p := &points[i]
		if i < over {
			recent.add(p.Value)
		} else {
			recent.replace(points[i-over].Value, p.Value)
		}
		p.Median = recent.median()
		if beats := p.Value != best && p.Value < best == lower; beats || i == 0 {
			p.Best, best = true, p.Value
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
	values := make([]float64, 0, len(g))
	for _, r := range g {
		if value, ok := m.winValue(r); ok {
			values = append(values, value)
		}
	}
	if len(values) == 0 {
		return Spread{}
	}
	low, high := slices.Min(values), nth(values, len(values)-1-len(values)/100)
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
