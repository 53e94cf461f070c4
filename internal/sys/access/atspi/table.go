//go:build linux

package atspi

import (
	"image"

	"minesweeper/internal/sys/access"
	"minesweeper/internal/sys/grid"
)

// aside ends the path of a cell's double, which is the same but claims to be out of sight.
const aside = "_aside"

// cellAt gives doubles for the far cells of the cursor's row. Before it speaks a move, Orca sets all of that row
// that shows in braille, which doubles or triples the wait, and a braille line has room for only a few.
func (o object) cellAt(at image.Point) reference {
	const reach = 2
	cell, found := o.CellAt(at)
	r, way := o.found(cell, found), at.Sub(o.Window.Cursor)
	if found && o.Window.Focus == o.Node && way.Y == 0 && max(way.X, -way.X) > reach {
		r.Path += aside
	}
	return r
}

func (o object) table() face {
	size, one := o.Grid.Size, int32(1)
	cell := func(a arguments) image.Point { return image.Pt(a.number(1), a.number(0)) }
	return face{
		properties: map[string]any{
			"NRows": int32(size.Y), "NColumns": int32(size.X), "Caption": o.none(), "Summary": o.none(), "NSelectedRows": int32(0), "NSelectedColumns": int32(0),
		},
		methods: map[string]method{
			"GetAccessibleAt":  func(a arguments) []any { return []any{o.cellAt(cell(a))} },
			"GetIndexAt":       func(a arguments) []any { return []any{int32(grid.Index(size, cell(a)))} },
			"GetRowAtIndex":    func(a arguments) []any { return []any{int32(grid.Point(size, a.number(0)).Y)} },
			"GetColumnAtIndex": func(a arguments) []any { return []any{int32(grid.Point(size, a.number(0)).X)} },
			"GetColumnHeader":  func(a arguments) []any { return []any{o.found(o.Title(a.number(0)))} },
			"GetRowColumnExtentsAtIndex": func(a arguments) []any {
				at := grid.Point(size, a.number(0))
				return []any{grid.Holds(size, at), int32(at.Y), int32(at.X), one, one, false}
			},
			"GetRowHeader": gives(o.none()), "GetRowDescription": gives(""), "GetColumnDescription": gives(""),
			"GetRowExtentAt": gives(one), "GetColumnExtentAt": gives(one), "GetSelectedRows": gives([]int32{}), "GetSelectedColumns": gives([]int32{}),
			"IsRowSelected": gives(false), "IsColumnSelected": gives(false), "IsSelected": gives(false),
		},
	}
}

func (o object) tableCell() face {
	row, column, one, titles := int32(o.At.Y), int32(o.At.X), int32(1), []reference{}
	table, _ := o.tree.Find(access.Ref{Node: o.Ref.Node})
	if title, has := table.Title(o.At.X); has {
		titles = append(titles, o.reference(title.Ref))
	}
	return face{
		properties: map[string]any{"RowSpan": one, "ColumnSpan": one, "Position": struct{ Row, Column int32 }{row, column}, "Table": o.reference(table.Ref)},
		methods: map[string]method{
			"GetRowColumnSpan": gives(row, column, one, one), "GetColumnHeaderCells": gives(titles), "GetRowHeaderCells": gives([]reference{}),
		},
	}
}
