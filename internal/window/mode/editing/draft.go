package editing

import (
	"image"
	"slices"

	"minesweeper/internal/solve"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// draft is one state of the editor: a position, and a board of the same size that is made apart
// from it. An edit makes another, so undo and workers can keep the old one.
type draft struct {
	view   minefield.View
	stated bool       // the view's total is known
	beyond grid.Sides // where the view may go on; then no total is stated

	layout *minefield.Layout
	start  *image.Point // as the player chose it, or nil
}

func blank(level minefield.Level) draft {
	cells := level.Size.X * level.Size.Y
	return draft{
		view:   minefield.View{Size: level.Size, Mines: level.Mines, Cells: slices.Repeat([]minefield.Cell{minefield.Covered}, cells)},
		stated: true,
		layout: minefield.NewLayout(level.Size, make([]bool, cells)),
	}
}

func (d draft) holds(p image.Point) bool { return grid.Holds(d.view.Size, p) }

func (d draft) part() solve.Part { return solve.Part{View: d.view, Beyond: d.beyond} }

func (d draft) withCell(p image.Point, cell minefield.Cell) draft {
	d.view.Cells = slices.Clone(d.view.Cells)
	d.view.Cells[grid.Index(d.view.Size, p)] = cell
	return d
}

func (d draft) withMine(p image.Point, mine bool) draft {
	old := d.layout
	d.layout = minefield.NewLayout(d.view.Size, grid.Each(d.view.Size, func(at image.Point) bool {
		return at == p && mine || at != p && old.Mine(at)
	}))
	if mine && d.start != nil && *d.start == p {
		d.start = nil
	}
	return d
}

// withSize keeps what lies in the top left corner.
func (d draft) withSize(size image.Point) draft {
	old := d
	d.view.Size = size
	d.view.Cells = grid.Each(size, func(p image.Point) minefield.Cell {
		if old.holds(p) {
			return old.view.At(p)
		}
		return minefield.Covered
	})
	d.layout = minefield.NewLayout(size, grid.Each(size, func(p image.Point) bool { return old.holds(p) && old.layout.Mine(p) }))
	if d.layout.Level().Mines == len(d.view.Cells) { // a board needs a safe cell
		d = d.withMine(image.Point{}, false)
	}
	if d.start != nil && !d.holds(*d.start) {
		d.start = nil
	}
	return d
}

// startCell gives the chosen start, or else the first zero, or else nil.
func (d draft) startCell() *image.Point {
	for i := 0; d.start == nil && i < len(d.view.Cells); i++ {
		if p := grid.Point(d.view.Size, i); d.layout.Cell(p) == 0 {
			return &p
		}
	}
	return d.start
}

// maxUndoCells bounds the memory of undo: over 60,000 steps at expert, and 32 on the largest board.
const maxUndoCells = 32_000_000

// history is the drafts that undo and redo move among. Each is known by its address.
type history struct {
	*draft
	undone, done []*draft
}

// push makes a draft the present one. A part of a stroke replaces the part before it.
func (h *history) push(d draft, joinsStroke bool) {
	if !joinsStroke {
		h.done = append(h.done, h.draft)
	}
	h.draft, h.undone = &d, nil
	for i, cells := len(h.done)-1, 0; i > 0; i-- {
		cells += len(h.done[i].view.Cells)
		if cells > maxUndoCells {
			h.done = slices.Delete(h.done, 0, i)
			break
		}
	}
}

// step moves the last draft of one list to the present, and the present to the other.
func (h *history) step(from, to *[]*draft) {
	if last := len(*from) - 1; last >= 0 {
		*to = append(*to, h.draft)
		h.draft, *from = (*from)[last], (*from)[:last]
	}
}

// cells shows a draft's position, or its board with every cell uncovered.
type cells struct {
	*draft
	ofBoard        bool
	flags, changes int
}

func (c *cells) Level() minefield.Level {
	if c.ofBoard {
		return c.layout.Level()
	}
	return minefield.Level{Size: c.view.Size, Mines: c.view.Mines}
}

func (c *cells) Cell(p image.Point) minefield.Cell {
	if c.ofBoard {
		return c.layout.Cell(p)
	}
	return c.view.At(p)
}

func (c *cells) MinesLeft() int { return c.Level().Mines - c.flags }
func (c *cells) Changes() int   { return c.changes }

// show reports whether that is anything new.
func (c *cells) show(d *draft, ofBoard bool) bool {
	if d == c.draft && ofBoard == c.ofBoard {
		return false
	}
	*c = cells{draft: d, ofBoard: ofBoard, changes: c.changes + 1}
	for _, cell := range d.view.Cells {
		if cell == minefield.Flagged && !ofBoard && d.stated {
			c.flags++
		}
	}
	return true
}
