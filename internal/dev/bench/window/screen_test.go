//go:build bench && linux

// Package window measures the built executable from outside, under Xvfb:
//
//	go test -tags bench -run '^$' -bench . ./internal/dev/bench/window
//
// Each benchmark makes its own fixed number of rounds, in which the programs take turns, and
// reports medians. A metric that ends in "-ratio" compares two of them.
package window

import (
	"bytes"
	"image"
	"testing"
	"time"

	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"

	"minesweeper/internal/dev/xvfb"
)

// screen is a display that tells each time that something is drawn on it.
type screen struct {
	*xvfb.Display
	b     *testing.B
	bus   *xvfb.Bus // the game sees it, as on any desktop
	drawn chan time.Time
}

func newScreen(b *testing.B, size image.Point) *screen {
	s := &screen{Display: xvfb.Start(b, size), b: b, drawn: make(chan time.Time, 1<<16)}
	s.bus = s.StartBus()
	s.Check(xtest.Init(s.Conn))
	s.Check(damage.Init(s.Conn))
	_, err := damage.QueryVersion(s.Conn, 1, 1).Reply()
	s.Check(err)
	id, err := damage.NewDamageId(s.Conn)
	s.Check(err)
	s.Check(damage.CreateChecked(s.Conn, id, xproto.Drawable(s.Root.ID), damage.ReportLevelRawRectangles).Check())
	go s.listen()
	return s
}

func (s *screen) listen() {
	const more = 0x80 // further rectangles of the same drawing follow
	for {
		event, err := s.Conn.WaitForEvent()
		if event == nil && err == nil {
			return
		}
		if e, ok := event.(damage.NotifyEvent); ok && e.Level&more == 0 {
			s.drawn <- time.Now()
		}
	}
}

// awaitQuiet waits until nothing has been drawn for a while.
func (s *screen) awaitQuiet(quiet time.Duration) {
	for limit := time.After(xvfb.Patience); ; {
		select {
		case <-s.drawn:
		case <-time.After(quiet):
			return
		case <-limit:
			s.b.Fatal("the screen never comes to rest")
		}
	}
}

// timeUntil gives the time from an action to the first drawing after which done holds.
func (s *screen) timeUntil(act func(), done func() bool) time.Duration {
	s.b.Helper()
	began, limit := time.Now(), time.After(xvfb.Patience)
	act()
	for {
		select {
		case at := <-s.drawn:
			if at.After(began) && done() {
				return s.latest(at).Sub(began)
			}
		case <-limit:
			s.b.Fatal("the picture that was waited for never came")
		}
	}
}

// latest gives the time of the newest drawing, which may be the one that was just looked at.
func (s *screen) latest(at time.Time) time.Time {
	for len(s.drawn) > 0 {
		at = <-s.drawn
	}
	return at
}

// around gives the pixels of a cell's size around a point of the screen.
func (s *screen) around(p image.Point) []byte {
	return s.Root.Part(image.Rect(-8, -8, 8, 8).Add(p)).Pix
}

// timeChange gives the time from an action until the pixels around a point change.
func (s *screen) timeChange(p image.Point, act func()) time.Duration {
	s.b.Helper()
	before := s.around(p)
	return s.timeUntil(act, func() bool { return !bytes.Equal(s.around(p), before) })
}

// timeRightPress flags the cell under a point, or takes its flag away.
func (s *screen) timeRightPress(p image.Point) time.Duration {
	s.b.Helper()
	s.point(p)
	s.awaitQuiet(20 * time.Millisecond)
	defer s.send(xproto.ButtonRelease, xproto.ButtonIndex3)
	return s.timeChange(p, func() { s.send(xproto.ButtonPress, xproto.ButtonIndex3) })
}

// timeRedraw tells a window that it has been uncovered, which makes it draw a whole frame.
func (s *screen) timeRedraw(w xvfb.Window) time.Duration {
	s.b.Helper()
	s.awaitQuiet(20 * time.Millisecond)
	size := w.Bounds().Size()
	expose := xproto.ExposeEvent{Window: w.ID, Width: uint16(size.X), Height: uint16(size.Y)}
	return s.timeUntil(func() {
		xproto.SendEvent(s.Conn, false, w.ID, xproto.EventMaskExposure, string(expose.Bytes()))
	}, func() bool { return true })
}

func (s *screen) point(p image.Point) {
	s.Check(xtest.FakeInputChecked(s.Conn, xproto.MotionNotify, 0, 0, s.Root.ID, int16(p.X), int16(p.Y), 0).Check())
}

// send presses or releases a button or a key.
func (s *screen) send(kind, which byte) { xtest.FakeInput(s.Conn, kind, which, 0, s.Root.ID, 0, 0, 0) }

func (s *screen) raise(w xvfb.Window) {
	s.Check(xproto.ConfigureWindowChecked(s.Conn, w.ID, xproto.ConfigWindowStackMode, []uint32{xproto.StackModeAbove}).Check())
	s.awaitQuiet(100 * time.Millisecond)
}
