package number

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestMediansAreThoseOfSorting(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	bySorting := func(values []float64) float64 {
		sorted := slices.Sorted(slices.Values(values))
		return (sorted[(len(sorted)-1)/2] + sorted[len(sorted)/2]) / 2
	}
	for range 300 {
		values, kinds := make([]float64, 1+rng.IntN(200)), 1+rng.IntN(300)
		for i := range values {
			values[i] = float64(rng.IntN(kinds))
		}
		if got, want := Median(slices.Clone(values)), bySorting(values); got != want {
			t.Fatalf("the median of %v is %v, not %v", values, want, got)
		}
		var recent Window
		over := 1 + rng.IntN(20)
		for i, value := range values {
			if i < over {
				recent.Add(value)
			} else {
				recent.Replace(values[i-over], value)
			}
			if last := values[max(i+1-over, 0) : i+1]; recent.Median() != bySorting(last) {
				t.Fatalf("the window over %v holds %v", last, recent)
			}
		}
	}
}
