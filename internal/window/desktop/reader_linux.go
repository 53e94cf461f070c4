package desktop

/*
#include <X11/XKBlib.h>

static unsigned long symbolOf(void *display, int code, int modifiers) {
	unsigned int used;
	KeySym symbol = NoSymbol;
	XkbLookupKeySym(display, code, modifiers, &used, &symbol);
	return symbol;
}
*/
import "C"

import (
	"unicode"
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/internal/sys/access"
	"minesweeper/internal/sys/access/atspi"
)

// bridge is to AT-SPI.
type bridge struct {
	*atspi.Bridge
	waiting int  // the events of the keyboard that are on their way through it
	taken   bool // the reader has taken the last key, and so its character
}

func (b *bridge) start(_ uintptr, host access.Host) { b.Bridge = atspi.Start("minesweeper", host) }

func handleOf(w *glfw.Window) uintptr { return uintptr(w.GetX11Window()) }

// offer passes a key on, or for nil its character, unless the reader takes it.
func (d *desk) offer(key *rawKey, pass func()) {
	b := &d.reader
	if !b.listens && b.waiting == 0 {
		pass()
		return
	}
	var event *atspi.Key
	if key != nil {
		event = new(eventOf(*key, int32(d.clock.Now().Milliseconds())))
	}
	b.waiting++
	b.Offer(event, func(taken bool) {
		b.waiting--
		if key != nil {
			b.taken = taken
		}
		if !b.taken || key != nil && key.action == glfw.Release { // a key that is down must come up
			pass()
		}
	})
}

func eventOf(key rawKey, stamp int32) atspi.Key {
	e := atspi.Key{Code: int32(key.scancode), Stamp: stamp}
	if key.action == glfw.Release {
		e.Released = 1
	}
	for mod, mask := range map[glfw.ModifierKey]int32{
		glfw.ModShift: C.ShiftMask, glfw.ModCapsLock: C.LockMask, glfw.ModControl: C.ControlMask,
		glfw.ModAlt: C.Mod1Mask, glfw.ModNumLock: C.Mod2Mask, glfw.ModSuper: C.Mod4Mask,
	} {
		if key.mods&mod != 0 {
			e.Modifiers |= mask
		}
	}
	e.Symbol = int32(C.symbolOf(unsafe.Pointer(glfw.GetX11Display()), C.int(e.Code), C.int(e.Modifiers)))
	if e.Symbol <= unicode.MaxLatin1 && unicode.IsGraphic(e.Symbol) && e.Symbol != ' ' { // the reader knows the names of the rest
		e.Text, e.IsText = string(e.Symbol), true
	}
	return e
}
