package solve_test

import (
	"image"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/solve"
	"minesweeper/minefield"
)

// agreeByTrial tries every way to fill the covered cells of a small view.
func agreeByTrial(view minefield.View, numbers []image.Point) bool {
	around := make([]uint, len(numbers))
	for i, cell := range view.Cells {
		for n, p := range numbers {
			if d := image.Pt(i%view.Size.X, i/view.Size.X).Sub(p); !cell.IsOpen() && d.In(image.Rect(-1, -1, 2, 2)) {
				around[n] |= 1 << i
			}
		}
	}
	for mines := range uint(1) << len(view.Cells) {
		agree := true
		for n, p := range numbers {
			agree = agree && bits.OnesCount(mines&around[n]) == int(view.At(p))
		}
		if agree {
			return true
		}
	}
	return false
}

func TestAConflictIsTrueAndHasNoNumberToSpare(t *testing.T) {
	rng, joint := fixture.Rand(1), 0
	for range 400 {
		view := fixture.View(99, "####", "####", "####")
		var numbers []image.Point
		for _, i := range rng.Perm(len(view.Cells))[:4] {
			view.Cells[i], numbers = minefield.Cell(rng.IntN(4)), append(numbers, image.Pt(i%4, i/4))
		}
		conflict, err := solve.Conflict(t.Context(), view, solve.WindowBudget)
		if err != nil || agreeByTrial(view, conflict) != agreeByTrial(view, numbers) {
			t.Fatalf("%v\ngives %v, %v", view, conflict, err)
		}
		if len(conflict) < 2 || !agreeByTrial(view, conflict[:1]) { // each is wrong by itself
			continue
		}
		joint++
		for i := range conflict {
			if !agreeByTrial(view, slices.Delete(slices.Clone(conflict), i, i+1)) {
				t.Fatalf("%v\ngives %v, of which %v can be spared", view, conflict, conflict[i])
			}
		}
	}
	if joint < 50 {
		t.Errorf("only %d conflicts took several numbers", joint)
	}
}

func TestSampleDrawsEachFittingLayoutAsOften(t *testing.T) {
	view, rng, seen := fixture.View(2, "#1#1###"), fixture.Rand(1), map[string]int{}
	for range 1500 {
		layout, err := solve.Sample(t.Context(), view, rng, solve.WindowBudget)
		if err != nil {
			t.Fatal(err)
		}
		seen[strings.Join(layout.Rows(), "")]++
	}
	for _, rows := range []string{"*...*..", "..*..*.", "..*...*"} {
		if n := seen[rows]; len(seen) != 3 || n < 430 || n > 570 {
			t.Errorf("drew %v, want each of three about 500 times", seen)
		}
	}
}
