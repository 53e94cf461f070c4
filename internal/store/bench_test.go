//go:build bench

package store

import (
	"bufio"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/store/stats"
	"minesweeper/minefield"
)

// within fails a benchmark that misses its target.
func within(b *testing.B, target time.Duration) {
	b.Helper()
	if took := b.Elapsed() / time.Duration(b.N); took > target {
		b.Errorf("it took %v, and the target is %v", took, target)
	}
}

// longHistory gives a store with so many reviewed games, every tenth of which has its replay if there are
// more than 100,000. All are wins, which cost the most to keep, and half are imported under a claimed name.
func longHistory(b *testing.B, games int) *Store {
	s, rng := Open(b.TempDir()), fixture.Rand(1)
	must(b, os.MkdirAll(s.ReplayFolder(), 0o700))
	file, err := os.Create(s.path(historyFile))
	must(b, err)
	out, r := bufio.NewWriter(file), stats.NewRecord(new(won("Player")), true)
	for i := range games {
		r.ID, r.Level, r.Started = fmt.Sprintf("20260301-120000-%010x", i), edition.Standard()[i%3], r.Started.Add(time.Hour)
		r.Imported, r.TimeMS = i%2 == 0, 10_000+rng.Int64N(90_000)
		r.Replay, r.Known, r.Path = stats.ReplayLink(r.ID), false, float64(rng.IntN(1e10))/1e6
		game, _ := stats.GameLine(r)
		review, _ := stats.ReviewLine(r.ID, stats.Review{
			Verdict: "forced_guess", Guesses: 3, Survived: 2, Predicted: 2 + rng.Float64(), Coach: strings.Repeat("c", 250),
		})
		_, _ = out.Write(append(game, review...))
		if games <= 100_000 || i%10 == 0 {
			must(b, os.WriteFile(s.path(r.Replay), nil, 0o600))
		}
	}
	must(b, out.Flush())
	must(b, file.Close())
	must(b, s.Claim([]string{r.Player}, true))
	return s
}

func BenchmarkLibrary(b *testing.B) {
	for _, scale := range []time.Duration{1, 10} {
		b.Run(fmt.Sprint(int(scale)*100_000), func(b *testing.B) { benchmarkLibrary(b, scale) })
	}
}

func benchmarkLibrary(b *testing.B, scale time.Duration) {
	s, fresh := longHistory(b, int(scale)*100_000), stats.Filter{Known: stats.No, Practice: stats.No}
	b.Run("only playing", func(b *testing.B) {
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		_, _, _, err := s.Lacking(stats.LacksReview, math.MaxInt, 1)
		must(b, err)
		runtime.GC()
		runtime.ReadMemStats(&after)
		latest := stats.NewRecord(new(won("Player")), true) // the best in every way, so that no comparison is spared
		latest.Level, latest.Known = edition.Expert, false
		latest.ID, latest.Width, latest.Height, latest.Mines = "20260301-120000-0000000002", 30, 16, 99
		for b.Loop() {
			_, _, err := s.PlaceOf(&latest)
			must(b, err)
		}
		// The collector lets the heap grow to twice what is live.
		megabytes := 2 * float64(after.HeapAlloc-before.HeapAlloc) / 1e6
		if b.ReportMetric(megabytes, "MB"); megabytes > 20*float64(scale) {
			b.Errorf("the digest takes %.1f MB", megabytes)
		}
	})
	var history stats.History
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			var err error
			history, _, err = s.History()
			must(b, err)
			history.Levels()
			history.RuleSets()
			history.Others()
			history.Select(fresh).Sort(stats.ByDate, false)
		}
		within(b, scale*500*time.Millisecond)
	})
	b.Run("filter", func(b *testing.B) {
		for b.Loop() {
			games := history.Select(fresh)
			games.Overview(fresh)
			games.Series(measure.Speed)
		}
		within(b, scale*100*time.Millisecond)
	})
	b.Run("sort", func(b *testing.B) {
		for b.Loop() {
			history.Select(fresh).Sort("qg", false)
		}
		within(b, scale*100*time.Millisecond)
	})
}

// realSized is a win in which the pointer is sampled 100 times a second, as Arbiter does, and a
// cell is opened every third of a second.
func realSized(seed uint64, level edition.LevelName) *replay.Recording {
	rng, board := fixture.Rand(seed), edition.Default().Level(level, nil)
	layout := minefield.Deal(board, image.Point{}, minefield.Safe, rng)
	round := play.NewRound(replay.OfBoard(layout, nil, edition.DefaultRuleSet()))
	var at time.Duration
	for i := range board.Size.X * board.Size.Y {
		cell := image.Pt(i%board.Size.X, i/board.Size.X)
		if layout.Mine(cell) || !round.Game.Cell(cell).CanOpen() {
			continue
		}
		for _, kind := range append([]input.Kind{input.LeftDown, input.LeftUp}, make([]input.Kind, 31)...) {
			round.Handle(input.Event{Kind: kind, At: at, Pos: round.Recording.Centre(cell).Add(image.Pt(rng.IntN(5), rng.IntN(5)))})
			at += 10 * time.Millisecond
		}
	}
	return round.Recording
}

// BenchmarkImport8000 has the levels in the shares of a real archive.
func BenchmarkImport8000(b *testing.B) {
	const games = 8000
	folder, levels := b.TempDir(), []edition.LevelName{edition.Beginner, edition.Beginner, edition.Intermediate, edition.Expert}
	for i := range games {
		must(b, format.Save(filepath.Join(folder, fmt.Sprint(i, ".evf")), realSized(uint64(i), levels[i%len(levels)])))
	}
	for b.Loop() {
		if tally, err := importAll(Open(b.TempDir()), folder); err != nil || tally.Imported != games {
			b.Fatal(tally.Imported, tally.Problems, err)
		}
	}
	within(b, 30*time.Second)
}
