package board

import (
	"cmp"
	"image"
	"slices"
	"strconv"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/solve"
	"minesweeper/internal/sys/access"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/view/ui"
	"minesweeper/minefield"
)

// TableID is that of the node whose cells are the board's.
const TableID = "board"

// Snapshot is a copy of what a picture shows, for a screen reader, which asks from another goroutine.
type Snapshot struct {
	minefield.View
	Marks     []Mark // but not the cursor
	MinesLeft int
	Elapsed   time.Duration
	Hidden    bool
	Over      bool

	Words *locale.Catalog
	Detail

	subject any
	of      Cells
	changes int
	kinds   map[image.Point][]Kind
	odds    *solve.Odds
	zeros   bool
}

// Detail is how much a cell's name says beside what the cell shows.
type Detail struct{ Place, Needs bool }

// Snapshot copies only what has changed since the last.
func (b *Board) Snapshot(p Picture, words *locale.Catalog) Snapshot {
	s := &b.snapshot
	if s.of != p.Cells || s.changes != p.Cells.Changes() {
		s.View = viewOf(p.Cells)
	}
	marks := slices.DeleteFunc(slices.Clone(p.Marks), func(m Mark) bool { return m.Kind == Cursor || p.Hidden })
	if !slices.Equal(marks, s.Marks) {
		s.Marks, s.kinds = marks, map[image.Point][]Kind{}
		for _, m := range marks {
			if m.Kind != Area && !slices.Contains(s.kinds[m.Cell], m.Kind) {
				s.kinds[m.Cell] = append(s.kinds[m.Cell], m.Kind)
			}
		}
	}
	s.subject, s.of, s.changes, s.odds, s.zeros = cmp.Or[any](p.Subject, p.Cells), p.Cells, p.Cells.Changes(), p.Odds, p.Zeros
	s.MinesLeft, s.Elapsed, s.Hidden, s.Over = p.Cells.MinesLeft(), p.Elapsed, p.Hidden, p.Mood == skin.Cool || p.Mood == skin.Dead
	s.Words, s.Detail = words, b.Detail
	return *s
}

func viewOf(cells Cells) minefield.View {
	if game, is := cells.(*minefield.Game); is { // which copies a million at once
		return game.View()
	}
	level := cells.Level()
	return minefield.View{Size: level.Size, Mines: level.Mines, Cells: grid.Each(level.Size, cells.Cell)}
}

// Follows reports whether the snapshot is of the same board as an earlier one, and whether a cell may have changed since.
func (s Snapshot) Follows(earlier Snapshot) (same, moved bool) {
	same = s.subject == earlier.subject && s.Size == earlier.Size
	return same, same && (s.of != earlier.of || s.changes != earlier.changes)
}

// HasOdds reports whether the odds are on show.
func (s Snapshot) HasOdds() bool { return s.odds != nil }

// Tell gives a screen reader the counter, the clock and the cells.
func (b *Board) Tell(u *ui.Context, p Picture) {
	if !u.Spoken() {
		return
	}
	s, camera, g := b.Snapshot(p, u.Words), *b.Camera, &b.geometry
	figure := func(id string, box image.Rectangle, value int) {
		u.AddNode(&access.Node{ID: id, Role: access.Figure, Name: u.Words.Text(id), Value: strconv.Itoa(value), Box: box})
	}
	figure("board.counter", g.counter, s.MinesLeft)
	figure("board.clock", g.clock, int(s.Elapsed/time.Second))
	table := &access.Node{ID: TableID, Role: access.Table, Name: u.Words.Text("board.name"), Box: g.grid, Grid: &access.Grid{
		Size: s.Size, At: camera.CellAt,
		Cell: func(at image.Point) access.Node {
			box := camera.CellBox(at)
			return access.Node{Name: s.Name(at), Box: box, State: access.Focusable | access.Hidden.If(!box.Overlaps(camera.viewport))}
		},
	}}
	u.AddNode(&access.Node{ID: "sheet", Role: access.Sheet, Box: g.grid, Children: []*access.Node{table}})
}
