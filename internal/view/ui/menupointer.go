package ui

import (
	"cmp"
	"image"
	"slices"

	"minesweeper/internal/command"
)

func (u *Context) menuPointer(m *MenuBar, lists []menuList) (picked command.Command) {
	from := m.pointer
	m.pointer, m.aiming = u.Pointer(), false
	for depth, l := range slices.Backward(lists) {
		if !u.over(l.box) {
			continue
		}
		if inside := l.inside(); l.scrolls && u.event.Kind == Press && !u.over(inside) {
			m.scroll(depth, cmp.Compare(u.Pointer().Y, inside.Min.Y)*max(inside.Dy()/itemHeight/2, 1))
			return nil
		}
		at := l.itemAt(u.Pointer())
		if u.event.Kind == Motion && depth+1 < len(lists) {
			submenu, onItsItem := lists[depth+1].box, at == m.path[depth+1]
			m.aiming = !onItsItem && headsFor(from, m.pointer, submenu)
			if onItsItem || m.aiming || l.hiddenBy(submenu.Dx()) {
				return nil
			}
		}
		m.path = append(m.path[:depth+1], at)
		if at < 0 {
			return nil
		}
		// A submenu that might hide its parent waits for a click.
		if it := l.items[at]; u.event.Kind == Release || it.Submenu != nil && !l.hiddenBy(u.listSize(it.Submenu).X) {
			return m.pick(it, -1)
		}
		return nil
	}
	if u.event.Kind == Press {
		m.Close()
	}
	return nil
}

// headsFor reports whether a step of the pointer, carried on, would meet the near side of a box.
func headsFor(from, to image.Point, box image.Rectangle) bool {
	step, away := to.Sub(from), box.Min.X-to.X
	if to.X >= box.Max.X {
		away = box.Max.X - to.X
	}
	if step.X*away <= 0 {
		return false
	}
	y := to.Y + step.Y*away/step.X
	return y >= box.Min.Y-itemHeight && y < box.Max.Y+itemHeight
}
