package ui

import (
	"image"
	"slices"

	"minesweeper/internal/sys/access"
)

// Column is one column of a list.
type Column struct {
	Title string // a message ID; a list whose first column has none has no header
	Width int    // 0 takes the room that is left
	Align Align
	Free  bool // it holds text from users or files, which is shortened to fit
	Bars  bool // it holds the table's bars, and no text

	// In a sortable list every column has a width, and the list scrolls sideways if they do not fit.
	Grows    bool // it takes the room that is left there
	Downward bool // its first sort puts the greatest on top

	hidden bool
}

// columnBox gives a column's part of a row.
func columnBox(row image.Rectangle, columns []Column, index int) (box image.Rectangle) {
	spare := row.Dx()
	for _, c := range columns {
		spare -= c.Width
	}
	for _, c := range columns[:index+1] {
		if c.Width == 0 && !c.hidden {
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
		if c.hidden {
			continue
		}
		box, down, clicked := columnBox(row, columns, i), false, false
		if l.Sortable {
			down, clicked = u.Click(Widget{ID: id + "|" + c.Title, Role: access.Header, Label: u.Words.Text(c.Title), Box: box})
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

// scrollSideways runs a bar at the foot of a list whose columns do not fit, and gives the rest of its inside.
func (u *Context) scrollSideways(id string, inside image.Rectangle, l *List, columns []Column) image.Rectangle {
	// firstWith gives the first column from which another is in sight.
	firstWith := func(last int) int {
		room := inside.Dx() - ScrollBarSize - columns[last].Width
		for last > 0 && room >= columns[last-1].Width {
			last, room = last-1, room-columns[last-1].Width
		}
		return last
	}
	if l.revealsColumn {
		l.left, l.revealsColumn = min(max(l.left, firstWith(l.SortBy)), l.SortBy), false
	}
	hidden := firstWith(len(columns) - 1)
	if hidden == 0 {
		l.left = 0
		return inside
	}
	inside, bar := CutTop(inside, inside.Dy()-ScrollBarSize)
	l.left = u.ScrollBar(id+"-", bar, Scroll{Offset: min(l.left, hidden), Page: len(columns) - hidden, Total: len(columns), Line: 1})
	return inside
}

// inSight hides the columns before one, and those that some room then has no place for.
func inSight(columns []Column, first, room int) []Column {
	columns, grows := slices.Clone(columns), first
	for i := range columns {
		c := &columns[i]
		if i >= first {
			room -= c.Width
		}
		c.hidden = i < first || i > first && room < 0
		if c.hidden {
			c.Width = 0
		} else if !columns[grows].Grows {
			grows = i
		}
	}
	columns[grows].Width = 0
	return columns
}
