//go:build cgo

package desktop

import (
	"image"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/input"
)

// listen passes each event to the app as it comes, so none is merged with another.
func (w *window) listen() {
	w.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) { w.moved(x, y) })
	w.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		if !entered || runtime.GOOS != "linux" { // X11 follows an entry with its true position
			w.findPointer()
		}
	})
	w.SetMouseButtonCallback(w.button)
	w.SetScrollCallback(w.scroll)
	w.SetInputMode(glfw.LockKeyMods, glfw.True)
	w.SetKeyCallback(w.key)
	w.SetCharCallback(func(_ *glfw.Window, r rune) { w.app.Type(r) })
	w.SetDropCallback(func(_ *glfw.Window, paths []string) { w.app.Drop(paths) })
	w.SetFocusCallback(w.focus)
	w.SetIconifyCallback(w.iconify)
	w.SetMaximizeCallback(func(_ *glfw.Window, maximised bool) { w.app.SetMaximised(maximised) })
	w.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) { w.resized(width, height) })
	w.SetSizeCallback(func(_ *glfw.Window, width, height int) { w.place.Resized(image.Pt(width, height)) })
	w.SetContentScaleCallback(func(_ *glfw.Window, x, y float32) { w.scaled(x, y) })
	w.SetPosCallback(func(_ *glfw.Window, x, y int) { w.placed(x, y) })
	glfw.SetMonitorCallback(func(*glfw.Monitor, glfw.PeripheralEvent) { w.screensStale = true })
	w.SetCloseCallback(func(*glfw.Window) {
		w.SetShouldClose(false) // the app decides
		w.app.AskToClose()
	})
	w.SetRefreshCallback(func(*glfw.Window) { w.refresh() })
}

// refresh must draw at once on Windows and macOS, where dragging the window's edge holds the event
// loop. X11 asks once for each uncovered rectangle, and one frame answers them all.
func (w *window) refresh() {
	w.damaged = true
	if runtime.GOOS != "linux" {
		w.draw()
	}
}

// now gives the time of an event, which finds the game paused if the computer has slept before it.
func (w *window) now() time.Duration {
	w.noticeSleep()
	return w.clock.Now()
}

func (w *window) noticeSleep() {
	if w.clock.Slept() {
		w.app.Woke()
	}
}

// focus asks about the screens again, as no event tells of a task bar or a resolution that the
// player has changed in another window.
func (w *window) focus(_ *glfw.Window, focused bool) {
	if !focused {
		w.app.Pointer(input.Event{Kind: input.Cancel, At: w.now(), Pos: w.pointer})
		return
	}
	w.screensStale = true
	w.findUnseenPointer(true)
}

func (w *window) iconify(_ *glfw.Window, minimised bool) {
	w.noticeSleep()
	w.minimised = minimised
	w.app.SetMinimised(minimised)
	if !minimised {
		w.scaled(w.GetContentScale())
	}
}

func (w *window) findPointer() { w.moved(w.GetCursorPos()) }

// findUnseenPointer is for macOS, which tells a window of no motion until it is active. The left
// button makes it so before its press arrives, and the right button and the wheel do not.
func (w *window) findUnseenPointer(activated bool) {
	if runtime.GOOS == "darwin" && (activated || w.GetAttrib(glfw.Focused) == glfw.False) {
		w.findPointer()
	}
}

// moved keeps the position for the next button event: asked then, GLFW would tell where the
// pointer is by now, not where it clicked.
func (w *window) moved(x, y float64) {
	w.pointer = w.place.Pixel(x, y)
	w.app.Pointer(input.Event{Kind: input.Motion, At: w.now(), Pos: w.pointer})
}

func (w *window) button(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
	kinds := [...][2]input.Kind{
		glfw.MouseButtonLeft:   {glfw.Release: input.LeftUp, glfw.Press: input.LeftDown},
		glfw.MouseButtonRight:  {glfw.Release: input.RightUp, glfw.Press: input.RightDown},
		glfw.MouseButtonMiddle: {glfw.Release: input.MiddleUp, glfw.Press: input.MiddleDown},
	}
	if int(button) < len(kinds) {
		w.findUnseenPointer(false)
		w.app.Pointer(input.Event{Kind: kinds[button][action], Mods: modsOf(mods), At: w.now(), Pos: w.pointer})
	}
}

func (w *window) scroll(_ *glfw.Window, x, y float64) {
	w.findUnseenPointer(false)
	if runtime.GOOS == "darwin" {
		w.app.Swipe(w.place.Swiped(-x), w.place.Swiped(-y), w.heldMods())
	} else {
		w.app.Wheel(-x, -y, w.heldMods())
	}
}
