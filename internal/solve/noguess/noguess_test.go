package noguess_test

import (
	"context"
	"errors"
	"image"
	"math"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/noguess"
	"minesweeper/internal/solve/solvetest"
	"minesweeper/minefield"
)

func level(width, height, mines int) minefield.Level {
	return minefield.Level{Size: image.Pt(width, height), Mines: mines}
}

// clears plays a real game, and opens only the cells that safeIn gives for each view.
func clears(layout *minefield.Layout, start image.Point, safeIn func(minefield.View) []image.Point) bool {
	game := minefield.NewGame(layout.Level(), minefield.Rules{})
	game.Lay(layout)
	for safe := []image.Point{start}; len(safe) > 0 && !game.State().Over(); {
		for _, p := range safe {
			game.Apply(fixture.Open(p.X, p.Y), 0)
		}
		if !game.State().Over() {
			safe = safeIn(game.View())
		}
	}
	return game.State() == minefield.Won
}

func TestDealtBoardsNeedNoGuess(t *testing.T) {
	rng := fixture.Rand(1)
	levels := []minefield.Level{
		level(30, 16, 170), level(30, 16, 300), level(100, 100, 2000), level(9, 9, 72), level(9, 9, 80),
		level(2, 1, 1), level(50, 1, 2), level(4, 4, 5),
	}
	for _, e := range edition.All() {
		for _, name := range edition.Standard() {
			levels = append(levels, e.Level(name, rng))
		}
	}
	byOdds := func(view minefield.View) []image.Point {
		odds, err := solve.Solve(t.Context(), view, solve.WindowBudget)
		if err != nil {
			t.Fatal(err)
		}
		return odds.Safe
	}
	for _, l := range levels {
		for _, start := range []image.Point{{}, l.Size.Div(2), image.Pt(l.Size.X-1, l.Size.Y/2)} {
			for _, first := range []minefield.FirstClick{minefield.Safe, minefield.Opening} {
				layout, err := noguess.Deal(t.Context(), l, start, first, rng)
				if err != nil {
					t.Fatalf("%v from %v: %v", l, start, err)
				}
				if layout.Level() != l || !clears(layout, start, byOdds) {
					t.Errorf("%v from %v needs a guess:\n%s", l, start, strings.Join(layout.Rows(), "\n"))
				}
			}
		}
	}
}

func byBruteForce(view minefield.View) (safe []image.Point) {
	var mined uint64
	for _, layout := range solvetest.Layouts(view) {
		mined |= layout
	}
	for i, c := range view.Cells {
		if !c.IsOpen() && mined>>i&1 == 0 {
			safe = append(safe, solvetest.Point(view, i))
		}
	}
	return safe
}

// solvable lists by brute force the solvable layouts that keep the first-click promise.
func solvable(l minefield.Level, start image.Point, first minefield.FirstClick) (pictures []string) {
	for _, set := range solvetest.Layouts(minefield.NewGame(l, minefield.Rules{}).View()) {
		layout := solvetest.Layout(l.Size, set)
		if (first == minefield.Safe || layout.Cell(start) == 0) && clears(layout, start, byBruteForce) {
			pictures = append(pictures, strings.Join(layout.Rows(), "/"))
		}
	}
	return pictures
}

func TestEverySolvableBoardIsEquallyLikely(t *testing.T) {
	for _, first := range []minefield.FirstClick{minefield.Safe, minefield.Opening} {
		const each = 40
		l, start, rng := level(4, 3, 3), image.Pt(0, 1), fixture.Rand(2)
		wanted := solvable(l, start, first)
		dealt := map[string]float64{}
		for range each * len(wanted) {
			layout, err := noguess.Deal(t.Context(), l, start, first, rng)
			if err != nil {
				t.Fatal(err)
			}
			dealt[strings.Join(layout.Rows(), "/")]++
		}
		var chiSquare float64
		for _, picture := range wanted {
			chiSquare += (dealt[picture] - each) * (dealt[picture] - each) / each
		}
		if n := float64(len(wanted)); n < 5 || len(dealt) != len(wanted) || chiSquare > n+4*math.Sqrt(2*n) {
			t.Errorf("%s: %d of %v layouts dealt, χ² = %.0f", first, len(dealt), n, chiSquare)
		}
	}
}

func TestTheSameSeedDealsTheSameBoard(t *testing.T) {
	for _, l := range []minefield.Level{level(30, 16, 99), level(30, 16, 170)} {
		deal := func(seed uint64) []string {
			layout, err := noguess.Deal(t.Context(), l, image.Pt(3, 3), minefield.Safe, fixture.Rand(seed))
			if err != nil {
				t.Fatal(err)
			}
			return layout.Rows()
		}
		if first := deal(1); !slices.Equal(first, deal(1)) || slices.Equal(first, deal(2)) {
			t.Errorf("%v: the seed does not decide the board", l)
		}
	}
}

func TestNoBoardIsSaidSo(t *testing.T) {
	for _, l := range []minefield.Level{level(9, 9, 73), level(2, 2, 1)} {
		_, err := noguess.Deal(t.Context(), l, l.Size.Div(2), minefield.Opening, fixture.Rand(1))
		if !errors.Is(err, noguess.ErrNotFound) {
			t.Errorf("%v: error %v, want that none was found", l, err)
		}
	}
}

func TestCancelStopsDealing(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, l := range []minefield.Level{level(30, 16, 99), level(300, 300, 60_000)} {
		if _, err := noguess.Deal(ctx, l, image.Point{}, minefield.Safe, fixture.Rand(1)); !errors.Is(err, context.Canceled) {
			t.Errorf("%v: error %v, want the context's", l, err)
		}
	}
}
