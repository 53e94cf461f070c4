package screenshot

import (
	"context"

	"minesweeper/internal/game/format"
	"minesweeper/internal/intake/lattice"
	"minesweeper/internal/intake/naming"
	"minesweeper/internal/intake/tile"
	"minesweeper/internal/solve"
	"minesweeper/internal/sys/grid"
)

// Extent is how much of a board a picture shows.
type Extent uint8

// The extents.
const (
	Unclear Extent = iota // it has no frame, and no standard size
	Whole
	Part
)

func (r *Reading) beyond() grid.Sides {
	switch {
	case r.Extent == Whole:
		return 0
	case r.Unseen == 0: // the player knows better
		return grid.AllSides
	}
	return r.Unseen
}

// lookBeyond finds the sides past which the next cells are like those of the grid, whatever their lines.
func (r *Reading) lookBeyond() {
	for side := grid.Left; side <= grid.Bottom; side <<= 1 {
		cells, alike, glyphs := r.Grid.Beyond(r.Picture, side), 0, 0
		for _, cell := range cells {
			if g := naming.Like(r.Groups, tile.Cut(r.Picture, cell)); g != nil {
				alike++
				if !g.IsBlank() {
					glyphs++
				}
			}
		}
		if glyphs > 0 && 5*alike > 3*len(cells) {
			r.Cut, r.Short, r.Unseen = r.Cut|side, r.Short|side, r.Unseen|side
		} else if 5*alike > 4*len(cells) { // a margin may look like an empty cell
			r.Unseen |= side
		}
	}
}

func (r *Reading) extent() Extent {
	_, isStandard := format.StandardMines(r.View.Size)
	switch {
	case r.Said != Unclear:
		return r.Said
	case r.Cut != 0:
		return Part
	case r.Unseen == 0, isStandard:
		return Whole
	case r.Unseen&grid.Bottom == 0:
		if _, counted := minesLeft(r.Picture, r.Grid); counted {
			return Whole
		}
	}
	return Unclear
}

// doubtFrame opens the sides where what passed for the frame may lie over the board, or be cells with no lines.
func (r *Reading) doubtFrame(ctx context.Context) {
	if _, isStandard := format.StandardMines(r.View.Size); !isStandard {
		if overlaid := lattice.Overlaid(r.Picture, r.Grid); overlaid != 0 {
			r.Unseen |= overlaid
			r.Extent = r.extent()
		}
	}
	if r.IsSure() || r.Said == Whole {
		return
	}
	r.name(ctx, grid.AllSides)
	if r.beyond() == grid.AllSides {
		return
	}
	if sides := r.cramped(ctx); sides != 0 && r.IsSure() {
		if r.Unseen |= sides; r.Extent == Whole {
			r.Extent = Unclear
		}
		return
	}
	r.name(ctx, r.beyond())
}

// cramped gives the one side, or else all, beyond which the numbers need more cells than they are allowed.
func (r *Reading) cramped(ctx context.Context) grid.Sides {
	for _, sides := range [...]grid.Sides{0, grid.Left, grid.Top, grid.Right, grid.Bottom} {
		if _, err := solve.Certain(ctx, solve.Part{View: r.View, Beyond: r.beyond() | sides}, solve.WindowBudget); err == nil {
			return sides
		}
	}
	return grid.AllSides
}
