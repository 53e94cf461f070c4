// Package sizing decides a window's scale and size. The window follows its content until the
// user resizes it; from then until the next change of level or scale, the content follows the window.
package sizing

import (
	"image"
	"math"
	"slices"
	"time"

	"minesweeper/internal/board"
	"minesweeper/internal/settings"
)

// patience is how long a window system gets to grant a size. Tiling ones never do.
const patience = 300 * time.Millisecond

// Display is the screen that the window is on.
type Display struct {
	Room         image.Point // the most device pixels that the window's content can have
	ContentScale float64
}

// Request is what the window should be, in device pixels.
type Request struct {
	Size, Least image.Point
	Granted     bool // it has that size already, or cannot be given another
}

// Sizer keeps track of one window.
type Sizer struct {
	Display   Display
	Maximised bool

	actual  image.Point
	user    *image.Point // the size that the user gave it
	natural image.Point  // the size that it has when it follows its content

	wanted   image.Point
	wantedAt time.Duration
	pending  []image.Point // sizes asked for and not yet seen
}

// Actual gives the size of the window's content.
func (s *Sizer) Actual() image.Point { return s.actual }

// Resized takes the window's new size. Any size that was not asked for is the user's.
func (s *Sizer) Resized(size image.Point) {
	if size == s.actual {
		return
	}
	s.actual = size
	// A size in points can only come near one in pixels.
	near := func(asked image.Point) bool { return size.Sub(asked).In(image.Rect(0, 0, 3, 3)) }
	switch i := slices.IndexFunc(s.pending, near); {
	case i >= 0:
		s.pending = s.pending[i+1:]
	case near(s.natural):
		s.user = nil
	default:
		s.user = &size
	}
}

// FollowContent forgets the size that the user gave the window, unless it is maximised.
func (s *Sizer) FollowContent() {
	if !s.Maximised {
		s.user = nil
	}
}

// LargestScale gives the largest scale at which the menus still fit the screen.
func (s *Sizer) LargestScale() int {
	return largest(settings.MaxScale, func(int) image.Point { return image.Pt(168, 231) }, s.Display.Room)
}

// largest gives the largest scale up to most at which something fits, or else 1.
func largest(most int, size func(scale int) image.Point, room image.Point) int {
	for most > 1 && !fits(size(most).Mul(most), room) {
		most--
	}
	return max(most, 1)
}

func fits(size, room image.Point) bool { return size.X <= room.X && size.Y <= room.Y }

// Scale gives the scale for a setting, where 0 is automatic. natural gives the size, in units of
// a scale, that shows the whole board.
func (s *Sizer) Scale(setting int, natural func(scale int) image.Point) int {
	most := s.LargestScale()
	if setting > 0 {
		return min(setting, most)
	}
	scale := largest(min(int(math.Round(2*s.Display.ContentScale)), most), natural, s.Display.Room)
	if !fits(natural(scale).Mul(scale), s.Display.Room) { // it scrolls anyway, so keep the text readable
		scale = min(max(int(math.Round(s.Display.ContentScale)), 1), most)
	}
	if s.user != nil { // a window made larger gets larger cells
		scale = max(scale, largest(most, natural, *s.user))
	}
	return scale
}

// DialogScale lowers a scale until a dialog fits the screen.
func (s *Sizer) DialogScale(scale int, need func(scale int) image.Point) int {
	if s.Maximised {
		return largest(scale, need, s.actual)
	}
	return largest(scale, need, s.Display.Room)
}

// Base gives the size for the game itself, given the one that suits its content.
func (s *Sizer) Base(natural image.Point) image.Point {
	if s.natural = natural; s.user != nil {
		return *s.user
	}
	return natural
}

// Want notes the size that the window should have.
func (s *Sizer) Want(size image.Point, now time.Duration) {
	if size == s.wanted {
		return
	}
	s.wanted, s.wantedAt = size, now
	if size != s.actual || len(s.pending) > 0 {
		s.pending = append(s.pending[max(len(s.pending)-15, 0):], size)
	}
}

// Request gives what to ask of the window system at a scale.
func (s *Sizer) Request(scale int) Request {
	return Request{
		Size: s.wanted, Least: board.Smallest().Mul(scale),
		Granted: s.Maximised || s.wanted == s.actual && len(s.pending) == 0,
	}
}

// Deadline gives when a size that has not come counts as refused.
func (s *Sizer) Deadline() (time.Duration, bool) { return s.wantedAt + patience, s.wanted != s.actual }

// Refused reports whether the game must make do with the size that the window has.
func (s *Sizer) Refused(now time.Duration) bool {
	deadline, waiting := s.Deadline()
	return waiting && s.actual != image.Point{} && (s.Maximised || now >= deadline)
}
