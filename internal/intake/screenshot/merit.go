package screenshot

import (
	"context"
	"image"
	"slices"

	"minesweeper/internal/intake/lattice"
	"minesweeper/internal/intake/naming"
	"minesweeper/minefield"
)

// mostTries is the most grids of one picture that are read, and then as many that were too small are widened.
const mostTries = 12

// bestOf gives nil if no grid is like a board.
func (s Source) bestOf(ctx context.Context, grids []lattice.Grid, widens bool) (best *Reading) {
	var most float64
	grids = grids[:min(len(grids), mostTries)]
	for left := 2 * mostTries; left > 0 && len(grids) > 0; left-- {
		s.Grid, grids = grids[0], grids[1:]
		if size := s.Grid.Size(); float64(mostMerit*size.X*size.Y) <= most || ctx.Err() != nil || minefield.CheckSize(size) != nil {
			continue
		}
		r := s.Read(ctx)
		if widens && r.Short != 0 && 2*r.merit() > most && r.Agrees {
			grids = append(grids, lattice.Snapped(s.Picture, s.Grid.Widened(r.Short)))
		}
		if merit := r.merit(); merit > most && !best.isCoreOf(r) || merit > 0 && r.isCoreOf(best) {
			best, most = r, merit
		}
	}
	return best
}

// mostMerit is the most that one cell adds to [Reading.merit].
const mostMerit = 3

// merit is above 0 for a board, and grows with its numbers and with how well it is read. A table
// has none, and nor has a board that is cut at the wrong places, whose glyphs are all different.
func (r *Reading) merit() (merit float64) {
	telling := 0
	for _, g := range r.Groups {
		cells := float64(len(g.Cells))
		switch {
		case g.IsBlank() && g.Told && g.Name == minefield.Covered:
			merit, telling = merit+cells/20, telling+len(g.Cells)
		case g.IsBlank():
			merit += cells / 20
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
	return (r.Unseen == 0 || r.IsSure() && !other.IsSure()) && 10*r.numbers() >= 9*other.numbers()
}

func (r *Reading) numbers() (count int) {
	for _, g := range r.Groups {
		if g.Sure && g.Told && !g.IsBlank() && g.Name.IsOpen() {
			count += len(g.Cells)
		}
	}
	return count
}
