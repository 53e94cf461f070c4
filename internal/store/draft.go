package store

import (
	"image"
	"slices"
	"strings"

	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

const draftVersion = 2

// Draft is work in the editor: a position, which need not be a possible one, and a board of the same size.
type Draft struct {
	View   minefield.View
	Stated bool       // the view's total is known
	Beyond grid.Sides // where the view may go on

	Layout  *minefield.Layout
	Start   *image.Point // or nil
	OnBoard bool         // the board is the part on show
}

// storedDraft has cells as a column and a row.
type storedDraft struct {
	Version  int      `json:"version"`
	Position []string `json:"position"`
	Mines    *int     `json:"mines"`
	Beyond   []string `json:"beyond,omitempty"`
	Doubtful [][2]int `json:"doubtful,omitempty"` // of version 1
	Board    []string `json:"board"`
	Start    *[2]int  `json:"start,omitempty"`
	OnBoard  bool     `json:"on_board"`
}

func (d *Draft) stored() storedDraft {
	s := storedDraft{Version: draftVersion, Position: strings.Fields(d.View.String()), Board: d.Layout.Rows(), OnBoard: d.OnBoard}
	if d.Stated {
		s.Mines = &d.View.Mines
	}
	s.Beyond = d.Beyond.Names()
	if d.Start != nil {
		s.Start = &[2]int{d.Start.X, d.Start.Y}
	}
	return s
}

func parseDraft(data []byte) (*Draft, error) {
	var s storedDraft
	if err := parseJSON(data, draftVersion, &s); err != nil {
		return nil, err
	}
	if len(s.Board) == 0 {
		return nil, errDamaged
	}
	size := image.Pt(len(s.Board[0]), len(s.Board))
	if minefield.CheckSize(size) != nil {
		return nil, errDamaged
	}
	signs := map[rune]minefield.Cell{'#': minefield.Covered, 'F': minefield.Flagged}
	for n := range minefield.Cell(9) {
		signs['0'+rune(n)] = n
	}
	cells, mines := cellsOf(s.Position, size, signs), cellsOf(s.Board, size, map[rune]bool{'.': false, '*': true})
	if cells == nil || !slices.Contains(mines, false) {
		return nil, errDamaged
	}
	d := &Draft{View: minefield.View{Size: size, Cells: cells}, Layout: minefield.NewLayout(size, mines), OnBoard: s.OnBoard}
	if d.Stated = s.Mines != nil; d.Stated {
		d.View.Mines = *s.Mines
	} else {
		d.Beyond = grid.SidesNamed(s.Beyond)
	}
	sound := d.View.Mines >= 0 && d.View.Mines < len(cells)
	cell := func(at [2]int) image.Point {
		sound = sound && grid.Holds(size, image.Pt(at[0], at[1]))
		return image.Pt(at[0], at[1])
	}
	for _, at := range s.Doubtful {
		if p := cell(at); sound {
			cells[grid.Index(size, p)] = minefield.Covered // which claims nothing
		}
	}
	if s.Start != nil {
		d.Start = new(cell(*s.Start))
	}
	if !sound {
		return nil, errDamaged
	}
	return d, nil
}

// cellsOf gives nil unless the rows have a size, and only some signs.
func cellsOf[T any](rows []string, size image.Point, signs map[rune]T) (cells []T) {
	if len(rows) != size.Y || slices.ContainsFunc(rows, func(row string) bool { return len(row) != size.X }) {
		return nil
	}
	for _, sign := range strings.Join(rows, "") {
		cell, known := signs[sign]
		if !known {
			return nil
		}
		cells = append(cells, cell)
	}
	return cells
}
