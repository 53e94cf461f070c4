package hint

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/shots"
	"minesweeper/internal/solve"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

func TestWhatIsCertainOfAPartIsSoOfTheWholeBoardAndHasAHint(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		whole := shots.Played(rapid.Uint64().Draw(t, "seed"), minefield.Level{Size: image.Pt(10, 9), Mines: 18})
		edge := func(name string) int { return rapid.IntRange(0, 3).Draw(t, name) }
		crop := image.Rect(edge("left"), edge("top"), 10-edge("right"), 9-edge("bottom"))
		part := solve.Part{View: minefield.View{Size: crop.Size()}}
		for at := range grid.Cells(crop) {
			part.Cells = append(part.Cells, whole.At(at))
		}
		for i, isCut := range []bool{crop.Min.X > 0, crop.Min.Y > 0, crop.Max.X < 10, crop.Max.Y < 9} {
			if isCut {
				part.Beyond |= 1 << i
			}
		}
		truth, _ := solve.Solve(t.Context(), whole, solve.CommandBudget)
		certain, _ := solve.Certain(t.Context(), part, solve.CommandBudget)
		h, err := FindInPart(t.Context(), part, solve.CommandBudget)
		if err != nil || len(certain.Safe) > 0 && len(h.Safe) == 0 || len(h.Guess) > 0 {
			t.Fatalf("the hint is %+v, %v, with %v safe", h, err, certain.Safe)
		}
		for _, at := range slices.Concat(certain.Safe, h.Safe) {
			if !truth.IsSafe(at.Add(crop.Min)) {
				t.Fatalf("%v is called safe in\n%v", at, part.View)
			}
		}
		for _, at := range slices.Concat(certain.Mines, h.Mines) {
			if !truth.IsMine(at.Add(crop.Min)) {
				t.Fatalf("%v is called a mine in\n%v", at, part.View)
			}
		}
	})
}

func TestAHintSaysWhenItCountsCellsBeyondTheEdge(t *testing.T) {
	h, err := FindInPart(t.Context(), solve.Part{View: fixture.View(0, "#3"), Beyond: grid.Top}, solve.WindowBudget)
	if err != nil || !slices.Equal(h.Mines, []image.Point{{}}) || !strings.Contains(h.Message().Error(), "beyond the edge") {
		t.Errorf("the hint is %+v, %v", h, err)
	}
}
