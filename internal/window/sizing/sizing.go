// Package sizing decides the size of a window, its cells and its text, in device pixels. The window follows its
// content until the user resizes it; from then until the next change of level or of size, the
// content follows the window.
package sizing

import (
	"image"
	"slices"
	"time"

	"minesweeper/internal/view/scene"
)

// patience is how long a window system gets to grant a size. Tiling ones never do.
const patience = 300 * time.Millisecond

// Display is the screen that the window is on.
type Display struct {
	Room         image.Point // the most that the window's content can measure
	ContentScale float64
}

// Request is what the window should be.
type Request struct {
	Size, Least image.Point
	Granted     bool // it has that size already, or cannot be given another
}

// Sizer keeps track of one window.
type Sizer struct {
	Display Display

	actual    image.Point
	user      *shape      // that the user gave the window
	shape     shape       // that it was last laid out for
	imposed   bool        // the window system has refused another size
	natural   image.Point // the size that it has when it follows its content
	maximised bool
	refit     bool // it is to follow its content once it is no longer maximised

	wanted   image.Point
	left     image.Point // the size that it had when that was asked for
	wantedAt time.Duration
	pending  []image.Point // sizes asked for and not yet seen
}

// shape is the size of a window, and the stage that the board has to itself within it.
type shape struct {
	size, stage image.Point
	hasPane     bool
}

// resized gives all of a change of size to the stage.
func (s shape) resized(size image.Point) *shape {
	return &shape{size, s.stage.Add(size.Sub(s.size)), s.hasPane}
}

// Actual gives the size of the window's content.
func (s *Sizer) Actual() image.Point { return s.actual }

// Resized takes the window's new size. One that was not asked for is the user's, unless a request
// is under way: a window manager may pass through other sizes to grant it, and Wine grants it at
// once and then tells of the old size once more.
func (s *Sizer) Resized(size image.Point, now time.Duration) {
	if size == s.actual {
		return
	}
	s.actual = size
	// A size in points can only come near one in pixels.
	near := func(asked image.Point) bool { return size.Sub(asked).In(image.Rect(0, 0, 3, 3)) }
	switch i := slices.IndexFunc(s.pending, near); {
	case i >= 0:
		s.pending = s.pending[i+1:]
	case len(s.pending) > 0 && now < s.wantedAt+patience:
	case size == s.left && now < s.wantedAt+patience:
		s.pending = []image.Point{s.wanted}
	case near(s.natural):
		s.user, s.pending = nil, nil
	default:
		s.user, s.pending = s.shape.resized(size), nil
	}
}

// Maximised reports whether the window fills its screen.
func (s *Sizer) Maximised() bool { return s.maximised }

// SetMaximised takes whether the window fills its screen.
func (s *Sizer) SetMaximised(maximised bool) {
	s.maximised = maximised
	if !maximised && s.refit {
		s.FollowContent()
	}
}

// FollowContent forgets the size that the user gave the window.
func (s *Sizer) FollowContent() {
	s.refit = s.maximised
	if !s.maximised {
		s.user = nil
	}
}

// given gives the size that the content has to follow, if there is one.
func (s *Sizer) given() (image.Point, bool) {
	switch {
	case s.maximised || s.imposed:
		return s.actual, true
	case s.user != nil:
		return s.user.stage, true
	}
	return image.Point{}, false
}

// Impose takes whether the content must make do with the size that the window has.
func (s *Sizer) Impose(imposed bool) { s.imposed = imposed }

// Base gives the size for the game itself, and the stage within it, which the board fills.
func (s *Sizer) Base(content *scene.Scene) (size, stage image.Point) {
	room, hasPane := s.Display.Room, content.Strip.Pane != nil
	switch {
	case s.maximised:
		return s.actual, s.actual
	case s.imposed:
		size, stage = s.actual, s.actual
	case s.user == nil:
		stage = content.Stage(room)
		size = content.Window(stage, room)
		s.natural = size
	case s.user.hasPane && hasPane:
		size, stage = s.user.size, s.user.stage
	default:
		stage = s.user.stage
		if s.user.hasPane { // it has closed, and takes its room with it
			least := content.Text.Point(Usable())
			stage = image.Pt(max(stage.X, least.X), max(stage.Y, least.Y))
			s.user = &shape{size: stage, stage: stage}
		}
		size = content.Window(stage, room)
	}
	s.shape = shape{size, stage, hasPane}
	return size, stage
}

// Want notes the size that the window should have.
func (s *Sizer) Want(size image.Point, now time.Duration) {
	if s.maximised {
		size, s.pending = s.actual, nil
	}
	if size == s.wanted {
		return
	}
	s.wanted, s.left, s.wantedAt = size, s.actual, now
	if size != s.actual || len(s.pending) > 0 {
		s.pending = append(s.pending[max(len(s.pending)-15, 0):], size)
	}
}

// Request gives what to ask of the window system. The user may not shrink the window below least.
func (s *Sizer) Request(least image.Point) Request {
	return Request{
		Size: s.wanted, Least: image.Pt(min(least.X, s.wanted.X), min(least.Y, s.wanted.Y)),
		Granted: s.wanted == s.actual && len(s.pending) == 0,
	}
}

// Deadline gives when a size that has not come counts as refused.
func (s *Sizer) Deadline() (time.Duration, bool) { return s.wantedAt + patience, s.wanted != s.actual }

// Refused reports whether the game must make do with the size that the window has.
func (s *Sizer) Refused(now time.Duration) bool {
	deadline, waiting := s.Deadline()
	return waiting && s.actual != image.Point{} && now >= deadline
}
