package ui

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"minesweeper/internal/sys/access"
	"minesweeper/render"
)

const (
	itemHeight      = 16
	separatorHeight = 5
	listEdge        = 2
	markWidth       = 16
	arrowWidth      = 10
	scrollerHeight  = 9
	// leastUncovered is how much of a list a submenu must leave in sight to open with no click.
	leastUncovered = 70
)

// menuList is an open menu or submenu.
type menuList struct {
	items   []Item
	box     image.Rectangle
	window  image.Point
	scrolls bool // the window is too low for it
	top     int  // the first item in sight
}

// submenuAt gives the left edge of a submenu: beside the list, or else as far right as it can be.
func (l menuList) submenuAt(width int) int {
	right, left := l.box.Max.X-listEdge, l.box.Min.X+listEdge-width
	if right+width > l.window.X && left >= 0 {
		return left
	}
	return max(min(right, l.window.X-width), 0)
}

// hiddenBy reports whether a submenu of some width leaves too little of the list to point at.
func (l menuList) hiddenBy(width int) bool {
	at := l.submenuAt(width)
	return at+width > l.box.Min.X+listEdge && at < l.box.Min.X+min(leastUncovered, l.box.Dx()-listEdge)
}

// inside gives the room for the items.
func (l menuList) inside() image.Rectangle {
	inside := l.box.Inset(listEdge)
	if l.scrolls {
		inside.Min.Y, inside.Max.Y = inside.Min.Y+scrollerHeight, inside.Max.Y-scrollerHeight
	}
	return inside
}

func (l menuList) shows(index int) bool { return index >= l.top && l.row(index).In(l.inside()) }

// scrollTo starts the list as near to an item as keeps it full, and the highlighted one in sight.
func (l *menuList) scrollTo(top, highlighted int) {
	if highlighted >= 0 {
		top = min(top, highlighted)
	}
	for l.top = 0; l.top < top && !l.shows(len(l.items)-1) || l.top < highlighted && !l.shows(highlighted); {
		l.top++
	}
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
			width += u.Measure(it.Keys) + 16
		}
		size = image.Pt(max(size.X, markWidth+width), size.Y+it.height())
	}
	return size.Add(image.Pt(2*listEdge, 2*listEdge))
}

func (l menuList) row(index int) image.Rectangle {
	rows := Within(l.inside())
	for _, it := range l.items[min(l.top, index):index] {
		rows.Take(it.height())
	}
	return rows.Take(l.items[index].height())
}

// itemAt gives the usable item at p, or -1.
func (l menuList) itemAt(p image.Point) int {
	for i, it := range l.items {
		if it.usable() && l.shows(i) && p.In(l.row(i)) {
			return i
		}
	}
	return -1
}

// openLists places the open lists. The path is cut back if the items have changed under it.
func (u *Context) openLists(m *MenuBar, window image.Point, title image.Rectangle, items []Item) (lists []menuList) {
	size := u.listSize(items)
	at := image.Pt(max(min(title.Min.X, window.X-size.X), 0), MenuBarHeight)
	for depth := 1; ; depth++ {
		at.Y = max(min(at.Y, window.Y-size.Y), MenuBarHeight)
		whole := image.Rectangle{Min: at, Max: at.Add(size)}
		l := menuList{items: items, box: whole.Intersect(image.Rectangle{Max: window}), window: window, scrolls: whole.Max.Y > window.Y}
		if m.path[depth] >= len(items) {
			m.path[depth] = -1
		}
		index := m.path[depth]
		l.scrollTo(m.tops[depth-1], index)
		lists, m.tops[depth-1] = append(lists, l), l.top
		if depth+1 == len(m.path) || index < 0 || items[index].Submenu == nil {
			m.path = m.path[:depth+1]
			return lists
		}
		items = items[index].Submenu
		size = u.listSize(items)
		at = image.Pt(l.submenuAt(size.X), l.row(index).Min.Y-listEdge)
		if l.hiddenBy(size.X) { // its own item stays in sight
			at.Y += itemHeight + listEdge
		}
	}
}

func (u *Context) drawList(l menuList, highlighted int) {
	u.Fill(l.box, u.Colors.Surface)
	u.pen(l.box).edge(u.Colors.Shadow, u.Colors.Outline).edge(u.Colors.Light, u.Colors.Shadow)
	if l.scrolls {
		u.drawScrollers(l)
	}
	for i, it := range l.items {
		row, ink := l.row(i), u.Colors.Text
		switch {
		case !l.shows(i):
			continue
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
		if u.mnemonicWidth(it.Label)+u.Measure(it.Keys)+Gap <= text.Dx() { // a narrow window leaves them out
			u.Label(text, it.Keys, Right, ink)
		}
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

// drawScrollers draws the arrows that bring the other items into sight.
func (u *Context) drawScrollers(l menuList) {
	ink := map[bool]color.RGBA{false: u.Colors.Text, true: u.Colors.DimText}
	up, _ := CutTop(l.box.Inset(listEdge), scrollerHeight)
	u.Icon(up, IconUp, ink[l.top == 0])
	u.Icon(up.Add(image.Pt(0, l.inside().Dy()+scrollerHeight)), IconDown, ink[l.shows(len(l.items)-1)])
}

// tellList gives a menu's node its items, and gives that of the highlighted one.
func (u *Context) tellList(menu *access.Node, l menuList, highlighted int, opensAnother bool) (chosen *access.Node) {
	if menu == nil {
		return nil
	}
	count := len(slices.DeleteFunc(slices.Clone(l.items), func(it Item) bool { return it.Label == "" }))
	for i, it := range l.items {
		if it.Label == "" {
			continue
		}
		n := access.Node{Role: access.MenuItem, Name: Unadorned(it.Label), Keys: it.Keys, Box: l.row(i)}
		n.State = access.Disabled.If(it.Disabled) | access.Hidden.If(!l.shows(i)) | (access.Checkable | access.Checked).If(it.Check != unchecked)
		if it.Submenu != nil {
			n.Role, n.State = access.Menu, n.State|access.Expanded.If(opensAnother && i == highlighted)
		}
		if part := u.addPart(menu, n, len(menu.Children), count, i == highlighted); i == highlighted {
			chosen = part
		}
	}
	return chosen
}
