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
func (d *desk) followScreens() {
	if d.screensStale {
		d.screensStale = false
		d.place.SetScreens(screens())
		d.app.SetDisplay(d.place.Display())
	}
}

// placed takes the window's new position. The pointer is now over another part of it, and X11
// and macOS send no motion to say so.
func (d *desk) placed(x, y int) {
	minimised := d.game.GetAttrib(glfw.Iconified) == glfw.True // Windows says so only after the move
	d.place.Moved(image.Pt(x, y), minimised)
	if !minimised {
		d.app.SetDisplay(d.place.Display())
		d.game.findPointer()
	}
}

func (d *desk) scaled(scale, _ float32) {
	if scale > 0 && d.game.GetAttrib(glfw.Iconified) != glfw.True {
		d.place.Scale, d.screensStale = float64(scale), true
		d.app.SetDisplay(d.place.Display())
	}
}
