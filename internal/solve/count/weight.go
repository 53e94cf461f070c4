package count

import "math"

// Weight is a number of layouts, f × unit^e. A float64 alone overflows at about a thousand cells.
// A weight neither overflows nor underflows, so it is zero only when no layout exists: that is
// what makes a zero a proof.
//
// Products are converted to float64 before they are added. That forbids fused operations, so
// every platform rounds alike.
type Weight struct {
	f float64
	e int
}

const (
	unitBits = 400
	unit     = 1 << unitBits
)

func one() Weight { return Weight{f: 1} }

// IsZero reports whether there is no layout at all.
func (w Weight) IsZero() bool { return w.f == 0 }

func (w Weight) times(v Weight) Weight {
	w = Weight{float64(w.f * v.f), w.e + v.e}
	for w.f >= unit {
		w = Weight{float64(w.f / unit), w.e + 1}
	}
	return w
}

// scaled multiplies by an ordinary positive number, which may be below 1.
func (w Weight) scaled(by float64) Weight {
	w = w.times(Weight{f: by})
	if w.f < 1 && w.f > 0 {
		return Weight{float64(w.f * unit), w.e - 1}
	}
	return w
}

func (w *Weight) add(v Weight) {
	if w.e == v.e {
		w.f += v.f
		return
	}
	w.addUnlike(v)
}

func (w *Weight) addUnlike(v Weight) {
	if w.f == 0 || v.f != 0 && v.e > w.e {
		*w, v = v, *w
	}
	if v.e == w.e-1 { // anything smaller is lost in rounding
		w.f += float64(v.f / unit)
	}
}

// Over gives w ÷ v, where v is not zero.
func (w Weight) Over(v Weight) float64 {
	if w.e == v.e {
		return w.f / v.f
	}
	return math.Ldexp(w.f/v.f, unitBits*(w.e-v.e))
}

// Float gives the weight as a number, which is infinite if it is too large.
func (w Weight) Float() float64 { return w.Over(one()) }

// choose gives the ways to pick k of n things, for 0 ≤ k ≤ n.
func choose(n, k int) Weight {
	w := one()
	for i := range min(k, n-k) {
		w = w.times(Weight{f: float64(n-i) / float64(i+1)})
	}
	return w
}

// pascal gives the ways to put k mines in a group of n cells, as pascal[n][k].
var pascal = [9][9]float64{
	{1},
	{1, 1},
	{1, 2, 1},
	{1, 3, 3, 1},
	{1, 4, 6, 4, 1},
	{1, 5, 10, 10, 5, 1},
	{1, 6, 15, 20, 15, 6, 1},
	{1, 7, 21, 35, 35, 21, 7, 1},
	{1, 8, 28, 56, 70, 56, 28, 8, 1},
}
