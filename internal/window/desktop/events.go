//go:build cgo

package desktop

import (
	"runtime"
	"strconv"

	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/input"
	"minesweeper/internal/window/app"
)

// listen passes each event to the app as it comes, so none is merged with another.
func (w *window) listen() {
	w.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) { w.moved(x, y) })
	w.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		if !entered || runtime.GOOS != "linux" { // X11 follows an entry with its true position
			w.moved(w.GetCursorPos())
		}
	})
	w.SetMouseButtonCallback(w.button)
	w.SetScrollCallback(func(_ *glfw.Window, x, y float64) { w.app.Wheel(-x, -y, w.heldMods()) })
	w.SetKeyCallback(w.key)
	w.SetCharCallback(func(_ *glfw.Window, r rune) { w.app.Type(r) })
	w.SetDropCallback(func(_ *glfw.Window, paths []string) { w.app.Drop(paths) })
	w.SetFocusCallback(func(_ *glfw.Window, focused bool) {
		if !focused {
			w.app.Pointer(input.Event{Kind: input.Cancel, At: w.now(), Pos: w.pointer})
		}
	})
	w.SetIconifyCallback(func(_ *glfw.Window, minimised bool) { w.app.SetMinimised(minimised) })
	w.SetMaximizeCallback(func(_ *glfw.Window, maximised bool) { w.app.SetMaximised(maximised) })
	w.SetFramebufferSizeCallback(func(_ *glfw.Window, width, height int) { w.resized(width, height) })
	w.SetContentScaleCallback(func(*glfw.Window, float32, float32) { w.followMonitor() })
	w.SetPosCallback(func(*glfw.Window, int, int) { w.followMonitor() })
	w.SetCloseCallback(func(*glfw.Window) {
		w.SetShouldClose(false) // the app decides
		w.app.AskToClose()
	})
	w.SetRefreshCallback(func(*glfw.Window) { w.refresh() })
}

// refresh must draw at once on Windows and macOS, where dragging the window's edge holds the event
// loop. X11 asks once for each uncovered rectangle, and one frame answers them all.
func (w *window) refresh() {
	if w.damaged = true; runtime.GOOS != "linux" {
		w.draw()
	}
}

// moved keeps the position for the next button event: asked then, GLFW would tell where the
// pointer is by now, not where it clicked.
func (w *window) moved(x, y float64) {
	w.pointer = w.toPixels(x, y)
	w.app.Pointer(input.Event{Kind: input.Motion, At: w.now(), Pos: w.pointer})
}

func (w *window) button(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
	kinds := [...][2]input.Kind{
		glfw.MouseButtonLeft:   {glfw.Release: input.LeftUp, glfw.Press: input.LeftDown},
		glfw.MouseButtonRight:  {glfw.Release: input.RightUp, glfw.Press: input.RightDown},
		glfw.MouseButtonMiddle: {glfw.Release: input.MiddleUp, glfw.Press: input.MiddleDown},
	}
	if int(button) < len(kinds) {
		w.app.Pointer(input.Event{Kind: kinds[button][action], Mods: modsOf(mods), At: w.now(), Pos: w.pointer})
	}
}

func (w *window) key(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
	k := input.Key{Position: positionOf(key), Mods: modsOf(mods)}
	if key > glfw.KeySpace && key <= glfw.KeyWorld2 { // GetKeyName panics on some other keys
		k.Label = glfw.GetKeyName(key, scancode)
	}
	w.app.Key(k, [...]app.KeyAction{glfw.Press: app.Press, glfw.Repeat: app.Repeat, glfw.Release: app.Release}[action])
}

func modsOf(mods glfw.ModifierKey) (m input.Mods) {
	if mods&glfw.ModShift != 0 {
		m |= input.Shift
	}
	if mods&glfw.ModControl != 0 || mods&glfw.ModSuper != 0 && runtime.GOOS == "darwin" {
		m |= input.Ctrl
	}
	if mods&glfw.ModAlt != 0 {
		m |= input.Alt
	}
	return m
}

// heldMods is for the wheel, whose events carry no modifiers.
func (w *window) heldMods() input.Mods {
	var mods glfw.ModifierKey
	for key, mod := range map[glfw.Key]glfw.ModifierKey{
		glfw.KeyLeftShift: glfw.ModShift, glfw.KeyRightShift: glfw.ModShift,
		glfw.KeyLeftControl: glfw.ModControl, glfw.KeyRightControl: glfw.ModControl,
		glfw.KeyLeftSuper: glfw.ModSuper, glfw.KeyRightSuper: glfw.ModSuper,
	} {
		if w.GetKey(key) == glfw.Press {
			mods |= mod
		}
	}
	return modsOf(mods)
}

// positionOf spells a key as [input.Stroke] does. GLFW's tokens for printable keys are ASCII.
func positionOf(key glfw.Key) string {
	switch {
	case key > glfw.KeySpace && key <= glfw.KeyGraveAccent:
		return string(rune(key))
	case key >= glfw.KeyF1 && key <= glfw.KeyF12:
		return "F" + strconv.Itoa(int(key-glfw.KeyF1)+1)
	case key >= glfw.KeyKP0 && key <= glfw.KeyKP9:
		return strconv.Itoa(int(key - glfw.KeyKP0))
	}
	return map[glfw.Key]string{
		glfw.KeySpace: "Space", glfw.KeyEnter: "Enter", glfw.KeyKPEnter: "Enter", glfw.KeyEscape: "Esc",
		glfw.KeyTab: "Tab", glfw.KeyBackspace: "Backspace", glfw.KeyDelete: "Delete", glfw.KeyInsert: "Insert",
		glfw.KeyLeft: "Left", glfw.KeyRight: "Right", glfw.KeyUp: "Up", glfw.KeyDown: "Down",
		glfw.KeyHome: "Home", glfw.KeyEnd: "End", glfw.KeyPageUp: "PgUp", glfw.KeyPageDown: "PgDn",
		glfw.KeyKPAdd: "+", glfw.KeyKPSubtract: "-", glfw.KeyKPEqual: "=",
		glfw.KeyLeftAlt: "Alt", glfw.KeyRightAlt: "Alt",
	}[key]
}
