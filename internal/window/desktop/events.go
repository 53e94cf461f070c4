//go:build cgo

package desktop

import (
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/input"
)

// listen passes each event to the client as it comes, so none is merged with another.
func (s *surface) listen() {
	s.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) { s.moved(x, y) })
	s.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		if !entered || runtime.GOOS != "linux" { // X11 follows an entry with its true position
			s.findPointer()
		}
	})
	s.SetMouseButtonCallback(s.button)
	s.SetScrollCallback(s.scroll)
	s.SetInputMode(glfw.LockKeyMods, glfw.True)
	s.SetKeyCallback(s.key)
	s.SetCharCallback(func(_ *glfw.Window, r rune) { s.desk.offer(nil, func() { s.client.Type(r) }) })
	s.SetDropCallback(func(_ *glfw.Window, paths []string) { s.client.Drop(paths) })
	s.SetFocusCallback(s.focus)
	s.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) { s.resized(width, height) })
	s.SetCloseCallback(func(*glfw.Window) {
		s.SetShouldClose(false) // the app decides
		s.client.AskToClose()
	})
	s.SetRefreshCallback(func(*glfw.Window) { s.refresh() })
}

// refresh must draw at once on Windows and macOS, where dragging the window's edge holds the event
// loop. X11 asks once for each uncovered rectangle, and one frame answers them all.
func (s *surface) refresh() {
	s.damaged = true
	if runtime.GOOS != "linux" && !s.desk.busy { // Windows asks from inside SetSize too
		s.paint()
	}
}

// focus asks about the screens again, as no event tells of a task bar or a resolution that the
// player has changed in another window.
func (s *surface) focus(_ *glfw.Window, focused bool) {
	s.focused = focused
	if !focused {
		s.client.Pointer(input.Event{Kind: input.Cancel, At: s.desk.now(), Pos: s.pointer})
		return
	}
	s.client.Focused()
	s.desk.screensStale = true
	s.findUnseenPointer(true)
}

func (s *surface) findPointer() { s.moved(s.GetCursorPos()) }

// findUnseenPointer is for macOS, which tells a window of no motion until it is active. The left
// button makes it so before its press arrives, and the right button and the wheel do not.
func (s *surface) findUnseenPointer(activated bool) {
	if runtime.GOOS == "darwin" && (activated || s.GetAttrib(glfw.Focused) == glfw.False) {
		s.findPointer()
	}
}

// moved keeps the position for the next button event: asked then, GLFW would tell where the
// pointer is by now, not where it clicked.
func (s *surface) moved(x, y float64) {
	s.pointer = s.desk.place.Pixel(x, y)
	s.client.Pointer(input.Event{Kind: input.Motion, At: s.desk.now(), Pos: s.pointer})
}

func (s *surface) button(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
	kinds := [...][2]input.Kind{
		glfw.MouseButtonLeft:   {glfw.Release: input.LeftUp, glfw.Press: input.LeftDown},
		glfw.MouseButtonRight:  {glfw.Release: input.RightUp, glfw.Press: input.RightDown},
		glfw.MouseButtonMiddle: {glfw.Release: input.MiddleUp, glfw.Press: input.MiddleDown},
	}
	if int(button) < len(kinds) {
		s.findUnseenPointer(false)
		s.client.Pointer(input.Event{Kind: kinds[button][action], Mods: modsOf(mods), At: s.desk.now(), Pos: s.pointer})
	}
}

func (s *surface) scroll(_ *glfw.Window, x, y float64) {
	s.findUnseenPointer(false)
	if runtime.GOOS == "darwin" {
		s.client.Swipe(s.desk.place.Swiped(-x), s.desk.place.Swiped(-y), s.heldMods())
	} else {
		s.client.Wheel(-x, -y, s.heldMods())
	}
}
