// Package ui is the classic widgets, in immediate mode. It knows no rule of the game.
//
// The same code runs once for each event, on a muted canvas, and once for each frame, with no
// event. Events are therefore never merged, and what is hit is what was drawn.
package ui

import (
	"image"
	"slices"

	"minesweeper/input"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/skin/art"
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
	Close   // by the button in a dialog's title bar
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
	*skin.Skin
	*locale.Catalog
	Spoken bool // a screen reader listens, so each frame also makes nodes for it
}

// Context carries one layer of widgets from pass to pass.
type Context struct {
	render.Canvas
	Colors  *skin.Palette
	Words   *locale.Catalog
	skin    *skin.Skin
	art     art.Set
	event   Event
	used    bool
	pointer image.Point // in device pixels

	active  string // the widget that holds the pointer
	part    scrollPart
	grip    int // where in a scroll bar's thumb it was taken
	focus   string
	widgets []Widget        // of this pass
	view    image.Rectangle // the only part that the pointer reaches, unless it is empty
	window  image.Point     // in the canvas's units; zero outside a dialog

	telling
	outer   Outer
	dropped dropList
	tip     Tip
	typing  bool
	copied  string
}

// Begin starts a pass.
func (u *Context) Begin(c render.Canvas, theme Theme, e Event) {
	u.Canvas, u.Colors, u.skin, u.Words = c, &theme.Palette, theme.Skin, theme.Catalog
	u.event, u.used, u.widgets = e, false, u.widgets[:0]
	u.telling = telling{spoken: theme.Spoken}
	switch e.Kind {
	case Motion, Press, Release, Wheel:
		u.pointer, u.tip = e.Pos, Tip{}
	}
	if !u.inDialog() && (e.Kind == Press || e.Kind == Cancel) {
		u.focus = ""
	}
	if !u.measuring() {
		u.typing, u.copied = false, ""
	}
	u.dropInput()
}

func (u *Context) measuring() bool { return u.event.Kind == Measure }

func (u *Context) inDialog() bool { return u.window != image.Point{} }

// End finishes a pass, and reports whether a widget used the event.
func (u *Context) End() (used bool) {
	if u.event.Kind == Release || u.event.Kind == Cancel {
		u.used = u.used || u.active != ""
		u.LetGo()
	}
	if u.event.Kind == Motion && u.active != "" {
		u.used = true
	}
	if !u.measuring() && u.focusIndex() < 0 { // its widget is gone
		u.focus = ""
	}
	return u.used
}

// Used reports whether a widget used the event of the last pass.
func (u *Context) Used() bool { return u.used }

// LetGo takes the pointer from the widget that holds it, with no click.
func (u *Context) LetGo() { u.active, u.part = "", noPart }

// Holding reports whether a widget holds the pointer.
func (u *Context) Holding() bool { return u.active != "" }

// Repeats reports whether the widget that holds the pointer wants [Repeat] events.
func (u *Context) Repeats() bool { return u.part != noPart && u.part != thumb }

// Pointer gives the pointer's position in the canvas's units.
func (u *Context) Pointer() image.Point { return u.Zoom().InUnits(u.pointer) }

func (u *Context) over(r image.Rectangle) bool {
	return u.Pointer().In(r) && (u.view.Empty() || u.Pointer().In(u.view))
}

// Inside runs widgets that show, and take the pointer, only within a view.
func (u *Context) Inside(view image.Rectangle, run func()) {
	whole := u.Canvas
	u.Canvas, u.view = whole.Viewport(view), view
	run()
	u.Canvas, u.view = whole, image.Rectangle{}
}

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
