package hint_test

import (
	"image"
	"math/bits"
	"slices"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/hint"
	"minesweeper/internal/solve/solvetest"
	"minesweeper/minefield"
)

// judge knows, for every way to mine a small view's covered cells, which numbers it satisfies.
type judge struct {
	view          minefield.View
	open, covered uint64
	sets, agrees  []uint64
}

func newJudge(view minefield.View) judge {
	j := judge{view: view}
	proved := ^uint64(0)
	for _, layout := range solvetest.Layouts(view) {
		proved &= layout
	}
	var flags uint64
	around := make([]uint64, len(view.Cells))
	for i, c := range view.Cells {
		switch around[i] = solvetest.Around(view, solvetest.Point(view, i)); {
		case c.IsOpen():
			j.open |= 1 << i
		case c == minefield.Flagged && proved>>i&1 == 1:
			flags |= 1 << i
		default:
			j.covered |= 1 << i
		}
	}
	for set := range solvetest.Subsets(j.covered) {
		var agrees uint64
		for i, c := range view.Cells {
			if c.IsOpen() && bits.OnesCount64((set|flags)&around[i]) == int(c) {
				agrees |= 1 << i
			}
		}
		j.sets, j.agrees = append(j.sets, set|flags), append(j.agrees, agrees)
	}
	return j
}

// decided gives the cells that these numbers prove, with the proved flags and perhaps the count.
func (j judge) decided(numbers uint64, counted bool) (safe, mines uint64) {
	safe, mines = j.covered, j.covered
	for i, set := range j.sets {
		if j.agrees[i]&numbers == numbers && (!counted || bits.OnesCount64(set) == j.view.Mines) {
			safe, mines = safe&^set, mines&set
		}
	}
	return safe, mines
}

func (j judge) set(cells ...image.Point) (set uint64) {
	for _, p := range cells {
		set |= solvetest.Bit(j.view, p)
	}
	return set
}

// check fails unless the hint claims just what its numbers prove, and no fewer decide a wanted cell.
func (j judge) check(t *testing.T, h hint.Hint, wanted uint64) {
	t.Helper()
	localSafe, localMines := j.decided(j.open, false)
	counted := (localSafe|localMines)&wanted == 0
	safe, mines := j.decided(j.set(h.Numbers...), counted)
	if j.set(slices.Concat(h.Safe, h.WrongFlags)...) != safe || j.set(h.Mines...) != mines ||
		(safe|mines)&wanted == 0 || h.Kind != hint.WrongFlag && counted != (h.Kind == hint.Count) {
		t.Fatalf("kind %d with %d mines proves something else:\n%v\n\n%s", h.Kind, j.view.Mines, j.view, drawn(j.view, h))
	}
	for numbers := range solvetest.Subsets(j.open) {
		if bits.OnesCount64(numbers) != len(h.Numbers)-1 {
			continue
		}
		if safe, mines := j.decided(numbers, counted); (safe|mines)&wanted != 0 {
			t.Fatalf("numbers %b are fewer, with %d mines:\n%v\n\n%s", numbers, j.view.Mines, j.view, drawn(j.view, h))
		}
	}
}

func TestProofsHoldAndAreShortest(t *testing.T) {
	rng := fixture.Rand(1)
	kinds := map[hint.Kind]int{}
	for range 400 {
		view := solvetest.Small(rng)
		for i, c := range view.Cells {
			if !c.IsOpen() && rng.IntN(5) == 0 {
				view.Cells[i] = minefield.Flagged
			}
		}
		j := newJudge(view)
		safe, mines := j.decided(j.open, true)
		h, err := hint.SafeCell(t.Context(), view, solve.WindowBudget)
		if err != nil || h.Kind.IsProof() != (safe != 0) {
			t.Fatalf("kind %d, error %v, with %d mines in\n%v", h.Kind, err, view.Mines, view)
		}
		if safe != 0 {
			j.check(t, h, safe)
			h, _ = hint.Find(t.Context(), view, minefield.Rules{}, solve.WindowBudget)
			j.check(t, h, j.set(slices.Concat(h.WrongFlags, h.Safe, h.Mines)[0]))
		}
		for i, c := range view.Cells {
			if c == minefield.Covered && (safe|mines)>>i&1 == 1 {
				h, _ := hint.Prove(t.Context(), view, solvetest.Point(view, i), solve.WindowBudget)
				j.check(t, h, 1<<i)
				kinds[h.Kind]++
			}
		}
	}
	for kind := hint.OneNumber; kind.IsProof(); kind++ {
		if kinds[kind] < 10 {
			t.Errorf("only %d proofs were of kind %d", kinds[kind], kind)
		}
	}
}
