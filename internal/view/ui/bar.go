package ui

import (
	"image"
)

// Bar is one step of a chart that runs down a list. Its ends are shares of its column, and a line
// leads from where it ends to where the next one starts.
type Bar struct {
	From, To float64
	Ink      Ink
}

// bar has only a tint under it in a selected row, whose own colour would hide some inks.
func (u *Context) bar(box image.Rectangle, b Bar, selected, isFirst, isLast bool) {
	const margin = 3
	if selected {
		u.Fill(box, Blend(u.Colors.Field, u.Colors.Shadow, 0.25))
	}
	x := func(share float64) int { return box.Min.X + margin + int(share*float64(box.Dx()-2*margin-1)+0.5) }
	top, bottom := box.Min.Y+box.Dy()/5, box.Max.Y-box.Dy()/5
	u.Fill(image.Rect(min(x(b.From), x(b.To)), top, max(x(b.From), x(b.To))+1, bottom), u.ink(b.Ink))
	if !isFirst {
		u.Line(image.Rect(x(b.From), box.Min.Y, x(b.From)+1, top), u.ink(FaintInk))
	}
	if !isLast {
		u.Line(image.Rect(x(b.To), bottom, x(b.To)+1, box.Max.Y), u.ink(FaintInk))
	}
}
