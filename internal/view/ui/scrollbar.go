package ui

import (
	"image"

	"minesweeper/internal/sys/access"
)

// ScrollBarSize is the thickness of a scroll bar.
const ScrollBarSize = 16

type scrollPart uint8

const (
	noPart scrollPart = iota
	lineBack
	lineForward
	pageBack
	pageForward
	thumb
)

// Scroll is a view of Page units, Offset into Total. An arrow moves it by Line.
type Scroll struct {
	Offset, Page, Total, Line int
	Vertical                  bool
}

// along gives a point's coordinate in the bar's direction.
func (s Scroll) along(p image.Point) int {
	if s.Vertical {
		return p.Y
	}
	return p.X
}

// slice gives the part of the bar between two such coordinates.
func (s Scroll) slice(bar image.Rectangle, from, to int) image.Rectangle {
	if s.Vertical {
		bar.Min.Y, bar.Max.Y = from, to
	} else {
		bar.Min.X, bar.Max.X = from, to
	}
	return bar
}

// ScrollBar runs a scroll bar, and gives the new offset.
func (u *Context) ScrollBar(id string, bar image.Rectangle, s Scroll) int {
	arrow := min(ScrollBarSize, s.along(bar.Size())/2)
	start, end := s.along(bar.Min)+arrow, s.along(bar.Max)-arrow
	hidden := max(s.Total-s.Page, 0)
	length := min(max((end-start)*s.Page/max(s.Total, 1), 8), end-start)
	travel := end - start - length
	at := start + travel*s.Offset/max(hidden, 1)
	parts := [...]image.Rectangle{
		lineBack: s.slice(bar, start-arrow, start), lineForward: s.slice(bar, end, end+arrow),
		pageBack: s.slice(bar, start, at), pageForward: s.slice(bar, at+length, end),
		thumb: s.slice(bar, at, at+length),
	}

	pressed, _ := u.control(Widget{ID: id, Role: access.ScrollBar, Label: u.Words.Text("widget.scroll_bar"), Box: bar})
	for part, r := range parts {
		if pressed && u.over(r) {
			u.part, u.grip = scrollPart(part), s.along(u.Pointer())-at
		}
	}
	held := noPart
	if u.active == id && (u.part == thumb || u.over(parts[u.part])) {
		held = u.part
	}
	switch {
	case held == thumb && travel > 0 && u.take(Motion):
		s.Offset = (s.along(u.Pointer()) - u.grip - start) * hidden / travel
	case held != noPart && (pressed || u.take(Repeat)):
		s.Offset += [...]int{lineBack: -s.Line, lineForward: s.Line, pageBack: -s.Page, pageForward: s.Page, thumb: 0}[held]
	}

	u.Fill(s.slice(bar, start, end), Blend(u.Colors.Surface, u.Colors.Light, 0.5))
	icons := [...]Icon{lineBack: IconLeft, lineForward: IconRight}
	if s.Vertical {
		icons = [...]Icon{lineBack: IconUp, lineForward: IconDown}
	}
	for part := lineBack; part <= lineForward; part++ {
		u.Icon(u.buttonFace(parts[part], held == part, u.Colors.Surface), icons[part], u.Colors.Text)
	}
	if hidden > 0 {
		u.buttonFace(parts[thumb], false, u.Colors.Surface)
	}
	return min(max(s.Offset, 0), hidden)
}
