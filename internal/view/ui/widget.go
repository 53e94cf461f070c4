package ui

import (
	"cmp"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"minesweeper/input"
	"minesweeper/internal/sys/access"
)

// Widget is what every widget says of itself.
type Widget struct {
	ID    string // unique in its layer, and the same in every language
	Role  access.Role
	Label string // if it is left out, ID is that of a message
	Box   image.Rectangle
	Value string
	State access.State

	Disabled    bool
	PointerOnly bool // the keyboard has a way of its own to do what it does
}

// Nth gives the ID of one of several widgets that have the same message for their label.
func Nth(id string, index int) string { return id + "#" + strconv.Itoa(index) }

// TakesKeys reports whether the keyboard can stop at the widget.
func (w Widget) TakesKeys() bool { return w.Role < access.Header && !w.Disabled && !w.PointerOnly }

// isStop is [Widget.TakesKeys], but with a screen reader Tab also stops at what can only be read.
func (u *Context) isStop(w Widget) bool {
	return w.TakesKeys() || u.spoken && w.Role.IsReading()
}

// Widgets lists those of the last pass, in the order that Tab goes through them.
func (u *Context) Widgets() []Widget { return u.widgets }

// add lists a widget that takes no input.
func (u *Context) add(w Widget) {
	if u.measuring() {
		return
	}
	message, _, _ := strings.Cut(w.ID, "#")
	w.Label = cmp.Or(w.Label, u.Words.Text(message))
	u.widgets = append(u.widgets, w)
	u.addNode(w)
	if w.Role.IsReading() {
		u.FocusRing(w.ID, w.Box.Inset(-1), u.Colors.Text)
	}
}

// control lists a widget, and decides who has the pointer and the keyboard. It reports whether the
// widget has just been pressed, and whether it takes the keys. Outside a dialog a press leaves the
// keys to the game.
func (u *Context) control(w Widget) (grabbed, focused bool) {
	u.add(w)
	if u.measuring() {
		return false, false
	}
	grabbed = !w.Disabled && u.over(w.Box) && u.take(Press)
	if grabbed {
		u.active = w.ID
	}
	if u.inDialog() && w.TakesKeys() && (grabbed || u.focus == "") {
		u.focus = w.ID
	}
	return grabbed, u.focus == w.ID
}

// Click is the behaviour of a button: down while it is pressed and the pointer stays on it, and
// clicked when it is let go there, or by a key.
func (u *Context) Click(w Widget) (down, clicked bool) {
	_, focused := u.control(w)
	down = u.active == w.ID && u.over(w.Box)
	takesEnter := !u.inDialog() || w.Role == access.Button                       // else that is for the default button
	byKey := focused && (u.Pressed("Space") || takesEnter && u.Pressed("Enter")) // a greyed one keeps them from the game too
	return down, !w.Disabled && (byKey || down && u.take(Release))
}

// Drag reports a press on a widget, and each motion until the release.
func (u *Context) Drag(w Widget) bool {
	grabbed, _ := u.control(w)
	return grabbed || u.active == w.ID && u.take(Motion)
}

// Dropped reports the end of a widget's [Context.Drag].
func (u *Context) Dropped(id string) bool { return u.active == id && u.take(Release) }

// Arrow claims an arrow key for the widget that has the keyboard, and gives its way. Shift makes that ten times as long.
func (u *Context) Arrow(id string) (way image.Point, pressed bool) {
	if !u.Focused(id) || !u.Pressed("Left", "Up", "Right", "Down") {
		return way, false
	}
	way = map[string]image.Point{"Left": {-1, 0}, "Up": {0, -1}, "Right": {1, 0}, "Down": {0, 1}}[u.event.Stroke.Key]
	if u.event.Stroke.Mods == input.Shift {
		way = way.Mul(10)
	}
	return way, true
}

// Slide is the behaviour of a slider that runs between two x, and stands at a share of the way. It
// gives the share that the user has moved it to.
func (u *Context) Slide(w Widget, from, to int, share float64) (_ float64, moved bool) {
	const steps = 20
	dragged := u.Drag(w)
	if n := u.node(); n != nil {
		n.Share = share
	}
	if dragged && to > from {
		return float64(u.Pointer().X-from) / float64(to-from), true
	}
	u.FocusRing(w.ID, w.Box.Inset(-1), u.Colors.Text)
	if !u.Focused(w.ID) {
		return share, false
	}
	step, moved := u.listStep("Left", "Right", steps/4, steps)
	return share + float64(step)/steps, moved
}

// Focus gives a widget the keyboard, or with "" gives that back to the game.
func (u *Context) Focus(id string) { u.focus = id }

// Focused reports whether a widget has the keyboard, or for "" that none has.
func (u *Context) Focused(id string) bool { return u.focus == id }

// Prefer gives a widget the keyboard if none has it yet.
func (u *Context) Prefer(id string) { u.focus = cmp.Or(u.focus, id) }

func (u *Context) focusIndex() int {
	return slices.IndexFunc(u.widgets, func(w Widget) bool { return w.ID == u.focus })
}

// Navigate follows the keys that go from widget to widget, once they have all been run. Outside a
// dialog, Tab and F6 lead from the game to them, and Esc, F6 or Tab past the last lead back.
func (u *Context) Navigate() {
	arrows, step := u.focus != "", 1
	if u.event.Stroke.Mods == input.Shift {
		step = -1
	}
	switch {
	case !u.inDialog() && arrows && u.Pressed("Esc", "F6"):
		u.focus = ""
	case u.Pressed("Tab"), !u.inDialog() && u.Pressed("F6"):
		u.moveFocus(step, u.inDialog())
	case arrows && u.Pressed("Left", "Up"):
		u.moveFocus(-1, true)
	case arrows && u.Pressed("Right", "Down"):
		u.moveFocus(1, true)
	}
}

func (u *Context) moveFocus(step int, wraps bool) {
	count, at := len(u.widgets), u.focusIndex()
	if at < 0 && step < 0 {
		at = count
	}
	u.focus = ""
	for range count {
		at += step
		if !wraps && (at < 0 || at >= count) {
			return
		}
		at = (at + count) % count
		if u.isStop(u.widgets[at]) {
			u.focus = u.widgets[at].ID
			return
		}
	}
}

// FocusRing shows in a box that a widget has the keyboard, if it has.
func (u *Context) FocusRing(id string, r image.Rectangle, ink color.RGBA) {
	if u.focus == id {
		u.dotted(r, ink)
	}
}
