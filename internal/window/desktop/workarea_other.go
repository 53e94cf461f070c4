//go:build cgo && !linux

package desktop

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// workArea gives the part of a monitor that windows may cover.
func workArea(m *glfw.Monitor) image.Rectangle {
	x, y, width, height := m.GetWorkarea()
	return image.Rect(x, y, x+width, y+height)
}
