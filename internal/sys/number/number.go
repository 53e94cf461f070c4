// Package number is the arithmetic that statistics and charts share.
package number

import (
	"math"
	"math/bits"
	"slices"
)

// Median gives the middle one of some values, which it reorders.
func Median(values []float64) float64 {
	half := len(values) / 2
	upper := Nth(values, half)
	if len(values)%2 == 1 {
		return upper
	}
	return (slices.Max(values[:half]) + upper) / 2
}

// Nth gives the value that sorting would put at index n, and moves it there with none greater
// before it. It is several times as fast as sorting, which it falls back on when pivots go badly.
func Nth(values []float64, n int) float64 {
	for tries := 2 * bits.Len(uint(len(values))); len(values) > 16 && tries > 0; tries-- {
		pivot := values[len(values)/2]
		less := moveAhead(values, func(v float64) bool { return v < pivot })
		if n < less {
			values = values[:less]
			continue
		}
		notMore := less + moveAhead(values[less:], func(v float64) bool { return v <= pivot })
		if n < notMore {
			return pivot
		}
		values, n = values[notMore:], n-notMore
	}
	slices.Sort(values)
	return values[n]
}

// moveAhead puts the values that pass a test before the others, and counts them.
func moveAhead(values []float64, passes func(float64) bool) (count int) {
	for i, v := range values {
		values[i], values[count] = values[count], v
		if passes(v) {
			count++
		}
	}
	return count
}

// Window holds the last few of some values, in order of size.
type Window []float64

// Add takes one more value in.
func (w *Window) Add(value float64) { *w = slices.Insert(*w, w.place(value), value) }

// Replace swaps a value for another, and moves only those between the two.
func (w Window) Replace(old, value float64) {
	from, to := w.place(old), w.place(value)
	if to > from {
		to--
		copy(w[from:to], w[from+1:])
	} else {
		copy(w[to+1:], w[to:from])
	}
	w[to] = value
}

func (w Window) place(value float64) int {
	i, _ := slices.BinarySearch(w, value)
	return i
}

// Median gives the middle value.
func (w Window) Median() float64 { return (w[(len(w)-1)/2] + w[len(w)/2]) / 2 }

// RoundStep gives the next of 1, 2 or 5 times a power of ten.
func RoundStep(x float64) float64 {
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
