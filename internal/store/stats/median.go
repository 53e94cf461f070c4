package stats

import (
	"math/bits"
	"slices"
)

// median reorders the values, of which there must be some.
func median(values []float64) float64 {
	half := len(values) / 2
	upper := nth(values, half)
	if len(values)%2 == 1 {
		return upper
	}
	return (slices.Max(values[:half]) + upper) / 2
}

// nth gives the value that sorting would put at index n, and moves it there with none greater
// before it. It is several times as fast as sorting, which it falls back on when pivots go badly.
func nth(values []float64, n int) float64 {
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

// sortedWindow holds the last few of some values, in order of size.
type sortedWindow []float64

func (w *sortedWindow) add(value float64) { *w = slices.Insert(*w, w.place(value), value) }

// replace swaps a value for another, and moves only those between the two.
func (w sortedWindow) replace(old, value float64) {
	from, to := w.place(old), w.place(value)
	if to > from {
		to--
		copy(w[from:to], w[from+1:])
	} else {
		copy(w[to+1:], w[to:from])
	}
	w[to] = value
}

func (w sortedWindow) place(value float64) int {
	i, _ := slices.BinarySearch(w, value)
	return i
}

func (w sortedWindow) median() float64 { return (w[(len(w)-1)/2] + w[len(w)/2]) / 2 }
