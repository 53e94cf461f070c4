package ui

import (
	"image"

	"minesweeper/internal/sys/access"
)

const (
	listRowHeight    = 15
	listHeaderHeight = 18
	cellPadding      = 3

	// HeaderPadding is the width that a sortable column needs beside its title.
	HeaderPadding = 15
)

// List is the state of a scrolling table with one selected row.
type List struct {
	Selected              int
	SortBy                int // the column whose header shows an arrow, if Sortable
	Reversed              bool
	Sortable              bool
	top, left             int
	reveal, revealsColumn bool
}

// Select moves the selection to a row, which the list then brings into sight.
func (l *List) Select(row int) { l.Selected, l.reveal = row, true }

// ListEvent is what a user did to a list.
type ListEvent uint8

// The events of a list.
const (
	Untouched ListEvent = iota
	Moved               // the selection moved
	Chosen              // by double click or Enter
	Sorted              // SortBy or Reversed changed
	Toggled             // the selected row's box, by a click or Space
)

// Table is the content of a list. Only the rows in sight are asked for.
type Table struct {
	Columns []Column
	Rows    int
	Empty   string // shown when there are no rows
	Cell    func(row, column int) string
	// Inert says that choosing a row does nothing, which leaves Enter to the dialog.
	Inert bool
	// Picture, if set, stands before each row, and a typed letter then finds the next row that starts with it.
	Picture func(row int) Picture
	// Ticked, if set, gives each row a check box.
	Ticked func(row int) bool
	// Bar, if set, makes the list a chart, whose rows then share its height.
	Bar func(row int) Bar
}

func (t Table) rowHeight(room int) int {
	if t.Bar == nil {
		return listRowHeight
	}
	return min(max(room/max(t.Rows, 1), listRowHeight), 2*listRowHeight)
}

func (t Table) headerHeight() int {
	if t.Columns[0].Title == "" {
		return 0
	}
	return listHeaderHeight
}

// ListHeight gives the height of a list of so many rows, with no header.
func ListHeight(lines int) int { return lines*listRowHeight + 4 }

// List runs a list with room for at least the given number of rows. It takes the flow's spare height.
func (u *Context) List(id string, f *Flow, lines int, l *List, t Table) ListEvent {
	return u.ListIn(id, f.Stretch(t.headerHeight()+ListHeight(lines)), l, t)
}

// ListIn runs a list that fills a box.
func (u *Context) ListIn(id string, r image.Rectangle, l *List, t Table) ListEvent {
	if u.measuring() {
		return Untouched
	}
	inside, header := u.Well(r), t.headerHeight()
	if l.Sortable {
		inside = u.scrollSideways(id, inside, l, t.Columns)
	}
	rowHeight := t.rowHeight(inside.Dy() - header)
	lines := max((inside.Dy()-header)/rowHeight, 1)
	if t.Rows > lines {
		var bar image.Rectangle
		inside, bar = CutLeft(inside, inside.Dx()-ScrollBarSize)
		if u.over(inside) && u.take(Wheel) {
			l.top += u.event.Lines
		}
		l.top = u.ScrollBar(id+"|", bar, Scroll{Offset: l.top, Page: lines, Total: t.Rows, Line: 1, Vertical: true})
	} else {
		l.top = 0
	}
	if l.Sortable {
		t.Columns = inSight(t.Columns, l.left, inside.Dx())
	}
	rows := Flow{At: inside.Min, Width: inside.Dx()}
	sorted := header > 0 && u.listHeader(id, rows.Take(header), l, t.Columns)
	event, focused := u.listInput(id, image.Rectangle{Min: rows.At, Max: inside.Max}, l, t)
	node := u.listNode(r, lines, l, t)
	if sorted {
		event = Sorted
	}
	if event == Sorted {
		l.Selected, l.revealsColumn = 0, true
	}
	l.Selected = max(min(l.Selected, t.Rows-1), 0)
	if event != Untouched || l.reveal {
		l.top, l.reveal = min(max(l.top, l.Selected-lines+1), l.Selected), false
	}
	if t.Rows == 0 {
		u.Label(rows.Take(3*listRowHeight), t.Empty, Centre, u.Colors.FieldText)
	}
	for row := l.top; row < min(l.top+lines, t.Rows); row++ {
		box := rows.Take(rowHeight)
		if node != nil {
			u.addPart(node, t.item(u.Words, row, row == l.Selected, box), row, t.Rows, focused && row == l.Selected)
		}
		u.listRow(box, t, row, row == l.Selected, focused)
	}
	return event
}

func (u *Context) listInput(id string, rows image.Rectangle, l *List, t Table) (event ListEvent, focused bool) {
	pressed, focused := u.control(Widget{ID: id, Role: access.List, Box: rows})
	if row := l.top + (u.Pointer().Y-rows.Min.Y)/t.rowHeight(rows.Dy()); pressed && row < t.Rows {
		l.Selected = row
		if t.Ticked != nil {
			return Toggled, focused
		}
		if u.event.Double && !t.Inert {
			return Chosen, focused
		}
		return Moved, focused
	}
	if !focused || t.Rows == 0 {
		return Untouched, focused
	}
	if step, moved := u.listStep("Up", "Down", rows.Dy()/listRowHeight, t.Rows); moved {
		l.Selected += step
		return Moved, focused
	}
	switch {
	case t.Picture != nil && u.take(Typed):
		l.Selected = nextStartingWith(u.event.Text, l.Selected, t.Rows, func(row int) string { return t.Cell(row, 0) })
		return Moved, focused
	case t.Ticked != nil && u.Pressed("Space"):
		return Toggled, focused
	case !t.Inert && u.Pressed("Enter"):
		return Chosen, focused
	case !l.Sortable:
		return Untouched, focused
	case u.Pressed("Left"):
		l.SortBy, l.Reversed = (l.SortBy+len(t.Columns)-1)%len(t.Columns), false
	case u.Pressed("Right"):
		l.SortBy, l.Reversed = (l.SortBy+1)%len(t.Columns), false
	case u.Pressed("Space"):
		l.Reversed = !l.Reversed
	default:
		return Untouched, focused
	}
	return Sorted, focused
}

// listStep claims a key that moves a selection, and gives how far.
func (u *Context) listStep(back, forward string, page, all int) (step int, moved bool) {
	steps := [...]int{-1, 1, -page, page, -all, all}
	for i, key := range [...]string{back, forward, "PgUp", "PgDn", "Home", "End"} {
		if u.Pressed(key) {
			return steps[i], true
		}
	}
	return 0, false
}

func (u *Context) listRow(r image.Rectangle, t Table, row int, selected, focused bool) {
	ink := u.Colors.FieldText
	switch {
	case selected && focused:
		u.Fill(r, u.Colors.Highlight)
		ink = u.Colors.HighlightText
	case selected:
		u.Fill(r, Blend(u.Colors.Field, u.Colors.Shadow, 0.5))
	}
	for i, c := range t.Columns {
		if c.hidden {
			continue
		}
		box, text := padded(columnBox(r, t.Columns, i)), t.Cell(row, i)
		box.Min.X += indent(t.Columns, i)
		if i == 0 && t.Picture != nil {
			var picture image.Rectangle
			picture, box = CutLeft(box, PictureWidth)
			u.Picture(picture.Sub(image.Pt(2, 0)), t.Picture(row))
		}
		if i == 0 && t.Ticked != nil {
			var sign image.Rectangle
			sign, box = CutLeft(box, ChoiceIndent-2)
			u.tickBox(image.Rect(0, 1, tickSize, 1+tickSize).Add(sign.Min), t.Ticked(row), false)
		}
		switch {
		case c.Bars:
			u.bar(box, t.Bar(row), selected, row == 0, row == t.Rows-1)
		case c.Free:
			u.shortened(box, text, c.Align, ink)
		default:
			u.Label(box, text, c.Align, ink)
		}
	}
}
