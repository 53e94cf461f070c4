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

// Part is a position whose total of mines is unknown, and which may go on beyond some of its sides.
type Part struct {
	minefield.View // its Mines means nothing
	Beyond         grid.Sides
}

// Widened gives the part with covered cells beyond those sides, and where its own corner is among
// them. The total is past the number of cells, so that it never runs out.
func (p Part) Widened() (view minefield.View, corner image.Point) {
	all := p.Beyond.Widened(p.Size)
	view = minefield.View{Size: all.Size(), Mines: all.Dx()*all.Dy() + 1}
	view.Cells = slices.Repeat([]minefield.Cell{minefield.Covered}, all.Dx()*all.Dy())
	corner = all.Min.Mul(-1)
	for y := range p.Size.Y {
		copy(view.Cells[grid.Index(view.Size, corner.Add(image.Pt(0, y))):], p.Cells[y*p.Size.X:][:p.Size.X])
	}
	return view, corner
}

// Own gives those of some cells of the widened view that lie in the part, at their places in it.
func (p Part) Own(cells []image.Point) (own []image.Point) {
	shift := p.Beyond.Widened(p.Size).Min
	for _, cell := range cells {
		if at := cell.Add(shift); grid.Holds(p.Size, at) {
			own = append(own, at)
		}
	}
	return own
}

// Certain gives the cells of a part that are safe or mines whatever the total, and whatever lies
// beyond. The odds have no Risk. It fails only with [ErrImpossible] or the context's error.
func Certain(ctx context.Context, part Part, budget Budget) (*Odds, error) {
	view, corner := part.Widened()
	board := deduce.Of(view)
	counter := count.New(board)
	err := counter.CountLocally(budget.Meter(ctx))
	if err == nil {
		counter.Settle()
	} else if !errors.Is(err, ErrBudget) {
		return nil, err
	}
	odds := &Odds{Size: part.Size, Exact: err == nil}
	for at := range grid.All(part.Size) {
		switch board.State(board.At(at.Add(corner))) {
		case deduce.Safe:
			odds.Safe = append(odds.Safe, at)
		case deduce.Mine:
			odds.Mines = append(odds.Mines, at)
		}
	}
	return odds, nil
}

// Conflict is [Conflict] for a part.
func (p Part) Conflict(ctx context.Context, budget Budget) ([]image.Point, error) {
	view, _ := p.Widened()
	numbers, err := Conflict(ctx, view, budget)
	return p.Own(numbers), err
}
