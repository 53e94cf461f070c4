package minefield_test

import (
	"bytes"
	"encoding/json"
	"image"
	"math"
	"os"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/minefield"
)

func TestEveryAllowedLayoutIsEquallyLikely(t *testing.T) {
	for _, c := range []struct {
		first   minefield.FirstClick
		level   minefield.Level
		layouts int
	}{
		{minefield.Safe, minefield.Level{Size: image.Pt(4, 2), Mines: 3}, 35},    // 7 choose 3
		{minefield.Opening, minefield.Level{Size: image.Pt(5, 3), Mines: 2}, 36}, // 9 choose 2
		{minefield.Opening, minefield.Level{Size: image.Pt(3, 3), Mines: 6}, 28}, // no room: 8 choose 6
	} {
		const each = 1000
		rng, seen := fixture.Rand(7), map[string]float64{}
		for range each * c.layouts {
			seen[strings.Join(minefield.Deal(c.level, image.Pt(1, 0), c.first, rng).Rows(), "")]++
		}
		chiSquare, freedom := 0.0, float64(c.layouts-1)
		for _, count := range seen {
			chiSquare += (count - each) * (count - each) / each
		}
		if len(seen) != c.layouts || chiSquare > freedom+4*math.Sqrt(2*freedom) {
			t.Errorf("%v %s: %d of %d layouts, chi-square %.1f", c.level, c.first, len(seen), c.layouts, chiSquare)
		}
	}
}

func TestCrowdedBoards(t *testing.T) {
	centre := image.Pt(4, 4)
	for mines, want := range map[int]struct {
		zero  bool
		state minefield.State
	}{72: {true, won}, 73: {false, playing}, 80: {false, won}} {
		level := minefield.Level{Size: image.Pt(9, 9), Mines: mines}
		g := minefield.NewGame(level, minefield.Rules{})
		g.Lay(minefield.Deal(level, centre, minefield.Opening, fixture.Rand(1)))
		g.Apply(open(4, 4), 0)
		if (g.Cell(centre) == 0) != want.zero || g.State() != want.state {
			t.Errorf("%d mines: the centre shows %d in state %d", mines, g.Cell(centre), g.State())
		}
	}
}

func TestLevelsOutOfRangeAreRefusedWithTheRange(t *testing.T) {
	for want, level := range map[string]minefield.Level{
		"mines must be from 1 to 80, not 81":      {Size: image.Pt(9, 9), Mines: 81},
		"mines must be from 1 to 80, not 0":       {Size: image.Pt(9, 9)},
		"width must be from 1 to 1000, not 0":     {Size: image.Pt(0, 9), Mines: 1},
		"height must be from 1 to 1000, not 1001": {Size: image.Pt(9, 1001), Mines: 1},
		"cells must be from 2 to 1000000, not 1":  {Size: image.Pt(1, 1), Mines: 1},
	} {
		if err := level.Check(); err == nil || err.Error() != want {
			t.Errorf("%v: error %v, want %q", level, err, want)
		}
	}
}

func TestMeasuresOfKnownBoards(t *testing.T) {
	data, err := os.ReadFile("testdata/boards.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var board struct {
			Rows []string
			minefield.Measures
		}
		if err := json.Unmarshal(line, &board); err != nil {
			t.Fatal(err)
		}
		if got := fixture.Layout(board.Rows...).Measures(); got != board.Measures {
			t.Errorf("%q: %+v, want %+v", board.Rows, got, board.Measures)
		}
	}
}
