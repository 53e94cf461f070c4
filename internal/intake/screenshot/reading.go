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

// Extent is how much of a board a picture shows.
type Extent uint8

// The extents.
const (
	Unclear Extent = iota // it has no frame, and no standard size
	Whole
	Part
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

func (r *Reading) beyond() grid.Sides {
	switch {
	case r.Extent == Whole:
		return 0
	case r.Unseen == 0: // the player knows better
		return grid.AllSides
	}
	return r.Unseen
}

// Read reads the cells of the grid.
func (s Source) Read(ctx context.Context) *Reading {
	r := s.readCells(ctx)
	r.readTotal()
	return r
}

// readCells leaves the total out, which only the best of a picture's grids needs.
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
	r.name(ctx)
	// A crop may have a standard size by chance. Then the numbers at its edge give it away.
	if !r.IsSure() && r.Extent == Whole && s.Said == Unclear && r.Unseen != 0 {
		r.Extent = Unclear
		r.name(ctx)
	}
	return r
}

func (r *Reading) readTotal() {
	if r.Groups == nil {
		return
	}
	if left, counted := minesLeft(r.Picture, r.Grid); counted {
		r.View.Mines = totalMines(left, r.View)
	}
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

func (r *Reading) name(ctx context.Context) {
	known := naming.Knowledge{Looks: slices.Concat(r.Looks, skinLooks()), Answers: r.Answers}
	result := naming.Name(ctx, r.Groups, r.View.Size, r.beyond(), known)
	r.View.Cells, r.Agrees = result.Cells, result.Agrees
}
