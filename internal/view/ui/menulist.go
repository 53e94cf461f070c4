package ui

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"minesweeper/render"
)

const (
	itemHeight      = 16
	separatorHeight = 5
	listEdge        = 2
	markWidth       = 14
	arrowWidth      = 10
)

// menuList is an open menu or submenu.
type menuList struct {
	items []Item
	box   image.Rectangle
	limit int // the right edge that a submenu cannot pass
}

// hemmedIn reports whether a submenu of some width fits on neither side.
func (l menuList) hemmedIn(width int) bool {
	return l.box.Max.X-listEdge+width > l.limit && l.box.Min.X+listEdge < width
}

func (it Item) height() int {
	if it.Label == "" {
		return separatorHeight
	}
	return itemHeight
}

func (u *Context) listSize(items []Item) image.Point {
	var size image.Point
	for _, it := range items {
		width := u.mnemonicWidth(it.Label) + 3
		if it.Submenu != nil {
			width += arrowWidth
		} else if it.Keys != "" {
			width += u.Measure(it.Keys) + 8
		}
		size = image.Pt(max(size.X, markWidth+width), size.Y+it.height())
	}
	return size.Add(image.Pt(2*listEdge, 2*listEdge))
}

func (l menuList) row(index int) image.Rectangle {
	inside := l.box.Inset(listEdge)
	rows := Flow{At: inside.Min, Width: inside.Dx()}
	for _, it := range l.items[:index] {
		rows.Take(it.height())
	}
	return rows.Take(l.items[index].height())
}

// itemAt gives the usable item at p, or -1.
func (l menuList) itemAt(p image.Point) int {
	for i, it := range l.items {
		if it.usable() && p.In(l.row(i)) {
			return i
		}
	}
	return -1
}

// openLists places the open lists, and gives the width that the window needs to have each submenu
// beside its parent. The path is cut back if the items have changed under it.
func (u *Context) openLists(m *MenuBar, window image.Point, title image.Rectangle, items []Item) (lists []menuList, widest int) {
	limit := math.MaxInt32
	if m.Cramped {
		limit = window.X
	}
	size := u.listSize(items)
	at := image.Pt(max(min(title.Min.X, window.X-size.X), 0), MenuBarHeight)
	widest = at.X + size.X
	for depth := 1; ; depth++ {
		at.Y = max(min(at.Y, window.Y-size.Y), MenuBarHeight)
		l := menuList{items: items, box: image.Rectangle{Min: at, Max: at.Add(size)}, limit: limit}
		lists = append(lists, l)
		if m.path[depth] >= len(items) {
			m.path[depth] = -1
		}
		index := m.path[depth]
		if depth+1 == len(m.path) || index < 0 || items[index].Submenu == nil {
			m.path = m.path[:depth+1]
			return lists, widest
		}
		items = items[index].Submenu
		size, at = u.listSize(items), image.Pt(l.box.Max.X-listEdge, l.row(index).Min.Y-listEdge)
		widest += size.X - listEdge
		switch {
		case l.hemmedIn(size.X):
			at = image.Pt(max(limit-size.X, 0), at.Y+itemHeight+listEdge)
		case at.X+size.X > limit:
			at.X = l.box.Min.X + listEdge - size.X
		}
	}
}

func (u *Context) drawList(l menuList, path []int, highlighted int) {
	u.Fill(l.box, u.Colors.Menu)
	u.edge(l.box, u.Colors.Shadow, u.Colors.Outline)
	u.edge(l.box.Inset(1), u.Colors.Light, u.Colors.Shadow)
	for i, it := range l.items {
		row, ink := l.row(i), u.Colors.Text
		switch {
		case it.Label == "":
			u.Groove(row)
			continue
		case it.Disabled:
			ink = u.Colors.DimText
			if i == highlighted {
				u.dotted(row, ink)
			}
		case i == highlighted:
			u.Fill(row, u.Colors.Highlight)
			ink = u.Colors.HighlightText
		}
		u.add(Widget{ID: fmt.Sprint("menu", path, i), Role: MenuRole, Label: Unadorned(it.Label), Box: row, Disabled: it.Disabled})
		mark, text := CutLeft(row, markWidth)
		if it.Check != unchecked {
			u.Icon(mark, [...]Icon{ticked: iconCheck, bulleted: iconBullet}[it.Check], ink)
		}
		u.mnemonic(text, it.Label, ink)
		if it.Submenu != nil {
			_, arrow := CutLeft(text, text.Dx()-arrowWidth)
			u.Icon(arrow, IconRight, ink)
		}
		text.Max.X -= 3
		u.Label(text, it.Keys, Right, ink)
	}
}

func (u *Context) mnemonicWidth(label string) int {
	before, after, _ := strings.Cut(label, "&")
	return u.Measure(before) + u.Measure(after)
}

// mnemonic draws a label with the letter after its "&" underlined.
func (u *Context) mnemonic(r image.Rectangle, label string, ink color.RGBA) {
	at := image.Pt(r.Min.X, r.Min.Y+(r.Dy()-render.LineHeight)/2)
	u.Clip(r.Inset(-1)).Mnemonic(at, label, ink)
}
