package ui

import (
	"image"
	"strings"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/access"
)

// listNode completes the node of a list that fills a box with some lines, and gives it if this pass makes any.
func (u *Context) listNode(r image.Rectangle, lines int, l *List, t Table) *access.Node {
	n := u.node()
	if n == nil {
		return nil
	}
	n.Box = u.Zoom().Rect(r)
	if t.Rows == 0 {
		n.Description = t.Empty
	} else if t.Rows > lines { // a reader counts only the rows in sight
		n.Name = u.Words.Text("widget.in_all", n.Name, locale.Count(t.Rows))
	}
	if l.Sortable {
		by := t.Columns[l.SortBy]
		u.Mention(r, u.Words.Text(map[bool]string{false: "widget.sorted_up", true: "widget.sorted_down"}[l.Reversed != by.Downward], u.Words.Text(by.Title)))
	}
	return n
}

// item reads a row as one line, with the title of each column but the first.
func (t Table) item(words *locale.Catalog, row int, selected bool, box image.Rectangle) access.Node {
	var cells []string
	for i, c := range t.Columns {
		switch text := t.Cell(row, i); {
		case text == "" || c.Bars:
		case i == 0 || c.Title == "":
			cells = append(cells, text)
		default:
			cells = append(cells, words.Text("widget.titled", words.Text(c.Title), text))
		}
	}
	n := access.Node{Role: access.Item, Name: strings.Join(cells, words.Text("widget.pause")), Box: box, State: access.Selected.If(selected)}
	if t.Ticked != nil {
		n.State |= access.Checkable | access.Checked.If(t.Ticked(row))
	}
	if t.Picture != nil && t.Picture(row) == FolderPicture {
		n.Description = words.Text("widget.folder")
	}
	return n
}
