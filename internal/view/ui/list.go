package ui

import (
	"image"
)

const (
	listRowHeight    = 15
	listHeaderHeight = 18
	cellPadding      = 3

	// HeaderPadding is the width that a sortable column needs beside its title.
	HeaderPadding = 15
)

// Column is one column of a list.
type Column struct {
	Title string // a message ID; a list whose first column has none has no header
	Width int    // 0 takes the room that is left
	Align Align
	Free  bool // it holds text from users or files, which is shortened to fit
	Bars  bool // it holds the table's bars, and no text

	Fixed    bool // it cannot sort a sortable list
	Downward bool // its first sort puts the greatest on top
}

// List is the state of a scrolling table with one selected row.
type List struct {
	Selected int
	SortBy   int // the column whose header shows an arrow, if Sortable
	Reversed bool
	Sortable bool
	top      int
	reveal   bool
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
	rows := Flow{At: inside.Min, Width: inside.Dx()}
	sorted := header > 0 && u.listHeader(id, rows.Take(header), l, t.Columns)
	event, focused := u.listInput(id, image.Rectangle{Min: rows.At, Max: inside.Max}, l, t)
	if sorted {
		event = Sorted
	}
	if event == Sorted {
		l.Selected = 0
	}
	l.Selected = max(min(l.Selected, t.Rows-1), 0)
	if event != Untouched || l.reveal {
		l.top, l.reveal = min(max(l.top, l.Selected-lines+1), l.Selected), false
	}
	if t.Rows == 0 {
		u.Label(rows.Take(3*listRowHeight), t.Empty, Centre, u.Colors.FieldText)
	}
	for row := l.top; row < min(l.top+lines, t.Rows); row++ {
		u.listRow(rows.Take(rowHeight), t, row, row == l.Selected, focused)
	}
	return event
}

// columnBox gives a column's part of a row.
func columnBox(row image.Rectangle, columns []Column, index int) (box image.Rectangle) {
	spare := row.Dx()
	for _, c := range columns {
		spare -= c.Width
	}
	for _, c := range columns[:index+1] {
		if c.Width == 0 {
			c.Width = spare
		}
		box, row = CutLeft(row, c.Width)
	}
	return box
}

func padded(r image.Rectangle) image.Rectangle {
	return image.Rect(r.Min.X+cellPadding, r.Min.Y, r.Max.X-cellPadding, r.Max.Y)
}

// indent keeps a column that starts at its left clear of one before it that ends at its right.
func indent(columns []Column, index int) int {
	if index > 0 && columns[index].Align == Left && columns[index-1].Align == Right {
		return Gap
	}
	return 0
}

func (u *Context) listHeader(id string, row image.Rectangle, l *List, columns []Column) (sorted bool) {
	for i, c := range columns {
		box, down, clicked := columnBox(row, columns, i), false, false
		if l.Sortable && !c.Fixed {
			down, clicked = u.Click(Widget{ID: id + "|" + c.Title, Role: HeaderRole, Label: u.Words.Text(c.Title), Box: box})
		}
		if clicked {
			l.SortBy, l.Reversed, sorted = i, l.SortBy == i && !l.Reversed, true
		}
		label := u.buttonFace(box, down, u.Colors.Surface)
		if l.Sortable && l.SortBy == i {
			var arrow image.Rectangle
			label, arrow = CutLeft(label, label.Dx()-9)
			u.Icon(arrow, map[bool]Icon{false: IconUp, true: IconDown}[l.Reversed != c.Downward], u.Colors.Text)
		}
		label.Min.X, label.Max.X = label.Min.X+1+indent(columns, i), label.Max.X-1
		u.Label(label, u.Words.Text(c.Title), c.Align, u.Colors.Text)
	}
	return sorted
}

func (u *Context) listInput(id string, rows image.Rectangle, l *List, t Table) (event ListEvent, focused bool) {
	pressed, focused := u.control(Widget{ID: id, Role: ListRole, Box: rows})
	if row := l.top + (u.Pointer().Y-rows.Min.Y)/t.rowHeight(rows.Dy()); pressed && row < t.Rows {
		l.Selected = row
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
	case !t.Inert && u.Pressed("Enter"):
		return Chosen, focused
	case !l.Sortable:
		return Untouched, focused
	case u.Pressed("Left"):
		l.sortByNext(t.Columns, len(t.Columns)-1)
	case u.Pressed("Right"):
		l.sortByNext(t.Columns, 1)
	case u.Pressed("Space"):
		l.Reversed = !l.Reversed
	default:
		return Untouched, focused
	}
	return Sorted, focused
}

// sortByNext goes round the columns in steps to one that can sort.
func (l *List) sortByNext(columns []Column, step int) {
	for range columns {
		l.SortBy, l.Reversed = (l.SortBy+step)%len(columns), false
		if !columns[l.SortBy].Fixed {
			return
		}
	}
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
		box, text := padded(columnBox(r, t.Columns, i)), t.Cell(row, i)
		box.Min.X += indent(t.Columns, i)
		if i == 0 && t.Picture != nil {
			var picture image.Rectangle
			picture, box = CutLeft(box, PictureWidth)
			u.Picture(picture.Sub(image.Pt(2, 0)), t.Picture(row))
		}
		switch {
		case c.Bars:
			u.bar(box, t.Bar(row), selected, row == 0, row == t.Rows-1)
		case c.Free:
			u.Shortened(box, text, c.Align, ink)
		default:
			u.Label(box, text, c.Align, ink)
		}
	}
}
