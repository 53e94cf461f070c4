//go:build bench

package autoplay

import (
	"cmp"
	"flag"
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/minefield"
)

var games = flag.Int("games", 0, "how many games TestFit and TestChance play")

func expertTable(t *testing.T) *Table {
	if *games == 0 {
		t.Skip("it takes minutes, and runs only with -games N")
	}
	return NewTable(t.Context(), minefield.Level{Size: image.Pt(30, 16), Mines: 99}, minefield.Safe)
}

// TestChance measures the win rate on expert. Run it before and after a change: the boards are the same.
func TestChance(t *testing.T) {
	table, n := expertTable(t), float64(*games)
	var sum, squares float64
	for game := range uint64(*games) {
		rng := rand.New(rand.NewPCG(1, game))
		table.begin(rng)
		chance := table.rollOut(rng, func() {})
		sum, squares = sum+chance, squares+chance*chance
	}
	mean, margin := sum/n, 1.96*math.Sqrt(squares-sum*sum/n)/n
	if t.Logf("%.2f%% ± %.2f", 100*mean, 100*margin); mean+margin < 0.411 {
		t.Error("that is below 41.1%")
	}
}

// playedGuess is a guess that was played out.
type playedGuess struct {
	candidate
	signs signs   // its own, and the mean of those ahead
	rank  float64 // its score, with noise, so that near misses are tried too
	bonus float64
	won   float64 // the chance of winning once it has proved safe
}

// TestFit prints new weights, from games in which the few best guesses are each played out on one layout.
func TestFit(t *testing.T) {
	table := expertTable(t)
	var choices [][]playedGuess
	for game := range uint64(*games) {
		rng := rand.New(rand.NewPCG(2, game))
		table.begin(rng)
		table.rollOut(rng, func() {
			rivals, seed := table.player.rivals(rng), rng.Uint64()
			if len(rivals) < 2 {
				return
			}
			for i, rival := range rivals {
				other, same := table.copyOf(t.Context()), rand.New(rand.NewPCG(seed, 0))
				other.openSafely(rival.cell, same)
				rivals[i].won = other.rollOut(same, func() {})
			}
			choices = append(choices, rivals)
		})
	}
	fitted := fit(choices)
	if t.Logf("from %d choices: %.4f", len(choices), fitted); fitted[nextCost]+fitted[secondCost] >= 0 {
		t.Error("a risky next guess seems to do no harm, so these are too few games")
	}
}

// rivals gives up to four unlike guesses that score nearly the best.
func (p *player) rivals(rng *rand.Rand) (all []playedGuess) {
	p.refill()
	if _, free := p.weighThreats(); free {
		return nil
	}
	p.findEnclosed()
	candidates := p.candidates()
	for _, c := range candidates[:min(len(candidates), 18)] {
		g, numbers := playedGuess{candidate: c, signs: p.signsOf(c.cell), bonus: p.bonusOf(c.cell)}, 0
		for share, ahead := range p.outcomes(c.cell) {
			numbers++
			g.signs.add(&ahead, share)
		}
		g.rank = c.worth * (1 + g.signs.weigh(p.weights)) * (1 + 0.01*rng.NormFloat64())
		alike := func(other playedGuess) bool { return math.Abs(other.signs[nextCost]-g.signs[nextCost]) < rounding }
		if numbers > 1 && !slices.ContainsFunc(all, alike) {
			all = append(all, g)
		}
	}
	slices.SortFunc(all, func(a, b playedGuess) int { return cmp.Compare(b.rank, a.rank) })
	all = all[:min(len(all), 4)]
	return slices.DeleteFunc(slices.Clone(all), func(g playedGuess) bool { return g.rank < 0.955*all[0].rank })
}

func (s *signs) add(other *signs, times float64) {
	for i := range s {
		s[i] += times * other[i]
	}
}

// fit finds the weights under which each choice's winnings are likeliest to be shared as they were.
// Only guesses in one position are compared, so how good the position is does not matter.
func fit(choices [][]playedGuess) (w signs) {
	for range 3 { // steps of Newton's method
		var slope signs
		var curve [signCount]signs
		for _, rivals := range choices {
			var won, expected float64
			var mean signs
			for _, g := range rivals {
				won, expected = won+g.won, expected+g.bonus*(1+g.signs.weigh(&w))
			}
			for _, g := range rivals {
				mean.add(&g.signs, g.bonus/expected)
			}
			for _, g := range rivals {
				var apart signs
				gain := 1 + g.signs.weigh(&w)
				apart.add(&g.signs, 1/gain)
				apart.add(&mean, -1)
				slope.add(&apart, g.won)
				for i := range curve {
					curve[i].add(&apart, apart[i]*won*g.bonus*gain/expected)
				}
			}
		}
		w.add(solveLinear(curve, slope), 1)
	}
	return w
}

// solveLinear gives x such that a x = b, where a is positive definite.
func solveLinear(a [signCount]signs, b signs) *signs {
	for i := range a {
		for j := range a {
			if by := a[j][i] / a[i][i]; j != i {
				a[j].add(&a[i], -by)
				b[j] -= by * b[i]
			}
		}
	}
	for i := range b {
		b[i] /= a[i][i]
	}
	return &b
}
