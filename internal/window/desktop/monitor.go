//go:build cgo

package desktop

import (
	"image"
	"math"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/internal/window/sizing"
)

// Room left for the window's border and title bar, in window units at a content scale of 1.
// Asking X11 for the real figures can stall a start for half a second.
const (
	borderRoom = 4
	titleRoom  = 32
)

// workArea gives the part of a monitor that a window's content may cover. A monitor may be nil,
// as on a remote desktop that lists none.
func workArea(m *glfw.Monitor) image.Rectangle {
	if m == nil {
		return image.Rect(0, 0, 1024, 768)
	}
	x, y, width, height := m.GetWorkarea()
	return image.Rect(x, y, x+width, y+height)
}

func contentScale(m *glfw.Monitor) float64 {
	if m == nil {
		return 1
	}
	scale, _ := m.GetContentScale()
	return float64(scale)
}

// densityOf gives the pixels in a window unit, which is a point on macOS and a pixel elsewhere.
func densityOf(m *glfw.Monitor) float64 {
	if runtime.GOOS == "darwin" {
		return contentScale(m)
	}
	return 1
}

func (w *window) toUnits(pixels image.Point) image.Point {
	return image.Pt(int(math.Ceil(float64(pixels.X)/w.density)), int(math.Ceil(float64(pixels.Y)/w.density)))
}

func (w *window) toPixels(x, y float64) image.Point {
	return image.Pt(int(math.Floor(x*w.density)), int(math.Floor(y*w.density)))
}

// room gives where the window's content may lie on a monitor.
func (w *window) room(m *glfw.Monitor) image.Rectangle {
	chrome := contentScale(m) / w.density
	room := workArea(m).Inset(int(borderRoom * chrome))
	room.Min.Y += int(titleRoom * chrome)
	return room
}

func (w *window) displayOf(m *glfw.Monitor) sizing.Display {
	room := w.room(m)
	d := sizing.Display{Room: w.toPixels(float64(room.Dx()), float64(room.Dy())), ContentScale: contentScale(m)}
	if w.Window != nil {
		d.Below = w.toPixels(0, float64(room.Max.Y-w.position().Y)).Y
	}
	return d
}

func monitorAt(p image.Point) *glfw.Monitor {
	for _, m := range glfw.GetMonitors() {
		if p.In(workArea(m)) {
			return m
		}
	}
	return nil
}

// restoredPosition gives the remembered position if it is still on a screen, and its monitor.
func restoredPosition(at *image.Point) (*image.Point, *glfw.Monitor) {
	if at != nil {
		if m := monitorAt(*at); m != nil {
			return at, m
		}
	}
	return nil, glfw.GetPrimaryMonitor()
}

func (w *window) position() image.Point { return image.Pt(w.GetPos()) }

func (w *window) monitor() *glfw.Monitor {
	at := w.position()
	for _, p := range []image.Point{at.Add(image.Pt(w.GetSize()).Div(2)), at} {
		if m := monitorAt(p); m != nil {
			return m
		}
	}
	return glfw.GetPrimaryMonitor()
}

// followMonitor tells the app about the screen that the window is on now.
func (w *window) followMonitor() {
	m := w.monitor()
	w.density = densityOf(m)
	w.app.SetDisplay(w.displayOf(m))
}

// push is a move that the window made to stay on the screen.
type push struct{ from, to image.Point }

// home gives where the window would be, had it not moved to stay on the screen.
func (w *window) home() image.Point {
	at := w.position()
	if at == w.pushed.to {
		return w.pushed.from
	}
	return at
}

// keepOnScreen moves the window up and left if it has grown past the edge of its monitor, and
// back when it shrinks again.
func (w *window) keepOnScreen(m *glfw.Monitor, home image.Point) {
	room := w.room(m)
	last := room.Max.Sub(w.toUnits(w.asked.Size))
	w.pushed = push{home, image.Pt(min(home.X, max(last.X, room.Min.X)), min(home.Y, max(last.Y, room.Min.Y)))}
	if w.pushed.to != w.position() {
		w.SetPos(w.pushed.to.X, w.pushed.to.Y)
	}
}

// setIcon does nothing on macOS, where the icon belongs to the application bundle.
func (w *window) setIcon(sizes []image.Image) {
	if runtime.GOOS != "darwin" {
		w.SetIcon(sizes)
	}
}
