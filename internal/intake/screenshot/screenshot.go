// Package screenshot reads a position from a picture of any Minesweeper. docs/screenshots.md explains the method.
package screenshot

import (
	"cmp"
	"context"
	"slices"

	"minesweeper/internal/intake/lattice"
)

// Read gives the reading of the grid that is most like a board. With none, the reading has no cells.
func Read(ctx context.Context, s Source) *Reading {
	if s.Picture.IsDithered() {
		s.Picture = s.Picture.Softened()
	}
	grids := lattice.Find(s.Picture)
	best := cmp.Or(s.bestOf(ctx, grids, true), &Reading{Source: s})
	if best.Groups != nil && best.isOnShow() {
		if other := s.bestOf(ctx, slices.DeleteFunc(grids, best.Grid.Overlaps), true); other != nil && other.numbers() > 0 && !other.isPoor() {
			return other
		}
	}
	return best
}

// Snap reads a grid that was laid by hand, moved onto the picture's lines if there are any near. Unless
// its numbers of cells are exact, any that suit the picture are tried.
func (s Source) Snap(ctx context.Context, exact bool) *Reading {
	if !exact {
		if best := s.bestOf(ctx, lattice.Within(s.Picture, s.Grid), false); best != nil {
			return best
		}
	}
	s.Grid = lattice.Snapped(s.Picture, s.Grid)
	return s.Read(ctx)
}
