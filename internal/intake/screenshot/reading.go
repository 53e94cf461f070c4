package screenshot

import (
	"context"
	"image"
	"slices"

	"minesweeper/internal/game/format"
	"minesweeper/internal/intake/lattice"
	"minesweeper/internal/intake/naming"
	"minesweeper/internal/intake/raster"
	"minesweeper/internal/intake/tile"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// Source is what a reading is made from.
type Source struct {
	Picture raster.Raster
	Grid    lattice.Grid // with no cells if none was found
	naming.Knowledge
	Said   Extent         // by the player, unless it is Unclear
	OnShow minefield.View // in our own window
}

// Reading is what a grid of a picture shows. It never changes.
type Reading struct {
	Source
	lattice.Ends
	Extent Extent
	// View has open, covered and flagged cells; a lost game is given as it was before the loss.
	// Its Mines is -1 unless the counter could be read.
	View minefield.View
	// Groups is the cells that look alike, the most first. There are none if the grid is plainly wrong.
	Groups []*naming.Group
	Agrees bool // some layout fits the view
}

// Doubts gives the groups that may be misread. The blanks come last, as they mostly follow from the others.
func (r *Reading) Doubts() (doubts []*naming.Group) {
	for _, blanks := range [...]bool{false, true} {
		for _, g := range r.Groups {
			if !g.Sure && g.IsBlank() == blanks {
				doubts = append(doubts, g)
			}
		}
	}
	return doubts
}

// IsSure reports whether the cells need no check by the player.
func (r *Reading) IsSure() bool { return r.Agrees && len(r.Doubts()) == 0 }

// Position takes the picture for a part unless it is known to be whole.
func (r *Reading) Position() *format.Position {
	p := &format.Position{View: r.View, Stated: r.Extent == Whole && r.View.Mines != unknown, Beyond: r.beyond()}
	if !p.Stated {
		p.Mines = 0
	}
	return p
}

// Read reads the cells of the grid.
func (s Source) Read(ctx context.Context) *Reading {
	r := s.readCells(ctx)
	r.finish(ctx)
	return r
}

func (s Source) readCells(ctx context.Context) *Reading {
	size := s.Grid.Size()
	r := &Reading{Source: s, Ends: lattice.EndsOf(s.Picture, s.Grid)}
	r.View = minefield.View{Size: size, Mines: unknown, Cells: slices.Repeat([]minefield.Cell{minefield.Covered}, size.X*size.Y)}
	r.Groups = naming.Groups(size, func(at image.Point) *tile.Patch { return tile.Cut(s.Picture, s.Grid.Cell(at)) })
	r.lookBeyond()
	r.Extent = r.extent()
	if r.Groups == nil {
		return r
	}
	r.name(ctx, r.beyond())
	// A crop may have a standard size by chance. Then the numbers at its edge give it away.
	if !r.IsSure() && r.Extent == Whole && s.Said == Unclear && r.Unseen != 0 {
		r.Extent = Unclear
		r.name(ctx, r.beyond())
	}
	return r
}

// finish does what only the best of a picture's grids needs.
func (r *Reading) finish(ctx context.Context) {
	if r.Groups == nil {
		return
	}
	r.doubtFrame(ctx)
	if left, counted := minesLeft(r.Picture, r.Grid); counted {
		r.View.Mines = totalMines(left, r.View)
	}
}

func (r *Reading) name(ctx context.Context, beyond grid.Sides) {
	known := naming.Knowledge{Looks: slices.Concat(r.Looks, skinLooks()), Answers: r.Answers}
	result := naming.Name(ctx, r.Groups, r.View.Size, beyond, known)
	r.View.Cells, r.Agrees = result.Cells, result.Agrees
}
