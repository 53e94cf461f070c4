package clicks

import (
	"encoding/json"
	"image"
	"os"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/minefield"
)

// sample is a board with ms-toollib's figures, and the fewest clicks that any other program found.
type sample struct {
	Rows              []string
	ZiNi, HZiNi, Best int
}

func samples(t testing.TB) (all []sample) {
	t.Helper()
	data, err := os.ReadFile("testdata/clicks.jsonl")
	if err != nil || len(data) == 0 {
		t.Fatalf("no samples: %v", err)
	}
	for line := range strings.Lines(string(data)) {
		var s sample
		if err := json.Unmarshal([]byte(line), &s); err != nil {
			t.Fatal(err)
		}
		all = append(all, s)
	}
	return all
}

func deal(width, height, mines int, seed uint64) *minefield.Layout {
	level := minefield.Level{Size: image.Pt(width, height), Mines: mines}
	return minefield.Deal(level, image.Point{}, minefield.Safe, fixture.Rand(seed))
}

func TestZiNiEqualsTheCommunitysFigures(t *testing.T) {
	for i, s := range samples(t) {
		if greedy, human := ZiNi(fixture.Layout(s.Rows...)); greedy != s.ZiNi || human != s.HZiNi {
			t.Errorf("line %d: %d and %d, want %d and %d", i+1, greedy, human, s.ZiNi, s.HZiNi)
		}
	}
}

func TestZiNiOfTheSmallestBoards(t *testing.T) {
	for row, want := range map[string]int{"*": 0, ".": 1, "*.": 1, ".*.": 2, "..*..": 2} {
		if greedy, human := ZiNi(fixture.Layout(row)); greedy != want || human != want {
			t.Errorf("%s: %d and %d, want %d", row, greedy, human, want)
		}
	}
}

// BenchmarkZiNi shows by its time for each cell that a huge board costs no more than its share.
func BenchmarkZiNi(b *testing.B) {
	for _, layout := range []*minefield.Layout{deal(30, 16, 99, 1), deal(1000, 1000, 206250, 1)} {
		level := layout.Level()
		b.Run(level.String(), func(b *testing.B) {
			for b.Loop() {
				ZiNi(layout)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*level.Size.X*level.Size.Y), "ns/cell")
		})
	}
}
