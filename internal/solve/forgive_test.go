package solve_test

import (
	"errors"
	"image"
	"math"
	"slices"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/solvetest"
	"minesweeper/minefield"
)

func TestForgiveDrawsUniformly(t *testing.T) {
	for _, view := range []minefield.View{
		fixture.View(4, "#1#1####1####"),
		fixture.View(5, "#####", "#2#2#", "#####", "1###1"),
		fixture.View(2, "###", "###"),
	} {
		rng, cell := fixture.Rand(1), image.Pt(view.Size.X-1, 0)
		allowed := slices.DeleteFunc(solvetest.Layouts(view), func(l uint64) bool { return l&solvetest.Bit(view, cell) != 0 })
		const each = 60
		drawn := map[uint64]float64{}
		for range each * len(allowed) {
			layout, err := solve.Forgive(t.Context(), view, cell, rng, solve.WindowBudget)
			if layout == nil {
				t.Fatalf("no layout, error %v, for\n%v", err, view)
			}
			var set uint64
			for i := range view.Cells {
				if layout.Mine(solvetest.Point(view, i)) {
					set |= 1 << i
				}
			}
			drawn[set]++
		}
		var chiSquare float64
		for _, set := range allowed {
			chiSquare += (drawn[set] - each) * (drawn[set] - each) / each
			delete(drawn, set)
		}
		if n := float64(len(allowed)); n < 2 || len(drawn) > 0 || chiSquare > n+4*math.Sqrt(2*n) {
			t.Errorf("χ² = %.0f over %v layouts, and %d that do not fit, for\n%v", chiSquare, n, len(drawn), view)
		}
	}
}

func TestForgiveOnlyForcedGuesses(t *testing.T) {
	for name, test := range map[string]struct {
		view minefield.View
		want error
	}{
		"a safe cell exists": {view: fixture.View(1, "#1##")},
		"a certain mine":     {view: fixture.View(3, "#2###")},
		"too hard to tell":   {view: solvetest.Lattice(40), want: solve.ErrBudget},
	} {
		layout, err := solve.Forgive(t.Context(), test.view, image.Point{}, fixture.Rand(1), 1e6)
		if layout != nil || !errors.Is(err, test.want) {
			t.Errorf("%s: layout %v and error %v, want none and %v", name, layout, err, test.want)
		}
	}
}
