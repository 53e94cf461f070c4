package count

import (
	"math"
	"math/big"
	"testing"
)

func TestWeightsMatchWholeNumbers(t *testing.T) {
	check := func(name string, got Weight, want *big.Int) {
		t.Helper()
		ratio := new(big.Float).SetMantExp(big.NewFloat(got.f), unitBits*got.e)
		if r, _ := ratio.Quo(ratio, new(big.Float).SetInt(want)).Float64(); !(math.Abs(r-1) < 1e-12) {
			t.Errorf("%s is off by a factor of %v", name, r)
		}
	}
	// Around 400 cells, the two terms lie on either side of a unit.
	for _, n := range []int{2, 400, 403, 404, 405, 406, 407, 810, 5000} {
		for _, k := range []int{1, n/2 - n/50, n / 2} {
			a, b := choose(n, k), choose(n, n/2)
			x, y := new(big.Int).Binomial(int64(n), int64(k)), new(big.Int).Binomial(int64(n), int64(n/2))
			check("a product", a.times(b), new(big.Int).Mul(x, y))
			check("a step down", a.scaled(float64(k)/float64(n-k+1)), new(big.Int).Binomial(int64(n), int64(k-1)))
			for _, terms := range [][2]Weight{{a, b}, {b, a}} {
				terms[0].add(terms[1])
				check("a sum", terms[0], new(big.Int).Add(x, y))
			}
		}
	}
}

func TestOnlyAProofGivesZeroOrOne(t *testing.T) {
	huge := choose(100_000, 20_000)
	if low, high := riskOf(one(), huge), riskOf(huge, one()); low <= 0 || high >= 1 {
		t.Errorf("one layout against countless gives risks %v and %v", low, high)
	}
	if none := huge.times(Weight{}); riskOf(none, one()) != 0 || riskOf(one(), none) != 1 {
		t.Error("no layout against one is not a proof")
	}
}
