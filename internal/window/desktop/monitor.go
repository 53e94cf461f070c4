//go:build cgo

package desktop

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/internal/window/desktop/place"
)

// screens asks about the monitors that are on.
func screens() (all []place.Screen) {
	for _, m := range glfw.GetMonitors() {
		if work := workArea(m); !work.Empty() {
			scale, _ := m.GetContentScale()
			all = append(all, place.Screen{Work: work, Scale: float64(scale)})
		}
	}
	return all
}

// followScreens asks about the monitors again if they may have changed.
func (w *window) followScreens() {
	if w.screensStale {
		w.screensStale = false
		w.place.SetScreens(screens())
		w.app.SetDisplay(w.place.Display())
	}
}

// placed takes the window's new position. The pointer is now over another part of it, and X11
// and macOS send no motion to say so.
func (w *window) placed(x, y int) {
	minimised := w.GetAttrib(glfw.Iconified) == glfw.True // Windows says so only after the move
	w.place.Moved(image.Pt(x, y), minimised)
	if !minimised {
		w.app.SetDisplay(w.place.Display())
		w.findPointer()
	}
}

func (w *window) scaled(scale, _ float32) {
	if scale > 0 && w.GetAttrib(glfw.Iconified) != glfw.True {
		w.place.Scale, w.screensStale = float64(scale), true
		w.app.SetDisplay(w.place.Display())
	}
}
