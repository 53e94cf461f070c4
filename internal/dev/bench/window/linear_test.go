//go:build bench && linux

package window

import (
	"fmt"
	"image"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/minefield"
)

// perCell reports the time for a cell at each size. Work that grows linearly has a ratio near 1.
// Each round gives every size a million cells to do.
func perCell(b *testing.B, measure func(side int) time.Duration) {
	times := samples{}
	for range 21 {
		for _, side := range sides() {
			var total time.Duration
			cells := 0
			for ; cells < 990_000; cells += side * side {
				total += measure(side)
			}
			times.add(fmt.Sprint(side), float64(total)/float64(cells))
		}
	}
	times.report(b, "ns-a-cell", "1000", "100")
}

// Dealing takes in all that comes before a cell can open, at about expert's density.
func BenchmarkDealGrowth(b *testing.B) {
	rng := fixture.Rand(1)
	perCell(b, func(side int) time.Duration {
		level := minefield.Level{Size: image.Pt(side, side), Mines: side * side / 5}
		g := minefield.NewGame(level, minefield.Rules{})
		began := time.Now()
		g.Lay(minefield.Deal(level, image.Point{}, minefield.Safe, rng))
		return time.Since(began)
	})
}

func BenchmarkFloodGrowth(b *testing.B) {
	rng := fixture.Rand(1)
	perCell(b, func(side int) time.Duration {
		level := minefield.Level{Size: image.Pt(side, side), Mines: 1}
		g := minefield.NewGame(level, minefield.Rules{})
		g.Lay(minefield.Deal(level, image.Pt(7, 7), minefield.Opening, rng))
		began := time.Now()
		g.Apply(fixture.Open(7, 7), 0)
		took := time.Since(began)
		if g.Opened() < side*side-9 {
			b.Fatalf("the flood opened only %d cells", g.Opened())
		}
		return took
	})
}
