//go:build linux

package xvfb

import (
	"fmt"
	"image"
	"math"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Window is a window of a display.
type Window struct {
	ID      xproto.Window
	display *Display
}

// Window gives the window with an id.
func (d *Display) Window(id xproto.Window) Window { return Window{ID: id, display: d} }

// WindowOf waits until a process shows a window.
func (d *Display) WindowOf(p *Process) (w Window) {
	d.tb.Helper()
	Await(d.tb, func() error {
		select {
		case <-p.ended:
			d.tb.Fatalf("%s ended with no window", p.cmd)
		default:
		}
		if w = d.Root.find(p.ID()); w.ID == 0 {
			return fmt.Errorf("%s shows no window", p.cmd)
		}
		return nil
	})
	return w
}

// find looks below the top level too, as a window manager puts each window in a frame.
func (w Window) find(pid int) Window {
	if !w.Shown() {
		return Window{}
	}
	if owner := w.Property("_NET_WM_PID"); len(owner) == 4 && int(xgb.Get32(owner)) == pid {
		return w
	}
	if tree, err := xproto.QueryTree(w.display.Conn, w.ID).Reply(); err == nil {
		for _, child := range tree.Children {
			if found := w.display.Window(child).find(pid); found.ID != 0 {
				return found
			}
		}
	}
	return Window{}
}

// Shown reports whether the window is on the screen.
func (w Window) Shown() bool {
	reply, err := xproto.GetWindowAttributes(w.display.Conn, w.ID).Reply()
	return err == nil && reply.MapState == xproto.MapStateViewable
}

// Property gives the bytes of a property, or none if it or the window is missing.
func (w Window) Property(name string) []byte {
	d := w.display
	reply, err := xproto.GetProperty(d.Conn, false, w.ID, d.Atom(name), xproto.GetPropertyTypeAny, 0, 1<<16).Reply()
	if err != nil {
		return nil
	}
	return reply.Value
}

// Bounds gives where the window's content is on the screen.
func (w Window) Bounds() image.Rectangle {
	d := w.display
	d.tb.Helper()
	size, err := xproto.GetGeometry(d.Conn, xproto.Drawable(w.ID)).Reply()
	d.Check(err)
	at, err := xproto.TranslateCoordinates(d.Conn, w.ID, d.Root.ID, 0, 0).Reply()
	d.Check(err)
	return image.Rect(0, 0, int(size.Width), int(size.Height)).Add(image.Pt(int(at.DstX), int(at.DstY)))
}

// Picture gives all that the window shows.
func (w Window) Picture() *image.RGBA { return w.Part(image.Rectangle{Max: w.Bounds().Size()}) }

// Part gives a rectangle of the window. It is blank if the server cannot give it, as when the
// window has just shrunk.
func (w Window) Part(r image.Rectangle) *image.RGBA {
	picture := image.NewRGBA(r)
	reply, err := xproto.GetImage(w.display.Conn, xproto.ImageFormatZPixmap, xproto.Drawable(w.ID),
		int16(r.Min.X), int16(r.Min.Y), uint16(r.Dx()), uint16(r.Dy()), math.MaxUint32).Reply()
	if err == nil {
		for i, from, to := 0, reply.Data, picture.Pix; i < len(to); i += 4 {
			to[i], to[i+1], to[i+2], to[i+3] = from[i+2], from[i+1], from[i], 255
		}
	}
	return picture
}
