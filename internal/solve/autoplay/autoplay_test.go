package autoplay_test

import (
	"context"
	"errors"
	"fmt"
	"image"
	"math/bits"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/autoplay"
	"minesweeper/internal/solve/solvetest"
	"minesweeper/minefield"
)

// oracle finds the best play on a small view by trying every order of opening its cells.
type oracle struct {
	view  minefield.View
	known map[string]int
}

// wins gives how many of the layouts the best play wins.
func (o oracle) wins(layouts []uint64, open uint64) int {
	if len(layouts) == 1 {
		return 1
	}
	key := fmt.Sprint(layouts, open)
	if _, found := o.known[key]; !found {
		for i, c := range o.view.Cells {
			if !c.IsOpen() && open>>i&1 == 0 {
				o.known[key] = max(o.known[key], o.winsAfter(layouts, open, solvetest.Point(o.view, i)))
			}
		}
	}
	return o.known[key]
}

func (o oracle) winsAfter(layouts []uint64, open uint64, p image.Point) (wins int) {
	cell, around := solvetest.Bit(o.view, p), solvetest.Around(o.view, p)
	byNumber := map[int][]uint64{}
	for _, layout := range layouts {
		if number := bits.OnesCount64(layout & around); layout&cell == 0 {
			byNumber[number] = append(byNumber[number], layout)
		}
	}
	for _, part := range byNumber {
		wins += o.wins(part, open|cell)
	}
	return wins
}

func TestEndgamesArePlayedPerfectly(t *testing.T) {
	rng := fixture.Rand(1)
	for tested := 0; tested < 200; {
		view := solvetest.Small(rng)
		odds, err := solve.Solve(t.Context(), view, solve.WindowBudget)
		if err != nil {
			t.Fatal(err)
		}
		layouts := solvetest.Layouts(view)
		if len(odds.Safe) > 0 || len(layouts) < 4 || len(layouts) > 80 || strings.Count(view.String(), "#") > 10 {
			continue
		}
		tested++
		best, _, err := autoplay.Best(t.Context(), view, solve.WindowBudget)
		o := oracle{view, map[string]int{}}
		if got, want := o.winsAfter(layouts, 0, best), o.wins(layouts, 0); err != nil || got != want {
			t.Fatalf("%v wins %d layouts, not %d; error %v, with %d mines in\n%v", best, got, want, err, view.Mines, view)
		}
	}
}

func TestBest(t *testing.T) {
	for name, test := range map[string]struct {
		view minefield.View
		want image.Point
	}{
		"a safe cell, even under a flag": {fixture.View(1, "#1#F"), image.Pt(3, 0)},
		"a corner to start":              {minefield.NewGame(edition.Default().Level(edition.Expert, nil), minefield.Rules{}).View(), image.Point{}},
		"the least estimate":             {solvetest.Lattice(40), image.Pt(39, 0)},
		"a toss-up before safer cells": {
			// The 8 proves mines on all three cells that could tell the two beside the 1 apart.
			fixture.View(14,
				"13##################",
				"###8################",
				"####################"),
			image.Pt(0, 1),
		},
	} {
		if got, found, err := autoplay.Best(t.Context(), test.view, 1e6); got != test.want || !found || err != nil {
			t.Errorf("%s: %v, %v, %v; want %v", name, got, found, err, test.want)
		}
	}
}

// The seeds are fixed, and each floor is some three standard errors below the true rate.
func TestWinRates(t *testing.T) {
	for _, test := range []struct {
		name         edition.LevelName
		first        minefield.FirstClick
		games, floor int
	}{
		{edition.Beginner, minefield.Safe, 2000, 1795},
		{edition.Beginner, minefield.Opening, 2000, 1915},
		{edition.Expert, minefield.Safe, 500, 172},
	} {
		table, rng := autoplay.NewTable(t.Context(), edition.Default().Level(test.name, nil), test.first), fixture.Rand(1)
		wins := 0
		for range test.games {
			if won, err := table.Play(rng); err != nil {
				t.Fatal(err)
			} else if won {
				wins++
			}
		}
		if wins < test.floor || wins == test.games {
			t.Errorf("%+v: %d wins", test, wins)
		}
	}
}

func TestCancelStopsAGame(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	table := autoplay.NewTable(ctx, minefield.Level{Size: image.Pt(100, 100), Mines: 3000}, minefield.Safe)
	if _, err := table.Play(fixture.Rand(1)); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v, want the context's", err)
	}
}
