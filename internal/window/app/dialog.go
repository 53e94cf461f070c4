package app

import (
	"image"
	"slices"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/hands"
	"minesweeper/render"
)

// Dialog is an open dialog, with the state of its window. The desktop drives it as it does the [App].
type Dialog struct {
	// Owner is the dialog that it stays above, or nil for the game's window.
	Owner *Dialog
	// Place is the desktop's note of where it was last, which outlives a window that is put away.
	Place image.Rectangle

	app     *App
	content dialog.Dialog
	ui      ui.Context
	frame   render.Frame
	text    render.Zoom
	size    image.Point // in device pixels, as is the pointer
	pointer image.Point
	resized bool // since it opened
	giving
}

// Shape is what a dialog's window should be, in device pixels.
type Shape struct {
	Least image.Point
	Ample image.Point // what it opens at if the player can resize it, and otherwise zero
	Kept  bool        // the player chose that size
	Modal bool
	Aside bool
	Pane  int // the width that it should leave for a pane of the game's window
}

// Shape gives what the window should be.
func (d *Dialog) Shape() Shape {
	d.app.refresh()
	outer := d.ui.Outer()
	shape := Shape{Least: d.text.Point(outer.Least), Modal: d.isModal()}
	if outer.Ample != (image.Point{}) {
		ample, room := d.text.Point(outer.Ample), d.app.sizer.Display.Room
		if kept := d.app.settings.StatisticsSize; !shape.Modal && kept != nil {
			ample, shape.Kept = *kept, true
		}
		shape.Ample = enclosing(shape.Least, image.Pt(min(ample.X, room.X), min(ample.Y, room.Y)))
	}
	_, shape.Aside = d.content.(dialog.Aside)
	if !shape.Modal {
		shape.Pane = d.app.scene.PaneToCome()
	}
	return shape
}

func enclosing(a, b image.Point) image.Point { return image.Pt(max(a.X, b.X), max(a.Y, b.Y)) }

func (d *Dialog) isModal() bool {
	_, isModeless := d.content.(dialog.Modeless)
	return !isModeless
}

// Title gives the window's title.
func (d *Dialog) Title() string {
	d.app.refresh()
	return d.ui.Outer().Title
}

// Resized takes the size of the window's content, in device pixels.
func (d *Dialog) Resized(size image.Point) {
	d.resized = d.resized || d.size != image.Point{} && d.size != size
	d.size = size
}

// Focused takes word that the window has got the keyboard.
func (d *Dialog) Focused() {
	if d.takesInput() && !d.app.raises {
		d.app.active = d
	}
}

// measure chooses the size of the text, and finds what the dialog needs at that.
func (d *Dialog) measure() {
	d.text = d.app.sizer.DialogText(&d.app.settings, func(text render.Zoom) image.Point {
		d.run(d.frame.Canvas(1).Zoomed(text).Muted(), ui.Event{Kind: ui.Measure})
		return text.Point(d.ui.Outer().Least)
	})
}

func (d *Dialog) canvas() render.Canvas { return d.frame.Canvas(1).Zoomed(d.text) }

func (d *Dialog) run(c render.Canvas, e ui.Event) command.Command {
	d.ui.BeginDialog(c, d.app.scene.Theme(), e, d.size)
	defer d.ui.End()
	return d.content.Run(&d.ui)
}

// Frame builds the window's picture.
func (d *Dialog) Frame() *render.Frame {
	d.app.refresh()
	d.frame.Begin(d.size, d.app.scene.Skin.Palette.Surface)
	d.run(d.canvas(), ui.Event{})
	d.app.drawTip(d, d.canvas(), d.size)
	return &d.frame
}

// handle gives an event to the widgets, carries out their command, and reports whether they used it.
func (d *Dialog) handle(e ui.Event) (used bool) {
	a := d.app
	a.refresh()
	defer a.update()
	c := d.run(d.canvas().Muted(), e)
	a.followTip(d, e, d.ui.Hovered())
	if text := d.ui.Copied(); text != "" {
		a.env.SetClipboard(text)
	}
	if closes, is := c.(dialog.Close); is {
		a.close(d)
		c = closes.Then
	}
	used = d.ui.Used()
	a.do(c)
	return used
}

// takesInput reports whether it is on show, and under no modal dialog.
func (d *Dialog) takesInput() bool {
	modal := d.app.modal()
	return modal == d || modal == nil && slices.Contains(d.app.Dialogs(), d)
}

// Pointer takes an event of the mouse, placed in device pixels.
func (d *Dialog) Pointer(e input.Event) {
	d.pointer = e.Pos
	switch {
	case !d.takesInput():
		d.app.pointToModal(e)
	case e.Kind == input.Cancel:
		d.handle(ui.Event{Kind: ui.Cancel})
	default:
		if hands.IsPress(e) && d.app.active != d {
			d.app.bringForward(d)
			d.yields = false
		}
		d.handle(d.app.widgetEvent(e))
	}
}

// Wheel is [App.Wheel] over the dialog.
func (d *Dialog) Wheel(_, down float64, _ input.Mods) {
	if d.takesInput() {
		d.handle(ui.Event{Kind: ui.Wheel, Pos: d.pointer, Lines: whole(&d.app.linesLeft, down*wheelLines)})
	}
}

// Swipe is [App.Swipe] over the dialog.
func (d *Dialog) Swipe(_, down float64, mods input.Mods) {
	d.Wheel(0, down/float64(d.text.Pixels(wheelLines*render.LineHeight)), mods)
}

// Key is [App.Key].
func (d *Dialog) Key(k input.Key, action KeyAction) { d.app.Key(k, action) }

// Type is [App.Type].
func (d *Dialog) Type(r rune) { d.app.Type(r) }

// Typing reports whether a text field has the keyboard, and so wants an input method.
func (d *Dialog) Typing() bool { return d.ui.Typing() }

// Drop is [App.Drop].
func (d *Dialog) Drop(paths []string) { d.app.Drop(paths) }

// AskToClose takes a click on the window's close button.
func (d *Dialog) AskToClose() {
	if d.takesInput() {
		d.handle(ui.Event{Kind: ui.Close})
	} else {
		d.app.bringForward(d.app.modal())
	}
}
