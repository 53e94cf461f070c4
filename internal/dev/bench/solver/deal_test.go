//go:build bench && unix

package solver_test

import (
	"image"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/solve/deal"
)

// BenchmarkGraded deals expert boards of each grade, from any start. The target is under 100 ms.
func BenchmarkGraded(b *testing.B) {
	for _, grade := range edition.Grades() {
		b.Run(string(grade), func(b *testing.B) {
			rng, size := fixture.Rand(1), expert().Size
			ours := cpuSeconds(b, func(int) {
				start := image.Pt(rng.IntN(size.X), rng.IntN(size.Y))
				if _, err := deal.Board(b.Context(), expert(), start, edition.RuleSet{Grade: grade}, rng); err != nil {
					b.Fatal(err)
				}
			})
			b.ReportMetric(1e3*ours, "cpu-ms/board")
		})
	}
}

// BenchmarkGivingUp asks for an expert board that no search finds. The target is under 5 s.
func BenchmarkGivingUp(b *testing.B) {
	rules := edition.RuleSet{Grade: edition.Evil, Range: edition.BV3Range{Min: 381, Max: 381}}
	seconds := cpuSeconds(b, func(int) {
		if _, err := deal.Board(b.Context(), expert(), image.Point{}, rules, fixture.Rand(1)); err == nil {
			b.Fatal("a board was found")
		}
	})
	b.ReportMetric(seconds, "cpu-s")
}
