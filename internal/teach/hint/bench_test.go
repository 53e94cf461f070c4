package hint_test

import (
	"fmt"
	"image"
	"testing"

	"minesweeper/internal/solve"
	"minesweeper/internal/teach/hint"
	"minesweeper/minefield"
)

// BenchmarkCountWithoutFlags shows by its time for each cell that the longest of proofs, a count
// that first has to find every mine of the board, costs no more than its share.
func BenchmarkCountWithoutFlags(b *testing.B) {
	for _, side := range []int{30, 300} {
		mine := make([]bool, side*side)
		for i := range mine {
			x, y := i%side, i/side
			mine[i] = x%3 == 1 && y%3 == 1 || x+y == 1 // three mines wall the corner in
		}
		layout := minefield.NewLayout(image.Pt(side, side), mine)
		view := minefield.NewGame(layout.Level(), minefield.Rules{}).View()
		for i := 1; i < len(mine); i++ {
			if !mine[i] {
				view.Cells[i] = layout.Cell(image.Pt(i%side, i/side))
			}
		}
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			for b.Loop() {
				if h, err := hint.Find(b.Context(), view, hint.Player{}, solve.WindowBudget); err != nil || h.Kind != hint.Proved {
					b.Fatalf("kind %d, error %v", h.Kind, err)
				}
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*len(mine)), "ns/cell")
		})
	}
}
