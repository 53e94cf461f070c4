package clicks

import (
	"context"
	"image"
	"math/bits"
	"os"
	"slices"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/play"
	"minesweeper/minefield"
)

// solve gives the solution of a layout, having checked that its replay wins in just those clicks.
func solve(t testing.TB, layout *minefield.Layout) Solution {
	t.Helper()
	s := Fewest(t.Context(), layout)
	r := play.Finish(s.Recording(layout)).Result()
	if r.State != minefield.Won || r.Clicks.Total() != len(s.Moves) || r.Effective != len(s.Moves) {
		t.Fatalf("%d moves on %v give %+v", len(s.Moves), layout.Rows(), r)
	}
	return s
}

func TestFewestIsNoWorseThanTheBestPeerAtAnyLevel(t *testing.T) {
	lead := map[minefield.Level]int{}
	whole := os.Getenv("MINESWEEPER_REFERENCE") != "" // the search is long, so a quick run takes one board in five
	for i, s := range samples(t) {
		if !whole && i%5 != 0 {
			continue
		}
		layout := fixture.Layout(s.Rows...)
		found := solve(t, layout)
		lead[layout.Level()] += s.Best - len(found.Moves)
		if found.Optimal && len(found.Moves) > s.Best || len(found.Moves) > min(s.ZiNi, s.HZiNi) {
			t.Errorf("%d clicks (proved: %v) on %+v", len(found.Moves), found.Optimal, s)
		}
	}
	for level, clicks := range lead {
		if t.Logf("%v: %d clicks fewer in all", level, clicks); clicks < 0 {
			t.Fail()
		}
	}
}

func TestBeginnerBoardsAreProved(t *testing.T) {
	for seed := range uint64(200) {
		side := 8 + int(seed%2)
		if layout := deal(side, side, 10, seed); !solve(t, layout).Optimal {
			t.Errorf("no proof for %v", layout.Rows())
		}
	}
	noOpening := fixture.Layout(".........", ".*..*..*.", ".........", ".........", ".*..*..*.", ".........", ".........", ".*..*..*.", "........*")
	if !solve(t, noOpening).Optimal {
		t.Error("no proof for the board with the most numbers")
	}
}

func TestProofsAgreeWithBruteForce(t *testing.T) {
	chorded := 0
	for seed := range uint64(300) {
		size := []image.Point{{4, 4}, {5, 3}, {3, 5}, {7, 2}, {5, 4}}[seed%5]
		layout := deal(size.X, size.Y, 1+int(seed/5%4), seed)
		s, want := solve(t, layout), bruteForce(layout)
		if !s.Optimal || len(s.Moves) != want {
			t.Errorf("%v: %d clicks (proved: %v), want %d", layout.Rows(), len(s.Moves), s.Optimal, want)
		}
		if want < layout.Measures().BV3 {
			chorded++
		}
	}
	if chorded < 50 {
		t.Errorf("only %d boards gain by a chord", chorded)
	}
}

// bruteForce tries every order of clicks, breadth first, and knows nothing of chains. A position
// has a bit for each cell that is open or flagged.
func bruteForce(layout *minefield.Layout) int {
	size := layout.Level().Size
	cells := size.X * size.Y
	at := func(i int) image.Point { return image.Pt(i%size.X, i/size.X) }
	var mines, zeros uint
	around := make([]uint, cells)
	for i := range cells {
		if layout.Mine(at(i)) {
			mines |= 1 << i
		} else if layout.Cell(at(i)) == 0 {
			zeros |= 1 << i
		}
		for j := range cells {
			if at(j).Sub(at(i)).In(image.Rect(-1, -1, 2, 2)) {
				around[i] |= 1 << j
			}
		}
	}
	flood := func(position uint) uint {
		for done := uint(0); position&zeros != done; {
			i := bits.TrailingZeros(position & zeros &^ done)
			position, done = position|around[i], done|1<<i
		}
		return position
	}
	seen := make([]bool, 1<<cells)
	for depth, positions := 0, []uint{0}; ; depth++ {
		var next []uint
		for _, position := range positions {
			if position|mines == 1<<cells-1 {
				return depth
			}
			for i := range cells {
				after := position | 1<<i
				if after == position && mines>>i&1 == 0 && around[i]&mines&^position == 0 {
					after |= around[i]
				}
				if after = flood(after); !seen[after] {
					seen[after], next = true, append(next, after)
				}
			}
		}
		positions = next
	}
}

// The two searches share only the problem, so each checks the other where brute force cannot go.
func TestAnnealingFindsWhatIsProved(t *testing.T) {
	for seed := range uint64(20) {
		layout := deal(10, 10, 16, seed)
		p := newProblem(newBoard(layout))
		s, annealed := solve(t, layout), movesOf(p, anneal(t.Context(), p, nil), layout)
		if !s.Optimal || len(annealed) != len(s.Moves) {
			t.Errorf("seed %d: annealed %d, and %d (proved: %v)", seed, len(annealed), len(s.Moves), s.Optimal)
		}
	}
}

func TestALayoutAlwaysGetsTheSameMoves(t *testing.T) {
	if a, b := solve(t, deal(30, 16, 99, 1)), solve(t, deal(30, 16, 99, 1)); !slices.Equal(a.Moves, b.Moves) || a.Optimal {
		t.Errorf("%d moves and then %d (proved: %v)", len(a.Moves), len(b.Moves), a.Optimal)
	}
}

func TestACancelledSearchStillClearsTheBoard(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	layout := deal(200, 200, 5000, 1)
	greedy, _ := ZiNi(layout)
	if r := play.Finish(Fewest(ctx, layout).Recording(layout)).Result(); r.State != minefield.Won || r.Clicks.Total() > greedy {
		t.Errorf("got %+v, and ZiNi is %d", r, greedy)
	}
}

func TestBoardsWithNothingToChord(t *testing.T) {
	for row, want := range map[string]int{"*": 0, ".": 1, "...": 1, ".*.": 2} {
		if s := Fewest(t.Context(), fixture.Layout(row)); len(s.Moves) != want || !s.Optimal {
			t.Errorf("%s: %+v", row, s)
		}
	}
}

// BenchmarkFewest gives the mean clicks on the sample boards beside the best peer's, and the time
// for one board.
func BenchmarkFewest(b *testing.B) {
	byLevel := slices.Collect(slices.Chunk(samples(b), 50))
	for i, name := range []string{"beginner", "intermediate", "expert"} {
		b.Run(name, func(b *testing.B) {
			var found, peer, proved float64
			for b.Loop() {
				for _, each := range byLevel[i] {
					s := Fewest(b.Context(), fixture.Layout(each.Rows...))
					if found, peer = found+float64(len(s.Moves)), peer+float64(each.Best); s.Optimal {
						proved++
					}
				}
			}
			boards := float64(b.N * len(byLevel[i]))
			b.ReportMetric(b.Elapsed().Seconds()/boards, "s/board")
			b.ReportMetric(found/boards, "clicks")
			b.ReportMetric(peer/boards, "peer-clicks")
			b.ReportMetric(proved/boards, "proved")
		})
	}
}
