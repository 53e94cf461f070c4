//go:build cgo

package desktop

import (
	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/windows"

	"minesweeper/render"
)

// showOwned shows a window above its owner, in the style of the system's own dialogs. Under Wine a
// window manager gives the focus only to those.
func showOwned(w, owner *glfw.Window, _ bool, _ *render.Frame) {
	const (
		ownerField, styleField, extendedField = -8, -16, -20 // GWLP_HWNDPARENT, GWL_STYLE, GWL_EXSTYLE
		popUp, minimiseBox, inTaskBar         = 0x80000000, 0x20000, 0x40000
	)
	user, handle := windows.NewLazySystemDLL("user32.dll"), handleOf(w)
	change := func(field int, off, on uintptr) { // neither call fails on a window of our own
		value, _, _ := user.NewProc("GetWindowLongPtrW").Call(handle, uintptr(field))
		_, _, _ = user.NewProc("SetWindowLongPtrW").Call(handle, uintptr(field), value&^off|on)
	}
	change(ownerField, 0, handleOf(owner))
	change(styleField, minimiseBox, popUp)
	change(extendedField, inTaskBar, 0)
	w.Show()
}

// keepAbove leaves that to the system.
func keepAbove(*glfw.Window) {}
