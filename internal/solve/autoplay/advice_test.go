package autoplay_test

import (
	"image"
	"math"
	"math/bits"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/autoplay"
	"minesweeper/internal/solve/solvetest"
	"minesweeper/minefield"
)

// numbersShown gives the set of numbers that a cell shows in the layouts where it is safe.
func numbersShown(view minefield.View, layouts []uint64, p image.Point) (shown uint) {
	for _, layout := range layouts {
		if layout&solvetest.Bit(view, p) == 0 {
			shown |= 1 << bits.OnesCount64(layout&solvetest.Around(view, p))
		}
	}
	return shown
}

// hasTwin reports whether some layout with the cell safe agrees with this one on the number of
// every cell that is safe in both.
func hasTwin(view minefield.View, layouts []uint64, layout uint64, cell image.Point) bool {
	return slices.ContainsFunc(layouts, func(twin uint64) bool {
		for i := range view.Cells {
			around := solvetest.Around(view, solvetest.Point(view, i))
			if (layout|twin)>>i&1 == 0 && bits.OnesCount64(layout&around) != bits.OnesCount64(twin&around) {
				return false
			}
		}
		return twin&solvetest.Bit(view, cell) == 0
	})
}

func TestAdviceAgreesWithBruteForce(t *testing.T) {
	rng, tossUps, pseudo := fixture.Rand(2), 0, 0
	for tested := 0; tested < 400; {
		view := solvetest.Small(rng)
		if strings.Count(view.String(), "#") > 8 {
			continue
		}
		tested++
		layouts := solvetest.Layouts(view)
		advice, err := autoplay.Advise(t.Context(), view, solve.WindowBudget)
		want := float64(oracle{view, map[string]int{}}.wins(layouts, 0)) / float64(len(layouts))
		if err != nil || !advice.Searched || math.Abs(advice.WinChance-want) > 1e-12 {
			t.Fatalf("advice = %+v, %v; want a chance of %v with %d mines in\n%v", advice, err, want, view.Mines, view)
		}
		for i := range view.Cells {
			p := solvetest.Point(view, i)
			mined := slices.DeleteFunc(slices.Clone(layouts), func(l uint64) bool { return l>>i&1 == 0 })
			mute := len(mined) > 0 && bits.OnesCount(numbersShown(view, layouts, p)) == 1
			if slices.Contains(advice.Mute, p) != mute {
				t.Fatalf("mute = %v, which is wrong about %v with %d mines in\n%v", advice.Mute, p, view.Mines, view)
			}
			unavoidable, err := autoplay.Unavoidable(t.Context(), view, p, solve.WindowBudget)
			canBeFound := slices.ContainsFunc(mined, func(l uint64) bool { return !hasTwin(view, layouts, l, p) })
			if err != nil || unavoidable && (canBeFound || len(mined) == 0) {
				t.Fatalf("%v is called unavoidable (error %v) with %d mines in\n%v", p, err, view.Mines, view)
			}
			switch marked := slices.Contains(advice.TossUps, p); {
			case marked && (!unavoidable || 2*len(mined) != len(layouts)):
				t.Fatalf("%v is called a 50/50 with %d mines in\n%v", p, view.Mines, view)
			case marked:
				tossUps++
			case unavoidable:
				pseudo++
			}
		}
	}
	if tossUps == 0 || pseudo == 0 {
		t.Errorf("the positions held %d cells of 50/50s and %d of pseudo ones", tossUps, pseudo)
	}
}

func TestTossUpsAreFoundWhileOtherCellsAreSafe(t *testing.T) {
	for name, test := range map[string]struct {
		rows []string // * is a mine, and # a covered safe cell
		want []image.Point
	}{
		"a pair":                {[]string{"*.*...###", "#.*...###", "***...##*"}, []image.Point{{0, 0}, {0, 1}}},
		"a square":              {[]string{"*#.....#", "#*.....#", "..*....#", ".......#"}, []image.Point{{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
		"a pair with a decider": {[]string{"*.....###", "#.....###", "*#....##*"}, nil},
		"two rows":              {[]string{"*.#.*....###", "#.*.#....##*"}, []image.Point{{0, 0}, {2, 0}, {4, 0}, {0, 1}, {2, 1}, {4, 1}}},
	} {
		size := image.Pt(len(test.rows[0]), len(test.rows))
		cells := strings.Join(test.rows, "")
		mines := make([]bool, len(cells))
		for i := range cells {
			mines[i] = cells[i] == '*'
		}
		layout := minefield.NewLayout(size, mines)
		view := minefield.NewGame(layout.Level(), minefield.Rules{}).View()
		for i := range cells {
			if cells[i] == '.' {
				view.Cells[i] = layout.Cell(solvetest.Point(view, i))
			}
		}
		advice, err := autoplay.Advise(t.Context(), view, solve.WindowBudget)
		if err != nil || !slices.Equal(advice.TossUps, test.want) {
			t.Errorf("%s: toss-ups = %v, %v; want %v in\n%v", name, advice.TossUps, err, test.want, view)
		}
	}
}
