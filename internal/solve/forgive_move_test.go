package solve

import (
	"image"
	"math"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/minefield"
)

// Every layout that fits is taken as the old one equally often, so every one that leaves the guess
// safe must come out equally often.
func TestTheNearestLayoutIsAsFairAsADrawnOne(t *testing.T) {
	view := fixture.View(4, "#1#1###1###") // the left part holds one mine or two
	for _, guess := range []image.Point{{X: 2}, {X: 6}, {X: 10}} {
		game := minefield.NewGame(minefield.Level{Size: view.Size, Mines: view.Mines}, minefield.Rules{})
		game.Lay(fixture.Layout("..*..**...*"))
		for _, x := range []int{1, 3, 7} {
			game.Apply(fixture.Open(x, 0), 0)
		}
		var olds, safe []*minefield.Layout
		for bits := range 1 << len(view.Cells) {
			mine := make([]bool, len(view.Cells))
			for i := range mine {
				mine[i] = bits>>i&1 != 0
			}
			if l := minefield.NewLayout(view.Size, mine); game.Fits(l) && l.Mine(guess) {
				olds = append(olds, l)
			} else if game.Fits(l) {
				safe = append(safe, l)
			}
		}
		const rounds = 300
		rng, times := fixture.Rand(1), map[string]float64{}
		for i := range rounds * len(olds) * len(safe) {
			times[strings.Join(nearest(view, guess, olds[i%len(olds)], safe[i/len(olds)%len(safe)], rng).Rows(), "")]++
		}
		want := float64(rounds * len(olds))
		for _, l := range safe {
			if got := times[l.Rows()[0]]; math.Abs(got-want) > 4*math.Sqrt(want) || len(times) != len(safe) {
				t.Errorf("guess %v: %s came %v times, want about %v; %d layouts of %d", guess, l.Rows(), got, want, len(times), len(safe))
			}
		}
	}
}
