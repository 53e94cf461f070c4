package minefield_test

import (
	"image"
	"math/rand/v2"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/minefield"
)

func randomCell(rng *rand.Rand, size image.Point) image.Point {
	return image.Pt(rng.IntN(size.X), rng.IntN(size.Y))
}

func randomBoard(rng *rand.Rand) (minefield.Level, image.Point) {
	size := image.Pt(2+rng.IntN(8), 1+rng.IntN(8))
	return minefield.Level{Size: size, Mines: 1 + rng.IntN(max(size.X*size.Y/4, 1))}, randomCell(rng, size)
}

func cellsOf(size image.Point) (cells []image.Point) {
	for i := range size.X * size.Y {
		cells = append(cells, image.Pt(i%size.X, i/size.X))
	}
	return cells
}

func touch(p, q image.Point) bool { return q.In(image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2)) }

func TestDealKeepsItsPromises(t *testing.T) {
	for seed := range uint64(500) {
		rng := fixture.Rand(seed)
		level, start := randomBoard(rng)
		layout := minefield.Deal(level, start, minefield.Safe, rng)
		if layout.Level() != level || layout.Mine(start) {
			t.Fatalf("seed %d: %q for %v from %v", seed, layout.Rows(), level, start)
		}
		for _, p := range cellsOf(level.Size) {
			var around minefield.Cell
			for _, q := range cellsOf(level.Size) {
				if touch(p, q) && layout.Mine(q) {
					around++
				}
			}
			if !layout.Mine(p) && layout.Cell(p) != around {
				t.Fatalf("seed %d: %v shows %d beside %d mines", seed, p, layout.Cell(p), around)
			}
		}
	}
}

func TestOpeningZerosFirstTakesExactly3BVClicks(t *testing.T) {
	for seed := range uint64(500) {
		rng := fixture.Rand(seed)
		level, start := randomBoard(rng)
		layout := minefield.Deal(level, start, minefield.Safe, rng)
		g := minefield.NewGame(level, minefield.Rules{})
		g.Lay(layout)
		for _, most := range []minefield.Cell{0, 8} {
			for _, p := range cellsOf(level.Size) {
				if layout.Cell(p) <= most {
					g.Apply(open(p.X, p.Y), 0)
				}
				if g.Solved() != g.Changes() {
					t.Fatalf("seed %d: %d solved after %d clicks", seed, g.Solved(), g.Changes())
				}
			}
		}
		if g.State() != won || g.Changes() != layout.Measures().BV3 {
			t.Fatalf("seed %d: state %d after %d clicks for %+v", seed, g.State(), g.Changes(), layout.Measures())
		}
	}
}

func TestRandomPlayKeepsTheInvariantsInEveryEdition(t *testing.T) {
	for _, e := range edition.All() {
		for seed := range uint64(150) {
			rng := fixture.Rand(seed)
			level, start := randomBoard(rng)
			g := minefield.NewGame(level, e.Rules)
			g.Lay(minefield.Deal(level, start, minefield.Safe, rng))
			for range 80 {
				move := minefield.Move{Action: minefield.Action(rng.IntN(4)), Cell: randomCell(rng, level.Size)}
				before, changes, over := g.View(), g.Changes(), g.State().Over()
				g.Apply(move, 0)
				same := g.View().String() == before.String()
				if same != (g.Changes() == changes) || over && !same {
					t.Fatalf("%s seed %d: %+v turned\n%v\ninto\n%v", e.Name, seed, move, before, g.View())
				}
				if fault := brokenInvariant(g, before, move); fault != "" {
					t.Fatalf("%s seed %d: %s after %+v:\n%v", e.Name, seed, fault, move, g.View())
				}
			}
		}
	}
}

func brokenInvariant(g *minefield.Game, before minefield.View, move minefield.Move) string {
	if g.State().Over() {
		return ""
	}
	opened, flags := 0, 0
	for _, p := range cellsOf(before.Size) {
		switch was, is := before.At(p), g.Cell(p); {
		case is.IsOpen() && is != g.Layout().Cell(p):
			return "an open cell shows the wrong number"
		case was.IsOpen() && is != was:
			return "an open cell closed"
		case was == minefield.Flagged && is != was && p != move.Cell:
			return "a flag was erased"
		case is.IsOpen():
			opened++
		case is == minefield.Flagged:
			flags++
		}
	}
	if opened != g.Opened() || g.MinesLeft() != before.Mines-flags {
		return "a count is off"
	}
	return ""
}

// floodByCells is the flood as the rules word it, one cell at a time.
func floodByCells(v minefield.View, layout *minefield.Layout, p image.Point, fourWay bool) {
	if !p.In(image.Rectangle{Max: v.Size}) || !v.At(p).CanOpen() {
		return
	}
	v.Cells[p.Y*v.Size.X+p.X] = layout.Cell(p)
	for _, step := range cellsOf(image.Pt(3, 3)) {
		if layout.Cell(p) == 0 && (!fourWay || step.X == 1 || step.Y == 1) {
			floodByCells(v, layout, p.Add(step).Sub(image.Pt(1, 1)), fourWay)
		}
	}
}

func TestAFloodAmongMarksOpensWhatOneCellAtATimeWould(t *testing.T) {
	for seed := range uint64(1000) {
		rng, fourWay := fixture.Rand(seed), seed%2 == 0
		level := minefield.Level{Size: image.Pt(1+rng.IntN(14), 4+rng.IntN(10)), Mines: 1 + rng.IntN(3)}
		g := minefield.NewGame(level, minefield.Rules{FourWayFlood: fourWay})
		g.Lay(minefield.Deal(level, image.Point{}, minefield.Safe, rng))
		for range 5 {
			for range rng.IntN(level.Size.X * level.Size.Y) {
				g.Apply(minefield.Move{Action: minefield.Mark, Cell: randomCell(rng, level.Size)}, 0)
			}
			want, p := g.View(), randomCell(rng, level.Size)
			floodByCells(want, g.Layout(), p, fourWay)
			if g.Apply(open(p.X, p.Y), 0); !g.State().Over() && g.View().String() != want.String() {
				t.Fatalf("seed %d: opening %v gave\n%v\nwant\n%v", seed, p, g.View(), want)
			}
		}
	}
}
