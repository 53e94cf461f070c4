package solve_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/solvetest"
	"minesweeper/minefield"
)

func mustSolve(t *testing.T, view minefield.View, budget solve.Budget) *solve.Odds {
	t.Helper()
	odds, err := solve.Solve(t.Context(), view, budget)
	if err != nil {
		t.Fatalf("%v with %d mines in\n%v", err, view.Mines, view)
	}
	return odds
}

func TestOddsMatchBruteForce(t *testing.T) {
	rng := fixture.Rand(1)
	impossible := 0
	for range 3000 {
		view := solvetest.Small(rng)
		switch rng.IntN(6) { // a changed position is often impossible, and sometimes subtly so
		case 0:
			view.Mines = rng.IntN(8)
		case 1:
			view.Cells[rng.IntN(len(view.Cells))] = minefield.Cell(rng.IntN(4))
		}
		layouts := solvetest.Layouts(view)
		if len(layouts) > 0 {
			checkAgainst(t, view, layouts)
		} else if _, err := solve.Solve(t.Context(), view, solve.WindowBudget); errors.Is(err, solve.ErrImpossible) {
			impossible++
		} else {
			t.Fatalf("error %v for an impossible position with %d mines:\n%v", err, view.Mines, view)
		}
	}
	if impossible < 100 {
		t.Errorf("only %d positions were impossible", impossible)
	}
}

func checkAgainst(t *testing.T, view minefield.View, layouts []uint64) {
	t.Helper()
	odds := mustSolve(t, view, solve.WindowBudget)
	for i, c := range view.Cells {
		mined := 0
		for _, layout := range layouts {
			mined += int(layout >> i & 1)
		}
		p, want := solvetest.Point(view, i), float64(mined)/float64(len(layouts))
		if !odds.Exact || math.Abs(odds.RiskAt(p)-want) > 1e-12 ||
			odds.IsSafe(p) != (want == 0) || slices.Contains(odds.Safe, p) != (want == 0 && !c.IsOpen()) ||
			odds.IsMine(p) != (want == 1) || slices.Contains(odds.Mines, p) != (want == 1) {
			t.Fatalf("cell %v should have risk %v; got %+v with %d mines in\n%v", p, want, odds, view.Mines, view)
		}
	}
}

func TestOddsMatchSamples(t *testing.T) { checkReference(t, "testdata") }

func TestOddsMatchReference(t *testing.T) {
	folder := os.Getenv("MINESWEEPER_REFERENCE")
	if _, err := os.Stat(filepath.Join(folder, "positions.jsonl")); folder == "" || err != nil {
		t.Skip("MINESWEEPER_REFERENCE names no folder that holds positions.jsonl")
	}
	checkReference(t, folder)
}

func checkReference(t *testing.T, folder string) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(folder, "positions.jsonl"))
	if err != nil || len(data) == 0 {
		t.Fatalf("no positions: %v", err)
	}
	for n, line := range slices.Collect(bytes.Lines(data)) {
		var position struct {
			Mines       int
			Rows        []string
			Probability [][]float64
		}
		if err := json.Unmarshal(line, &position); err != nil {
			t.Fatal(err)
		}
		for y, row := range position.Rows {
			position.Rows[y] = strings.ReplaceAll(row, "?", "#")
		}
		odds := mustSolve(t, fixture.View(position.Mines, position.Rows...), solve.WindowBudget)
		near := func(a, b float64) bool { return math.Abs(a-b) < 1e-6 }
		if !odds.Exact || !slices.EqualFunc(odds.Risk, slices.Concat(position.Probability...), near) {
			t.Errorf("line %d: exact is %v, or the risks differ", n+1, odds.Exact)
		}
	}
}

func TestFlagsProveNothing(t *testing.T) {
	odds := mustSolve(t, fixture.View(1, "F1?"), solve.WindowBudget)
	if want := []float64{0.5, 0, 0.5}; !slices.Equal(odds.Risk, want) {
		t.Errorf("risks = %v, want %v", odds.Risk, want)
	}
}

// checkSound compares proofs with the true layout, and the sum of the risks with the total.
func checkSound(t *testing.T, odds *solve.Odds, layout *minefield.Layout, tolerance float64) {
	t.Helper()
	if slices.ContainsFunc(odds.Safe, layout.Mine) ||
		slices.ContainsFunc(odds.Mines, func(p image.Point) bool { return !layout.Mine(p) }) {
		t.Error("a proof is false")
	}
	var sum float64
	for _, risk := range odds.Risk {
		sum += risk
	}
	if mines := float64(layout.Level().Mines); !(math.Abs(sum/mines-1) < tolerance) {
		t.Errorf("risks add up to %v, want %v", sum, mines)
	}
}

func TestAMillionCellsDoNotOverflow(t *testing.T) {
	rng := fixture.Rand(2)
	layout := minefield.Deal(minefield.Level{Size: image.Pt(1000, 1000), Mines: 200_000}, image.Point{}, minefield.Safe, rng)
	odds := mustSolve(t, solvetest.Scatter(layout, 0.02, rng), solve.WindowBudget)
	if !odds.Exact {
		t.Error("the odds are not exact")
	}
	checkSound(t, odds, layout, 1e-9)
}

func TestATinyRiskIsNotSafe(t *testing.T) {
	// The two 1s share a mine or have one each. Sharing frees the other mine to lie anywhere on a
	// huge board, so it is far the likelier.
	view := minefield.NewGame(minefield.Level{Size: image.Pt(1000, 1000), Mines: 2}, minefield.Rules{}).View()
	view.Cells[500*1000+500], view.Cells[500*1000+502] = 1, 1
	odds := mustSolve(t, view, solve.WindowBudget)
	if risk := odds.RiskAt(image.Pt(499, 500)); risk <= 0 || risk > 1e-5 || len(odds.Safe) > 0 {
		t.Errorf("risk %v with %d safe cells, want a tiny risk and none", risk, len(odds.Safe))
	}
}

func TestOverBudgetKeepsProofsAndEstimatesTheRest(t *testing.T) {
	rng := fixture.Rand(3)
	layout := minefield.Deal(minefield.Level{Size: image.Pt(120, 120), Mines: 4000}, image.Point{}, minefield.Safe, rng)
	view := solvetest.Scatter(layout, 0.35, rng)
	for _, budget := range []solve.Budget{0, 1e5, 1e7} {
		odds := mustSolve(t, view, budget)
		if odds.Exact || len(odds.Safe) == 0 || len(odds.Mines) == 0 {
			t.Errorf("budget %d: exact %v, %d safe, %d mines", budget, odds.Exact, len(odds.Safe), len(odds.Mines))
		}
		checkSound(t, odds, layout, 0.02)
	}
}

func TestCancelStopsTheSolver(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := solve.Solve(ctx, solvetest.Lattice(40), math.MaxInt64); !errors.Is(err, context.Canceled) {
		t.Errorf("error = %v, want the context's", err)
	}
}
