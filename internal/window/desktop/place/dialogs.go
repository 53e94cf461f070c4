package place

import (
	"image"
	"slices"
)

// Over gives the place of a dialog of some size in the middle of its owner. All are in window units.
func (p *Place) Over(owner image.Rectangle, size image.Point) image.Rectangle {
	return p.OnScreen(image.Rectangle{Max: size}.Add(owner.Min.Add(owner.Size().Sub(size).Div(2))))
}

// Beside gives the place of a dialog that should leave the window in sight, for which it may shrink to
// the least width. It goes left if it can, as a pane opens to the right and wants some width there.
func (p *Place) Beside(size image.Point, leastWidth, pane int) image.Rectangle {
	window, room, gap := p.Bounds(), p.room(), p.gap()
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

func (p *Place) hiddenBy(box image.Rectangle) (area int) {
	hidden := p.Bounds().Intersect(box).Size()
	return hidden.X * hidden.Y
}

// Clear gives the place of a dialog that hides least of the window: where it is, or else to one side.
func (p *Place) Clear(box image.Rectangle) image.Rectangle {
	window := p.Bounds().Inset(-p.gap())
	left, right := box.Add(image.Pt(window.Min.X-box.Max.X, 0)), box.Add(image.Pt(window.Max.X-box.Min.X, 0))
	return slices.MinFunc([]image.Rectangle{box, p.OnScreen(left), p.OnScreen(right)}, func(a, b image.Rectangle) int {
		return p.hiddenBy(a) - p.hiddenBy(b)
	})
}

// IsCoveredBy reports whether a dialog hides more of the window than its margin.
func (p *Place) IsCoveredBy(box image.Rectangle) bool { return 30*p.hiddenBy(box) > p.size.X*p.size.Y }

// gap leaves room for the borders of two windows.
func (p *Place) gap() int { return int(3 * borderRoom * p.Scale / p.density()) }
