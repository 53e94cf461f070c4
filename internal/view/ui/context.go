// Package ui is the classic widgets, in immediate mode. It knows no rule of the game.
//
// The same code runs once for each event, on a muted canvas, and once for each frame, with no
// event. Events are therefore never merged, and what is hit is what was drawn.
package ui

import (
	"cmp"
	"image"
	"slices"

	"minesweeper/input"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/render"
)

// EventKind is what an [Event] reports.
type EventKind uint8

// The kinds of event. Press and Release are of the left button.
const (
	None EventKind = iota
	Motion
	Press
	Release
	Repeat // the button is still held, so a scroll bar takes another step
	Wheel
	Key
	Typed
	Cancel
	Measure // only a dialog's size is wanted, so no widget changes its state
)

// Event is one input for the widgets.
type Event struct {
	Kind   EventKind
	Pos    image.Point // in device pixels
	Double bool        // the press is the second of a double click
	Shift  bool        // Shift is held in the press
	Lines  int         // of a wheel, downward
	Stroke input.Stroke
	Text   string // typed or pasted
}

// Theme is how widgets look and speak.
type Theme struct {
	*skin.Palette
	*locale.Catalog
}

// Context carries one layer of widgets from pass to pass. A widget's ID is any text that stays
// the same in every language.
type Context struct {
	render.Canvas
	Colors *skin.Palette
	Words  *locale.Catalog
	// Covered says that another dialog lies over this one, whose title then fades.
	Covered bool

	event   Event
	used    bool
	pointer image.Point // in device pixels

	active  string // the widget that holds the pointer
	part    scrollPart
	grip    int // where in a scroll bar's thumb it was taken
	focus   string
	tabStop []string
	window  image.Point // in the canvas's units; zero outside a dialog

	dropped dropList
	tip     Tip
	typing  bool
	copied  string
}

// Begin starts a pass.
func (u *Context) Begin(c render.Canvas, theme Theme, e Event) {
	u.Canvas, u.Colors, u.Words = c, theme.Palette, theme.Catalog
	u.event, u.used, u.tabStop = e, false, u.tabStop[:0]
	switch e.Kind {
	case Motion, Press, Release, Wheel:
		u.pointer, u.tip = e.Pos, Tip{}
	}
	if !u.measuring() {
		u.typing, u.copied = false, ""
	}
	u.dropInput()
}

func (u *Context) measuring() bool { return u.event.Kind == Measure }

// End finishes a pass, and reports whether a widget used the event.
func (u *Context) End() (used bool) {
	if u.event.Kind == Release || u.event.Kind == Cancel {
		u.used = u.used || u.active != ""
		u.LetGo()
	}
	if u.event.Kind == Motion && u.active != "" {
		u.used = true
	}
	return u.used
}

// LetGo takes the pointer from the widget that holds it, with no click.
func (u *Context) LetGo() { u.active, u.part = "", noPart }

// Holding reports whether a widget holds the pointer.
func (u *Context) Holding() bool { return u.active != "" }

// Repeats reports whether the widget that holds the pointer wants [Repeat] events.
func (u *Context) Repeats() bool { return u.part != noPart && u.part != thumb }

// Pointer gives the pointer's position in the canvas's units.
func (u *Context) Pointer() image.Point {
	if u.pointer.X < 0 || u.pointer.Y < 0 { // division would round these into the window
		return u.pointer.Sub(image.Pt(u.Scale()-1, u.Scale()-1)).Div(u.Scale())
	}
	return u.pointer.Div(u.Scale())
}

func (u *Context) over(r image.Rectangle) bool { return u.Pointer().In(r) }

// take claims the event if it is of that kind and still free.
func (u *Context) take(kind EventKind) bool {
	if u.used || u.event.Kind != kind {
		return false
	}
	u.used = true
	return true
}

// Pressed claims the event if it is one of these keys, with no Ctrl or Alt.
func (u *Context) Pressed(keys ...string) bool {
	s := u.event.Stroke
	return s.Mods&^input.Shift == 0 && slices.Contains(keys, s.Key) && u.take(Key)
}

// Stroked claims the event if it is this key with just these modifiers.
func (u *Context) Stroked(mods input.Mods, key string) bool {
	return u.event.Stroke == input.Stroke{Key: key, Mods: mods} && u.take(Key)
}

// AnyKey claims the event if it is a key.
func (u *Context) AnyKey() (s input.Stroke, pressed bool) { return u.event.Stroke, u.take(Key) }

// grab gives the pointer to a widget that is pressed, and reports whether that just happened.
func (u *Context) grab(id string, r image.Rectangle) bool {
	if !u.over(r) || !u.take(Press) {
		return false
	}
	u.active = id
	return true
}

// Click is the behaviour of a button: down while it is pressed and the pointer stays on it,
// clicked when it is let go there.
func (u *Context) Click(id string, r image.Rectangle) (down, clicked bool) {
	u.grab(id, r)
	down = u.active == id && u.over(r)
	return down, down && u.take(Release)
}

// Drag is the behaviour of a slider. It reports a press in r and each motion until the release.
func (u *Context) Drag(id string, r image.Rectangle) bool {
	return u.grab(id, r) || u.active == id && u.take(Motion)
}

// focusable makes a widget a stop for Tab, and reports whether it has the keyboard.
// Outside a dialog none has, as the keys belong to the game.
func (u *Context) focusable(id string) bool {
	if u.measuring() || u.window == (image.Point{}) {
		return false
	}
	u.tabStop = append(u.tabStop, id)
	if u.focus == "" || u.active == id {
		u.focus = id
	}
	return u.focus == id
}

// Focus gives a widget the keyboard.
func (u *Context) Focus(id string) { u.focus = id }

// Focused reports whether a widget has the keyboard.
func (u *Context) Focused(id string) bool { return u.focus == id }

// Prefer gives a widget the keyboard if none has had it yet.
func (u *Context) Prefer(id string) { u.focus = cmp.Or(u.focus, id) }

func (u *Context) moveFocus(step int) {
	if n := len(u.tabStop); n > 0 {
		u.focus = u.tabStop[(max(slices.Index(u.tabStop, u.focus), 0)+step+n)%n]
	}
}
