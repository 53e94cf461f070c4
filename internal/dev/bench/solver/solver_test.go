//go:build bench && unix

package solver_test

import (
	"bytes"
	"encoding/json"
	"image"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minesweeper/internal/cli"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/autoplay"
	"minesweeper/internal/solve/noguess"
	"minesweeper/minefield"
)

func BenchmarkNoGuess(b *testing.B) {
	for _, test := range []struct {
		level      minefield.Level
		peerBoards int
	}{
		{expert(), 300},
		{minefield.Level{Size: image.Pt(30, 16), Mines: 170}, 40},
		{minefield.Level{Size: image.Pt(100, 100), Mines: 2000}, 15},
	} {
		b.Run(test.level.String(), func(b *testing.B) {
			peer, rng, size := sgtSeconds(b, test.level, test.peerBoards), fixture.Rand(1), test.level.Size
			ours := cpuSeconds(b, func(int) {
				start := image.Pt(rng.IntN(size.X), rng.IntN(size.Y)) // sgt-mines starts anywhere too
				if _, err := noguess.Deal(b.Context(), test.level, start, minefield.Safe, rng); err != nil {
					b.Fatal(err)
				}
			})
			b.ReportMetric(1e3*ours, "cpu-ms/board")
			b.ReportMetric(1e3*peer, "sgt-ms/board")
			b.ReportMetric(peer/ours, "x-sgt")
		})
	}
}

func BenchmarkOdds(b *testing.B) {
	views := midGames(b)
	report := func(b *testing.B, all func(int)) {
		peer := toollibPosition * sgtSeconds(b, expert(), 300)
		ours := cpuSeconds(b, all) / float64(len(views))
		b.ReportMetric(1e6*ours, "cpu-µs/position")
		b.ReportMetric(peer/ours, "x-toollib")
	}
	b.Run("call", func(b *testing.B) {
		report(b, func(int) {
			for _, view := range views {
				if odds, err := solve.Solve(b.Context(), view, solve.WindowBudget); err != nil || !odds.Exact {
					b.Fatal("no exact odds:", err)
				}
			}
		})
	})
	b.Run("json", func(b *testing.B) {
		var lines []byte
		for _, view := range views {
			line, _ := json.Marshal(position{view.Mines, strings.Fields(strings.ReplaceAll(view.String(), "#", "?"))})
			lines = append(append(lines, line...), '\n')
		}
		var out bytes.Buffer
		report(b, func(int) {
			out.Reset()
			cli.Run(cli.Env{Stdin: bytes.NewReader(lines), Stdout: &out, Stderr: io.Discard}, []string{"solve", "-"})
			if exact := bytes.Count(out.Bytes(), []byte(`"exact":true`)); exact != len(views) {
				b.Fatalf("%d exact answers of %d", exact, len(views))
			}
		})
	})
}

func BenchmarkAutoplay(b *testing.B) {
	for _, first := range []minefield.FirstClick{minefield.Safe, minefield.Opening} {
		b.Run(string(first), func(b *testing.B) {
			peer := jsGame * sgtSeconds(b, expert(), 300)
			table, rng := autoplay.NewTable(b.Context(), expert(), first), fixture.Rand(1)
			ours := cpuSeconds(b, func(int) {
				if _, err := table.Play(rng); err != nil {
					b.Fatal(err)
				}
			})
			b.ReportMetric(1/ours, "games/cpu-s")
			b.ReportMetric(peer/ours, "x-js")
		})
	}
}

type position struct {
	Mines int      `json:"mines"`
	Rows  []string `json:"rows"`
}

// midGames gives the expert positions of positions.jsonl in the folder that MINESWEEPER_REFERENCE
// names, or without it, positions from games of its own.
func midGames(b *testing.B) (views []minefield.View) {
	folder := os.Getenv("MINESWEEPER_REFERENCE")
	if folder == "" {
		return playedMidGames(b)
	}
	data, err := os.ReadFile(filepath.Join(folder, "positions.jsonl"))
	if err != nil {
		b.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var p position
		if err := json.Unmarshal(bytes.ReplaceAll(line, []byte("?"), []byte("#")), &p); err != nil {
			b.Fatal(err)
		}
		if view := fixture.View(p.Mines, p.Rows...); view.Size == expert().Size {
			views = append(views, view)
		}
	}
	return views
}

// playedMidGames plays no-guess boards until a quarter to three quarters of each is open.
func playedMidGames(b *testing.B) (views []minefield.View) {
	rng, start := fixture.Rand(1), image.Pt(3, 3)
	for open := 100; open < 300; open++ {
		layout, err := noguess.Deal(b.Context(), expert(), start, minefield.Opening, rng)
		if err != nil {
			b.Fatal(err)
		}
		game := minefield.NewGame(expert(), minefield.Rules{})
		game.Lay(layout)
		for safe := []image.Point{start}; game.Opened() < open; {
			for _, p := range safe {
				game.Apply(fixture.Open(p.X, p.Y), 0)
			}
			odds, err := solve.Solve(b.Context(), game.View(), solve.WindowBudget)
			if err != nil {
				b.Fatal(err)
			}
			safe = odds.Safe
		}
		views = append(views, game.View())
	}
	return views
}
