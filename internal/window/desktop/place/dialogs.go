package place

import "image"

// Over gives the place of a dialog of some size in the middle of its owner. All are in window units.
func (p *Place) Over(owner image.Rectangle, size image.Point) image.Rectangle {
	return p.OnScreen(image.Rectangle{Max: size}.Add(owner.Min.Add(owner.Size().Sub(size).Div(2))))
}

// Beside gives the place of a dialog that should leave the window in sight, for which it may shrink to
// the least width. It goes left if it can, as a pane opens to the right and wants some width there.
func (p *Place) Beside(size image.Point, leastWidth, pane int) image.Rectangle {
	window, room, gap := p.Bounds(), p.room(), int(3*borderRoom*p.Scale/p.density())
	left, right := window.Min.X-gap-room.Min.X, room.Max.X-window.Max.X-gap
	at := window.Min
	if left >= leastWidth || left > right {
		size.X = max(min(size.X, left), leastWidth)
		at.X -= gap + size.X
	} else {
		size.X = max(min(size.X, right-pane), leastWidth)
		at.X = window.Max.X + gap + pane
	}
	return p.OnScreen(image.Rectangle{Min: at, Max: at.Add(size)})
}

// OnScreen moves a dialog as little as brings it on the window's screen.
func (p *Place) OnScreen(box image.Rectangle) image.Rectangle {
	room := p.room()
	last := room.Max.Sub(box.Size())
	at := image.Pt(max(min(box.Min.X, last.X), room.Min.X), max(min(box.Min.Y, last.Y), room.Min.Y))
	return box.Add(at.Sub(box.Min))
}

// IsCoveredBy reports whether a dialog hides more than a quarter of the window.
func (p *Place) IsCoveredBy(box image.Rectangle) bool {
	hidden := p.Bounds().Intersect(box).Size()
	return 4*hidden.X*hidden.Y > p.size.X*p.size.Y
}
