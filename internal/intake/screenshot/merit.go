package screenshot

import (
	"cmp"
	"context"
	"image"
	"slices"

	"minesweeper/internal/intake/lattice"
	"minesweeper/internal/intake/naming"
	"minesweeper/internal/intake/raster"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// mostTries is the most grids of one picture that are read, and then as many that were too small or too large are adjusted.
const mostTries = 12

// bestOf gives nil if no grid is like a board.
func (s Source) bestOf(ctx context.Context, grids []lattice.Grid, adjusts bool) (best *Reading) {
	type candidate struct {
		lattice.Grid
		bound float64
	}
	var queue []candidate
	add := func(g lattice.Grid) {
		if minefield.CheckSize(g.Size()) == nil {
			queue = append(queue, candidate{g, s.meritBound(g)})
		}
	}
	for _, g := range grids {
		add(g)
	}
	slices.SortStableFunc(queue, func(a, b candidate) int { return cmp.Compare(b.bound, a.bound) })
	queue = queue[:min(len(queue), mostTries)]
	var most float64
	for left := 2 * mostTries; left > 0 && len(queue) > 0 && ctx.Err() == nil; left-- {
		next := queue[0]
		s.Grid, queue = next.Grid, queue[1:]
		if best != nil && next.bound <= most && !best.Grid.Contains(s.Grid) {
			continue
		}
		r := s.readCells(ctx)
		merit := r.merit()
		switch {
		case !adjusts || 2*merit <= most:
		case r.Short != 0 && r.Agrees:
			add(lattice.Snapped(s.Picture, s.Grid.Widened(r.Short)))
		default:
			if inner := r.withoutSurroundings(); inner.Size() != r.View.Size {
				add(s.Grid.Part(inner))
			}
		}
		if merit > most && !best.isCoreOf(r) || merit > 0 && r.isCoreOf(best) {
			best, most = r, merit
		}
	}
	if best != nil {
		best.finish(ctx)
	}
	return best
}

// meritBound is a quick estimate that a grid's merit seldom passes, so that a wide blank table need not be read.
func (s Source) meritBound(g lattice.Grid) (bound float64) {
	const side, faintest, mostCells = 5, 10, 4000
	level, size := s.Picture.Fitting(g[0].Pitch, 2*side), g.Size()
	step := 1 + size.X*size.Y/mostCells
	var samples [side * side]raster.Colour
	for i := 0; i < size.X*size.Y; i += step {
		cell := g.Cell(grid.Point(size, i))
		level.Sample(raster.Box{cell[0].Part(0.25, 0.75), cell[1].Part(0.25, 0.75)}, side, samples[:])
		bound += blankMerit * float64(step)
		if slices.ContainsFunc(samples[:], func(c raster.Colour) bool { return c.Distance(samples[0]) > faintest }) {
			bound += mostMerit * float64(step)
		}
	}
	return bound
}

// What a sure number and a blank add to [Reading.merit].
const mostMerit, blankMerit = 3, 0.05

// merit is above 0 for a board, and grows with its numbers and with how well it is read. A table
// has none, and nor has a board that is cut at the wrong places, whose glyphs are all different.
func (r *Reading) merit() (merit float64) {
	telling := 0
	for _, g := range r.Groups {
		cells := float64(len(g.Cells))
		switch {
		case g.IsBlank() && g.Told && g.Name == minefield.Covered:
			merit, telling = merit+blankMerit*cells, telling+len(g.Cells)
		case g.IsBlank():
			merit += blankMerit * cells
		case g.Sure && g.Told && g.Name.IsOpen():
			merit, telling = merit+mostMerit*cells, telling+3*len(g.Cells)
		case len(g.Cells) > 2 && g.Sure:
			merit, telling = merit+cells/2, telling+len(g.Cells)/3
		case len(g.Cells) > 2:
			merit, telling = merit+cells/4, telling+len(g.Cells)/3
		case !g.Told:
			merit -= cells
		}
	}
	switch {
	case telling < 3:
		return 0
	case r.isPoor():
		return merit / 8
	case r.Short != 0, !r.Agrees:
		return merit / 2
	}
	return merit
}

// isPoor is true if more cells are in doubt than are sure numbers.
func (r *Reading) isPoor() bool {
	doubted := 0
	for _, g := range r.Doubts() {
		doubted += len(g.Cells)
	}
	return doubted > r.numbers()
}

// isOnShow is true for the board of our own window, which a picture of the whole screen has too. A hint may hide some cells.
func (r *Reading) isOnShow() bool {
	if r.View.Size != r.OnShow.Size {
		return false
	}
	return !slices.ContainsFunc(r.Groups, func(g *naming.Group) bool {
		return g.Sure && g.Name.IsOpen() && slices.ContainsFunc(g.Cells, func(at image.Point) bool { return r.OnShow.At(at) != g.Name })
	})
}

// isCoreOf is true if the other reading only adds a margin round this one's frame.
func (r *Reading) isCoreOf(other *Reading) bool {
	if r == nil || other == nil || r.Cut != 0 || !r.Agrees && other.Agrees || !other.Grid.Contains(r.Grid) {
		return false
	}
	past := other.Grid.Past(r.Grid)
	isFramed := r.Unseen == 0 || past != 0 && r.Unseen&past == 0
	return (isFramed || r.IsSure() && !other.IsSure()) && 10*r.numbers() >= 9*other.numbers()
}

func (r *Reading) numbers() (count int) {
	for _, g := range r.Groups {
		if g.Sure && g.Told && !g.IsBlank() && g.Name.IsOpen() {
			count += len(g.Cells)
		}
	}
	return count
}
