//go:build cgo

package desktop

import (
	"github.com/ebitengine/purego/objc"
	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/render"
)

// showOwned shows a window above its owner.
func showOwned(w, owner *glfw.Window, _ bool, _ *render.Frame) {
	const above = 1 // NSWindowAbove
	w.Show()
	objc.ID(uintptr(owner.GetCocoaWindow())).Send(objc.RegisterName("addChildWindow:ordered:"), uintptr(w.GetCocoaWindow()), above)
}

// keepAbove leaves that to the system.
func keepAbove(*glfw.Window) {}
