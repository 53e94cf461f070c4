package solve

import (
	"context"
	"errors"
	"image"
	"slices"

	"minesweeper/internal/solve/count"
	"minesweeper/internal/solve/deduce"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// Conflict gives numbers of a view that cannot all be true, whatever the total of mines: every
// number that lacks the covered cells for it, or else a set from which none can be spared. It gives
// none if the numbers agree. It fails with [ErrBudget] or the context's error.
func Conflict(ctx context.Context, view minefield.View, budget Budget) ([]image.Point, error) {
	var suspects, tooHigh []image.Point
	for i, cell := range view.Cells {
		if !cell.IsOpen() {
			continue
		}
		p := grid.Point(view.Size, i)
		switch covered := coveredAround(view, p); {
		case int(cell) > covered:
			tooHigh = append(tooHigh, p)
		case covered > 0:
			suspects = append(suspects, p)
		}
	}
	if len(tooHigh) > 0 {
		return tooHigh, nil
	}
	meter := budget.Meter(ctx)
	if err := countAlone(view, suspects, meter); !errors.Is(err, ErrImpossible) {
		return nil, err
	}
	// Halving the runs that are left out takes few trials where few numbers are at fault.
	for run := (len(suspects) + 1) / 2; ; run = (run + 1) / 2 {
		for from := 0; from < len(suspects); {
			rest := slices.Concat(suspects[:from], suspects[min(from+run, len(suspects)):])
			switch err := countAlone(view, rest, meter); {
			case errors.Is(err, ErrImpossible):
				suspects = rest
			case err != nil:
				return nil, err
			default:
				from += run
			}
		}
		if run == 1 {
			return suspects, nil
		}
	}
}

func coveredAround(view minefield.View, number image.Point) (covered int) {
	for p := range grid.Around(view.Size, number) {
		if !view.At(p).IsOpen() {
			covered++
		}
	}
	return covered
}

// countAlone counts the layouts of some numbers with no regard to the total. Their part of the board
// gets a row of safe cells under it, and then enough covered ones to take any mines that are left.
func countAlone(view minefield.View, numbers []image.Point, meter *count.Meter) error {
	if len(numbers) == 0 {
		return nil
	}
	var part image.Rectangle
	for _, p := range numbers {
		part = part.Union(grid.Block(view.Size, p))
	}
	padded := minefield.View{Size: image.Pt(part.Dx(), 2*part.Dy()+1), Mines: part.Dx() * part.Dy()}
	for y := part.Min.Y; y < part.Max.Y; y++ {
		padded.Cells = append(padded.Cells, view.Cells[y*view.Size.X:][part.Min.X:part.Max.X]...)
	}
	padded.Cells = slices.Concat(padded.Cells, make([]minefield.Cell, part.Dx()), slices.Repeat([]minefield.Cell{minefield.Covered}, padded.Mines))
	board := deduce.Blank(padded)
	for _, p := range numbers {
		board.Reveal(board.At(p.Sub(part.Min)), int(view.At(p)))
	}
	return count.New(board).Count(meter)
}
