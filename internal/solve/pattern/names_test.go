package pattern_test

import (
	"image"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/minefield"
)

// sketch reads a pattern, in rows split by "/": a digit is a number, S a cell to prove safe, M one
// to prove a mine, # another covered cell, F a known mine, and - a safe cell that tells nothing.
func sketch(text string) (p *pattern.Position, wanted map[image.Point]bool) {
	wanted = map[image.Point]bool{}
	var known, silent []image.Point
	rows := strings.Split(text, "/")
	for y, row := range rows {
		for x, c := range row {
			switch at := image.Pt(x, y); c {
			case 'S', 'M':
				wanted[at] = c == 'M'
			case 'F':
				known = append(known, at)
			case '-':
				silent = append(silent, at)
			}
		}
		rows[y] = strings.NewReplacer("S", "#", "M", "#", "-", "#").Replace(row)
	}
	p = pattern.Of(fixture.View(99, rows...), known)
	p.Silence(silent)
	return p, wanted
}

func TestNamedPatterns(t *testing.T) {
	for text, want := range map[string]pattern.Name{
		"MM/2-":                           pattern.Single,
		"FS/1S":                           pattern.Single,
		"##S/11-":                         pattern.OneOne,
		"S##M/-12-":                       pattern.OneTwo,
		"S##M/-14M/---M":                  pattern.OneTwo,
		"SMSMS/-121-":                     pattern.OneTwoOne,
		"SSMMSS/-1221-":                   pattern.OneTwoTwoOne,
		"##S/22-/F--":                     pattern.Reduction,
		"SMSMS/-232-/--F--":               pattern.Reduction,
		"SSS/#1#/-1-":                     pattern.Hole,
		"SSS/-1-/#1#":                     pattern.Hole,
		"SSS/-1S/-##/-1-":                 pattern.Hole,
		"SSS/#1#/#1-":                     pattern.Triangle,
		"SSS/#1#/#2-/M--":                 pattern.Triangle,
		"SSS/#2#/#3-/M--":                 pattern.Triangle,
		"S##M/S24-/S#-M":                  pattern.Triangle,
		"SSS/-1-/#2#/M--":                 pattern.Triangle,
		"S##M/-13#/--1#/---S":             pattern.Chain,
		"M##S/-22#/--2#/---M":             pattern.Chain,
		"SSS#SSS/S1#-#1S/SS#2#SS/-------": pattern.Chain,
	} {
		position, wanted := sketch(text)
		for cell, mine := range wanted {
			if got := position.Prove(t.Context(), cell, solve.WindowBudget); got.Name != want || got.Mine != mine {
				t.Errorf("%s at %v: %s, mine %t; want %s, mine %t", text, cell, got.Name, got.Mine, want, mine)
			}
		}
	}
}

func TestSimplestPrefersWhatIsNear(t *testing.T) {
	view := fixture.View(2, "1F1###1F1")
	position := pattern.Of(view, []image.Point{{1, 0}, {7, 0}})
	for near, want := range map[int]int{0: 3, 8: 5} {
		got := position.Simplest(t.Context(), []image.Point{{3, 0}, {5, 0}}, image.Pt(near, 0), solve.WindowBudget)
		if got.Cell.X != want {
			t.Errorf("near %d: cell %v, want column %d", near, got.Cell, want)
		}
	}
}

func TestTossUps(t *testing.T) {
	for name, test := range map[string]struct {
		view minefield.View
		want []image.Point
	}{
		"a pair":                      {fixture.View(1, "##", "11"), []image.Point{{0, 0}, {1, 0}}},
		"a square":                    {fixture.View(3, "##1", "##2", "12#"), []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
		"a cell beside it could tell": {fixture.View(2, "#1###"), nil},
	} {
		if got := pattern.TossUp(t.Context(), test.view, image.Point{}, solve.WindowBudget); !slices.Equal(got, test.want) {
			t.Errorf("%s: %v, want %v", name, got, test.want)
		}
	}
}
