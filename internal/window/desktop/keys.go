//go:build cgo

package desktop

import (
	"runtime"
	"strconv"

	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/input"
	"minesweeper/internal/window/app"
	"minesweeper/internal/window/desktop/keypad"
)

func (s *surface) key(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
	s.desk.noticeSleep()
	k := input.Key{Position: positionOf(key, mods), Mods: modsOf(mods)}
	if key > glfw.KeySpace && key <= glfw.KeyWorld2 { // GetKeyName panics on some other keys
		k.Label = glfw.GetKeyName(key, scancode)
	}
	s.desk.offer(&rawKey{scancode, action, mods}, func() {
		s.client.Key(k, [...]app.KeyAction{glfw.Press: app.Press, glfw.Repeat: app.Repeat, glfw.Release: app.Release}[action])
	})
}

// rawKey is a key's event as the window system has it.
type rawKey struct {
	scancode int
	action   glfw.Action
	mods     glfw.ModifierKey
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
func (s *surface) heldMods() input.Mods {
	var mods glfw.ModifierKey
	for key, mod := range map[glfw.Key]glfw.ModifierKey{
		glfw.KeyLeftShift: glfw.ModShift, glfw.KeyRightShift: glfw.ModShift,
		glfw.KeyLeftControl: glfw.ModControl, glfw.KeyRightControl: glfw.ModControl,
		glfw.KeyLeftSuper: glfw.ModSuper, glfw.KeyRightSuper: glfw.ModSuper,
	} {
		if s.GetKey(key) == glfw.Press {
			mods |= mod
		}
	}
	return modsOf(mods)
}

// positionOf spells a key as [input.Stroke] does. GLFW's tokens for printable keys are ASCII.
func positionOf(key glfw.Key, mods glfw.ModifierKey) string {
	switch {
	case key > glfw.KeySpace && key <= glfw.KeyGraveAccent:
		return string(rune(key))
	case key >= glfw.KeyF1 && key <= glfw.KeyF12:
		return "F" + strconv.Itoa(int(key-glfw.KeyF1)+1)
	case key >= glfw.KeyKP0 && key <= glfw.KeyKPDecimal:
		return keypad.Position(int(key-glfw.KeyKP0), mods&glfw.ModNumLock != 0, runtime.GOOS)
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
