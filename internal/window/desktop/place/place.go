// Package place knows where the window is among the screens. It asks the system nothing, so a move
// costs no round trip and meets no monitor that has just gone off.
package place

import (
	"image"
	"math"
	"slices"

	"minesweeper/internal/window/sizing"
)

// Room left for the window's border and title bar, in window units at a content scale of 1.
// Asking X11 for the real figures can stall a start for half a second.
const (
	borderRoom = 4
	titleRoom  = 32
)

// Screen is a monitor as it was last seen.
type Screen struct {
	Work  image.Rectangle // the part that windows may cover, in window units
	Scale float64
}

// Place is the screens, and the window among them.
type Place struct {
	// Scale is the window's own content scale. Taken from the screen under its middle, it would flip
	// to and fro as each new size moved the middle back.
	Scale float64

	points  bool // a window unit is a point, as on macOS, and not a pixel
	screens []Screen
	at      image.Point
	size    image.Point
	pushed  push
}

// push is a move that the window made to stay on the screen.
type push struct{ from, to image.Point }

// New gives the place of a window that is yet to open, at a remembered position if that is still
// on a screen. The first screen is the primary one, and there may be none, as on a remote desktop.
func New(screens []Screen, remembered *image.Point, points bool) (p *Place, restored bool) {
	p = &Place{points: points, screens: []Screen{{Work: image.Rect(0, 0, 1024, 768), Scale: 1}}}
	p.SetScreens(screens)
	p.at = p.screens[0].Work.Min
	restored = remembered != nil && p.screenAt(*remembered) >= 0
	if restored {
		p.at = *remembered
	}
	p.Scale = p.screen().Scale
	return p, restored
}

// SetScreens takes the screens as they are now. While all are off, the last ones stand.
func (p *Place) SetScreens(screens []Screen) {
	if len(screens) > 0 {
		p.screens = screens
	}
}

// Moved takes the window's position. Windows parks a minimised window far off every screen, which
// is no position to remember or to find a screen by.
func (p *Place) Moved(to image.Point, minimised bool) {
	if !minimised {
		p.at = to
	}
}

// Resized takes the window's size, in window units. Windows gives 0 for a minimised one.
func (p *Place) Resized(size image.Point) {
	if size.X > 0 && size.Y > 0 {
		p.size = size
	}
}

func (p *Place) screenAt(point image.Point) int {
	return slices.IndexFunc(p.screens, func(s Screen) bool { return point.In(s.Work) })
}

func (p *Place) screen() Screen {
	if i := p.screenAt(p.at.Add(p.size.Div(2))); i >= 0 {
		return p.screens[i]
	}
	return p.screens[max(p.screenAt(p.at), 0)]
}

// density gives the pixels in a window unit: 2 on a Retina screen.
func (p *Place) density() float64 {
	if p.points {
		return p.Scale
	}
	return 1
}

// Units gives the window units that hold so many pixels.
func (p *Place) Units(pixels image.Point) image.Point {
	return image.Pt(int(math.Ceil(float64(pixels.X)/p.density())), int(math.Ceil(float64(pixels.Y)/p.density())))
}

// Pixel gives the pixel at a point in window units.
func (p *Place) Pixel(x, y float64) image.Point {
	return image.Pt(int(math.Floor(x*p.density())), int(math.Floor(y*p.density())))
}

// Swiped gives the pixels that the fingers moved on a Mac's trackpad, of which GLFW reports a tenth
// in points (cocoa_window.m, scrollWheel).
func (p *Place) Swiped(reported float64) float64 { return 10 * reported * p.density() }

// room gives where the window's content may lie on its screen.
func (p *Place) room() image.Rectangle {
	chrome := p.Scale / p.density()
	room := p.screen().Work.Inset(int(borderRoom * chrome))
	room.Min.Y += int(titleRoom * chrome)
	return room
}

// Display gives what the app needs to know of the window's screen.
func (p *Place) Display() sizing.Display {
	room := p.room()
	return sizing.Display{Room: p.Pixel(float64(room.Dx()), float64(room.Dy())), ContentScale: p.Scale}
}

// Bounds gives where the window's content is.
func (p *Place) Bounds() image.Rectangle { return image.Rectangle{Min: p.at, Max: p.at.Add(p.size)} }

// Home gives where the window would be, had it not moved to stay on the screen.
func (p *Place) Home() image.Point {
	if p.at == p.pushed.to {
		return p.pushed.from
	}
	return p.at
}

// Fit gives where a window of so many pixels belongs: up and left of its home if it would pass the
// edge of its screen, and back when it shrinks again. It reports whether that is a move.
func (p *Place) Fit(pixels image.Point) (to image.Point, moves bool) {
	home, room := p.Home(), p.room()
	last := room.Max.Sub(p.Units(pixels))
	p.pushed = push{home, image.Pt(min(home.X, max(last.X, room.Min.X)), min(home.Y, max(last.Y, room.Min.Y)))}
	moves = p.pushed.to != p.at
	p.at = p.pushed.to
	return p.at, moves
}
