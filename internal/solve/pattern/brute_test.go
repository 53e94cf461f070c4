package pattern_test

import (
	"image"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/solve/solvetest"
	"minesweeper/minefield"
)

// judge decides a small view by trying every way to mine it. It shares no code with the classifier.
type judge struct {
	view          minefield.View
	open, covered uint64
	around        []uint64
}

// facts is the cells taken as safe, and as mines.
type facts struct{ safe, mines uint64 }

func (f facts) all() uint64 { return f.safe | f.mines }

func newJudge(view minefield.View) judge {
	j := judge{view: view}
	for i, c := range view.Cells {
		j.around = append(j.around, solvetest.Around(view, solvetest.Point(view, i)))
		if c.IsOpen() {
			j.open |= 1 << i
		} else {
			j.covered |= 1 << i
		}
	}
	return j
}

func (j judge) set(cells ...image.Point) (set uint64) {
	for _, p := range cells {
		set |= solvetest.Bit(j.view, p)
	}
	return set
}

func members(set uint64) (indexes []int) {
	for ; set != 0; set &= set - 1 {
		indexes = append(indexes, bits.TrailingZeros64(set))
	}
	return indexes
}

// decided gives what follows from some facts, some numbers, and perhaps the total.
func (j judge) decided(from facts, numbers uint64, counted bool) facts {
	free, list := j.covered&^from.all(), members(numbers)
	if !counted {
		var touched uint64
		for _, n := range list {
			touched |= j.around[n]
		}
		free &= touched
	}
	safe, mines := free, free
	for set := range solvetest.Subsets(free) {
		set |= from.mines
		isWrong := func(n int) bool { return bits.OnesCount64(set&j.around[n]) != int(j.view.Cells[n]) }
		if (!counted || bits.OnesCount64(set) == j.view.Mines) && !slices.ContainsFunc(list, isWrong) {
			safe, mines = safe&^set, mines&set
		}
	}
	return facts{from.safe | safe, from.mines | mines}
}

// repeated takes single numbers, or pairs, again and again.
func (j judge) repeated(f facts, pairs bool) facts {
	for before := ^uint64(0); f.all() != before; {
		before = f.all()
		for _, a := range members(j.open) {
			for _, b := range members(j.open) {
				if a == b || pairs && a < b && j.around[a]&j.around[b] != 0 {
					f = j.decided(f, 1<<a|1<<b, false)
				}
			}
		}
	}
	return f
}

func (j judge) family(known, cell uint64) pattern.Family {
	switch f := (facts{mines: known}); {
	case j.repeated(f, false).all()&cell != 0, bits.OnesCount64(known) == j.view.Mines:
		return pattern.One
	case j.repeated(f, true).all()&cell != 0:
		return pattern.Two
	case j.decided(f, j.open, false).all()&cell != 0:
		return pattern.More
	case j.decided(f, j.open, true).all()&cell != 0:
		return pattern.Counted
	default:
		return pattern.Guessed
	}
}

// isTossUp reports whether swapping one set of cells, which holds this one, maps the layouts onto
// each other without changing a number outside it.
func (j judge) isTossUp(cell uint64) bool {
	layouts := solvetest.Layouts(j.view)
	return slices.ContainsFunc(layouts, func(other uint64) bool {
		swap, way := layouts[0]^other, layouts[0]&(layouts[0]^other)
		for _, layout := range layouts {
			if swap&cell == 0 || layout&swap != way && layout&swap != swap^way || !slices.Contains(layouts, layout^swap) {
				return false
			}
			for _, n := range members((j.open | j.covered) &^ layout &^ swap) {
				if 2*bits.OnesCount64(way&j.around[n]) != bits.OnesCount64(swap&j.around[n]) {
					return false
				}
			}
		}
		return true
	})
}

// check fails unless the proof has the lowest family, and each step follows from what came before.
func (j judge) check(t *testing.T, proof pattern.Proof, known uint64) {
	t.Helper()
	fail := func(why string) {
		t.Fatalf("%s: %+v\nwith %d mines, known %b, in\n%v", why, proof, j.view.Mines, known, j.view)
	}
	cell, have := j.set(proof.Cell), facts{mines: known}
	if want := j.family(known, cell); proof.Name.Family() != want {
		fail("the family should be " + want.String())
	}
	if !proof.Name.Proves() {
		if j.isTossUp(cell) != (proof.Name == pattern.FiftyFifty) {
			fail("the wrong kind of guess")
		}
		return
	}
	for _, step := range proof.Steps {
		numbers, counted := j.set(step.Numbers...), step.Rule == pattern.Counting
		follows := j.decided(have, numbers, counted)
		if j.set(step.Safe...)&^follows.safe|j.set(step.Mines...)&^follows.mines|j.set(step.Known...)&^have.mines != 0 {
			fail("a step does not follow")
		}
		if step.Rule == pattern.Together && len(step.Numbers) < 3 {
			fail("a chain is too short")
		}
		for _, n := range members(numbers) {
			if step.Rule >= pattern.Together && j.decided(have, numbers&^(1<<n), counted).all()&cell != 0 {
				fail("a number is idle")
			}
		}
		have = facts{have.safe | j.set(step.Safe...), have.mines | j.set(step.Mines...)}
	}
	if have.all()&cell == 0 || proof.Mine != (have.mines&cell != 0) {
		fail("the steps do not reach the cell")
	}
}

func (j judge) provedFlags() (flags uint64) {
	for _, i := range members(j.decided(facts{}, j.open, true).mines) {
		if j.view.Cells[i] == minefield.Flagged {
			flags |= 1 << i
		}
	}
	return flags
}

func TestPositionsAgreeWithBruteForce(t *testing.T) {
	rng, seen := fixture.Rand(1), map[pattern.Name]int{}
	for range 700 {
		view := solvetest.Small(rng)
		for i, c := range view.Cells {
			if !c.IsOpen() && rng.IntN(5) == 0 {
				view.Cells[i] = minefield.Flagged
			}
		}
		j := newJudge(view)
		if bits.OnesCount64(j.covered) > 13 {
			continue
		}
		known := j.provedFlags()
		for _, i := range members(j.covered) {
			proof, err := pattern.Classify(t.Context(), view, solvetest.Point(view, i), solve.WindowBudget)
			if err != nil {
				t.Fatal(err)
			}
			j.check(t, proof, known&^(1<<i))
			seen[proof.Name]++
		}
	}
	for _, name := range pattern.Names() {
		if seen[name] == 0 && name != pattern.OneTwoTwoOne {
			t.Errorf("no position had a %s", name)
		}
	}
}

// randomGame opens safe cells in any order, with flags, most of them right, and chords.
func randomGame(rng *rand.Rand) *replay.Recording {
	level := minefield.Level{Size: image.Pt(5, 3), Mines: 3 + rng.IntN(3)}
	layout := minefield.Deal(level, image.Point{}, minefield.Safe, rng)
	moves, flags := []minefield.Move{fixture.Open(0, 0)}, rng.IntN(2) == 0
	for range 25 {
		switch x, y := rng.IntN(5), rng.IntN(3); {
		case flags && (layout.Mine(image.Pt(x, y)) || rng.IntN(20) == 0):
			moves = append(moves, fixture.Flag(x, y))
		case !layout.Mine(image.Pt(x, y)):
			moves = append(moves, fixture.Chord(x, y), fixture.Open(x, y))
		}
	}
	return fixture.Recording(layout, moves...)
}

func TestGamesAgreeWithBruteForce(t *testing.T) {
	rng, carried := fixture.Rand(2), 0
	for range 150 {
		tracker := pattern.Track(randomGame(rng), solve.CommandBudget)
		var known uint64
		for game := tracker.Round.Game; !tracker.Round.Done(); {
			j, opened := newJudge(game.View()), game.Opened()
			m, changed, err := tracker.Step(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			if !changed || opened == 0 {
				continue
			}
			if known&^j.provedFlags() != 0 {
				carried++
			}
			known |= j.provedFlags()
			if m.Missed != nil {
				j.check(t, *m.Missed, known)
			} else {
				j.check(t, m.Proof, known)
			}
			for _, step := range m.Proof.Steps {
				known |= j.set(step.Mines...)
			}
		}
	}
	if carried < 100 {
		t.Errorf("only %d moves had a mine in mind with no flag on it", carried)
	}
}
