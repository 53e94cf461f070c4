package deduce_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/solve/deduce"
	"minesweeper/internal/solve/solvetest"
	"minesweeper/minefield"
)

// drawn draws what is known: # unknown, S safe, * a mine and o open.
func drawn(b *deduce.Board) (picture string) {
	for _, c := range b.All() {
		picture += string(" #S*o"[b.State(c)])
	}
	return picture
}

func TestRules(t *testing.T) {
	for name, test := range map[string]struct {
		view minefield.View
		want string
	}{
		"one number":  {fixture.View(2, "1#1###"), "o*oS##"},
		"two numbers": {fixture.View(5, "######", "#13###"), "S##*##" + "Soo*##"},
		"the total":   {fixture.View(1, "1###"), "o*SS"},
	} {
		if b := deduce.Of(test.view); !b.Deduce() || drawn(b) != test.want {
			t.Errorf("%s: %s, want %s", name, drawn(b), test.want)
		}
	}
}

func describe(b *deduce.Board) string {
	text := fmt.Sprint(drawn(b), b.MinesLeft(), b.Unknown(), b.Settled(), slices.Sorted(slices.Values(b.Numbers())))
	for _, c := range b.All() {
		text += fmt.Sprint(b.Need(c), b.UnknownAround(c))
	}
	return text
}

func TestSupposeLeavesNoTrace(t *testing.T) {
	rng := fixture.Rand(1)
	level := minefield.Level{Size: image.Pt(9, 7), Mines: 15}
	for range 200 {
		b := deduce.Of(solvetest.Scatter(minefield.Deal(level, image.Point{}, minefield.Safe, rng), 0.3, rng))
		var suppose func(depth int)
		suppose = func(depth int) {
			c := b.At(image.Pt(rng.IntN(9), rng.IntN(7)))
			if depth == 0 || !b.Deduce() || b.State(c) != deduce.Unknown {
				return
			}
			before := describe(b)
			b.Suppose(func() {
				b.Settle(c, deduce.Safe)
				b.Reveal(c, rng.IntN(4)) // often a contradiction
				suppose(depth - 1)
			})
			if !b.Deduce() || describe(b) != before {
				t.Fatalf("the board was\n%s\nand is\n%s", before, describe(b))
			}
		}
		suppose(4)
	}
}
