package ui

import (
	"image"
	"slices"
	"strings"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/sys/access"
)

// MenuBarHeight is the height of the menu bar.
const MenuBarHeight = 20

// Check is the sign before a menu item.
type Check uint8

// The checks.
const (
	unchecked Check = iota
	ticked
	bulleted // the chosen one of a group
)

// Item is one line of a menu. The zero value is a separator.
type Item struct {
	Label    string // an "&" stands before the letter that picks it
	Keys     string
	Check    Check
	Disabled bool
	Command  command.Command
	Submenu  []Item
}

// Checked gives the item with a tick if on.
func (it Item) Checked(on bool) Item { return it.marked(ticked, on) }

// Chosen gives the item with a bullet if on.
func (it Item) Chosen(on bool) Item { return it.marked(bulleted, on) }

// Enabled gives the item greyed unless on.
func (it Item) Enabled(on bool) Item {
	it.Disabled = !on
	return it
}

func (it Item) marked(with Check, on bool) Item {
	if on {
		it.Check = with
	}
	return it
}

func (it Item) usable() bool { return it.Label != "" && !it.Disabled }

// MenuBar is the state of the menus.
type MenuBar struct {
	// path is the open menu's index, then the highlighted item in each open list, or -1.
	path    []int
	tops    [3]int      // the first item in sight of each open list, where the window is too low for it
	pointer image.Point // where it last was
	aiming  bool
	byAlt   bool // Alt has just opened the menus, so a letter still picks among the titles
}

// Aiming reports whether the pointer seems to be crossing other items on its way to a submenu.
// Another motion to the same place ends that.
func (m *MenuBar) Aiming() bool { return m.aiming && m.IsOpen() }

// Toggle is what Alt does alone: it opens the first menu, or closes the open one.
func (m *MenuBar) Toggle() {
	if m.IsOpen() {
		m.Close()
		return
	}
	m.open(0, 0)
	m.byAlt = true
}

// IsOpen reports whether a menu is open, and so takes every event.
func (m *MenuBar) IsOpen() bool { return len(m.path) > 0 }

// Close closes the menus.
func (m *MenuBar) Close() { m.path, m.byAlt = m.path[:0], false }

func (m *MenuBar) open(menu, item int) {
	m.path, m.byAlt = append(m.path[:0], menu, item), false
	clear(m.tops[:])
}

// MenuBar runs the menus, which stay inside a window of the given size. Titles are message IDs, and
// items gives the content of the open menu. It gives the command of an item that was picked.
func (u *Context) MenuBar(m *MenuBar, window image.Point, titles []string, items func(menu int) []Item) (picked command.Command) {
	open := u.titles(m, titles)
	if !m.IsOpen() {
		return nil
	}
	lists := u.openLists(m, window, u.titleBox(titles, m.path[0]), items(m.path[0]))
	for depth, l := range lists {
		u.drawList(l, m.path[depth+1])
		open = u.tellList(open, l, m.path[depth+1], depth+1 < len(lists))
	}
	switch last := len(lists) - 1; {
	case u.take(Key):
		m.byAlt = false
		picked = u.menuKey(m, lists[last].items, len(titles))
	case u.take(Motion), u.take(Press), u.take(Release):
		picked = u.menuPointer(m, lists)
	case u.take(Wheel):
		m.scroll(last, u.event.Lines)
	case u.take(Cancel):
		m.Close()
	}
	u.used = true
	return picked
}

// scroll moves a list by some items. It drops the highlight, which would hold the list back.
func (m *MenuBar) scroll(depth, by int) {
	m.tops[depth] += by
	m.path = append(m.path[:depth+1], -1)
}

func (u *Context) titleBox(titles []string, index int) (box image.Rectangle) {
	padding := 10
	if !strings.HasPrefix(u.Words.Text(titles[0]), "&") { // letters in brackets need the room
		padding = 6
	}
	for _, title := range titles[:index+1] {
		box = image.Rect(box.Max.X, 1, box.Max.X+u.mnemonicWidth(u.Words.Text(title))+padding, MenuBarHeight-1)
	}
	return box
}

// titles gives the node of the open one, in a pass that makes them.
func (u *Context) titles(m *MenuBar, titles []string) (open *access.Node) {
	for i, title := range titles {
		box, label := u.titleBox(titles, i), u.Words.Text(title)
		u.add(Widget{ID: title, Role: access.Menu, Box: box})
		isOpen := m.IsOpen() && m.path[0] == i
		if n := u.node(); n != nil {
			n.Name, n.Keys, n.State = Unadorned(label), "Alt+"+letterOf(label), access.Focusable|access.Expanded.If(isOpen)
			if isOpen {
				open, u.focused = n, n
			}
		}
		overOpen, overClosed := u.over(box) && isOpen, u.over(box) && !isOpen
		byLetter := (u.event.Stroke.Mods == input.Alt || m.byAlt) && Picks(u.event.Stroke, label)
		opensFirst := i == 0 && !m.IsOpen()
		switch {
		case overOpen && u.take(Press):
			m.Close()
		case overClosed && (u.take(Press) || m.IsOpen() && u.take(Motion)):
			m.open(i, -1)
		case byLetter && u.take(Key), opensFirst && u.Pressed("F10"):
			m.open(i, 0)
		}
		ink := u.Colors.Text
		if isOpen {
			u.Fill(box, u.Colors.Highlight)
			ink = u.Colors.HighlightText
		}
		box.Min.X += (box.Dx() - u.mnemonicWidth(label)) / 2
		u.mnemonic(box, label, ink)
	}
	return open
}

// letterOf gives a label's underlined letter, if it has one.
func letterOf(label string) string {
	_, after, _ := strings.Cut(label, "&")
	return strings.ToUpper(after[:min(len(after), 1)])
}

// Picks reports whether the stroke's key is the label's underlined letter.
func Picks(stroke input.Stroke, label string) bool {
	return len(stroke.Key) == 1 && strings.EqualFold(letterOf(label), stroke.Key)
}

// Unadorned gives a menu's label without its underlined letter and its dots, for use elsewhere.
func Unadorned(label string) string {
	label, _, _ = strings.Cut(label, "(&")
	return strings.TrimSuffix(strings.Replace(label, "&", "", 1), "…")
}

func (u *Context) menuKey(m *MenuBar, items []Item, menus int) (picked command.Command) {
	last := len(m.path) - 1
	at := m.path[last]
	key := u.event.Stroke.Key
	inSubmenu, onSubmenu := last > 1, at >= 0 && items[at].Submenu != nil
	confirms := at >= 0 && (key == "Enter" || key == "Space")
	switch {
	case key == "Up":
		m.path[last] = nextUsable(items, max(at, 0), -1)
	case key == "Down":
		m.path[last] = nextUsable(items, at, 1)
	case key == "Home", key == "PgUp":
		m.path[last] = nextUsable(items, -1, 1)
	case key == "End", key == "PgDn":
		m.path[last] = nextUsable(items, 0, -1)
	case (key == "Left" || key == "Esc") && inSubmenu:
		m.path = m.path[:last]
	case key == "Esc", key == "F10":
		m.Close()
	case key == "Left":
		m.open((m.path[0]+menus-1)%menus, 0)
	case confirms, key == "Right" && onSubmenu:
		return m.pick(items[at], 0)
	case key == "Right":
		m.open((m.path[0]+1)%menus, 0)
	default:
		if i := slices.IndexFunc(items, func(it Item) bool { return it.usable() && Picks(u.event.Stroke, it.Label) }); i >= 0 {
			m.path[last] = i
			return m.pick(items[i], 0)
		}
	}
	return nil
}

func nextUsable(items []Item, from, step int) int {
	for range items {
		from = (from + step + len(items)) % len(items)
		if items[from].usable() {
			return from
		}
	}
	return -1
}

// pick opens the highlighted item's submenu with the given highlight, or gives its command.
func (m *MenuBar) pick(it Item, highlight int) command.Command {
	switch {
	case !it.usable():
	case it.Submenu != nil:
		m.tops[len(m.path)-1] = 0
		m.path = append(m.path, highlight)
	default:
		m.Close()
		return it.Command
	}
	return nil
}
