package stats

import (
	"cmp"
	"math"
	"slices"

	"minesweeper/internal/game/measure"
	"minesweeper/internal/sys/number"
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
	Best    bool    // it is fair, and beat every fair win before it
	order   int32   // in the history
}

// winValueOf gives a value that only wins have.
func winValueOf(m measure.Name) Value {
	valueOf := NumberNamed(m).ForPeople()
	return func(r *Record) (float64, bool) {
		if r.Outcome != Won {
			return 0, false
		}
		return valueOf(r)
	}
}

// datedWins gives the wins that have a value and a date, from the oldest. It reads each record
// once, as that is most of the cost.
func (g Games) datedWins(m measure.Name) []Point {
	points, valueOf := make([]Point, 0, len(g)), winValueOf(m)
	for i, r := range g {
		if value, ok := valueOf(r); ok && !r.Started.IsZero() {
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
func (g Games) Series(m measure.Name) []Point {
	points, lower := g.datedWins(m), m.Row().Lower
	var recent number.Window
	var best *Point
	over := min(max(len(points)/20, MedianOver), 10*MedianOver)
	for i := range points {
		p := &points[i]
		if i < over {
			recent.Add(p.Value)
		} else {
			recent.Replace(points[i-over].Value, p.Value)
		}
		p.Median = recent.Median()
		if beats := best == nil || p.Value != best.Value && p.Value < best.Value == lower; beats && p.Game.FairWin() {
			p.Best, best = true, p
		}
	}
	return points
}

// Spread counts wins in bins of one width. The last also holds all that lie beyond it.
type Spread struct {
	From, Width float64
	Counts      []int
	IsWhole     bool // the values are whole numbers
}

// Bin gives the ends of a bin. Of whole numbers, both are in it.
func (s Spread) Bin(index int) (from, to float64) {
	from = s.From + float64(index)*s.Width
	if s.IsWhole {
		return from, from + s.Width - 1
	}
	return from, from + s.Width
}

// Spread sorts the wins into about so many bins of a round width. The top hundredth is left out of
// that choice, so that one game played over lunch does not squeeze all the others into one bin.
func (g Games) Spread(m measure.Name, bins int) Spread {
	values, valueOf := make([]float64, 0, len(g)), winValueOf(m)
	for _, r := range g {
		if value, ok := valueOf(r); ok {
			values = append(values, value)
		}
	}
	if len(values) == 0 {
		return Spread{}
	}
	low, high := slices.Min(values), number.Nth(values, len(values)-1-len(values)/100)
	s := Spread{Width: number.RoundStep((high - low) / float64(max(bins, 1))), IsWhole: m.Row().Unit == measure.Count}
	if s.IsWhole { // or most bins would lie between two values
		s.Width = max(s.Width, 1)
	}
	s.From = math.Floor(low/s.Width) * s.Width
	s.Counts = make([]int, int((high-s.From)/s.Width)+1)
	for _, value := range values {
		s.Counts[int(min((value-s.From)/s.Width, float64(len(s.Counts)-1)))]++
	}
	return s
}
