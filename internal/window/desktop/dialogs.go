//go:build cgo

package desktop

import (
	"cmp"
	"image"
	"slices"

	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/internal/window/app"
)

// dialogWindow is the window of a dialog. Each has an OpenGL context of its own, which takes all
// that was made in it along when it closes.
type dialogWindow struct {
	*surface
	dialog  *app.Dialog
	least   image.Point // that it was last given, in device pixels
	resizes int         // those of the game's window that it has stepped aside for
}

// drawDialogs gives each dialog a window that is up to date, and the keyboard to the one that should have it.
func (d *desk) drawDialogs() error {
	for _, dialog := range d.app.Dialogs() {
		i := slices.IndexFunc(d.dialogs, func(w *dialogWindow) bool { return w.dialog == dialog })
		if i >= 0 {
			d.dialogs[i].update()
		} else if err := d.openDialog(dialog); err != nil {
			return err
		}
	}
	if dialog, raises := d.app.Raise(); raises {
		d.windowOf(dialog).Focus() // before the last one closes, or the system would pick another program's
		for _, w := range d.dialogs {
			keepAbove(w.Window)
		}
	}
	d.closeDialogs(d.app.Dialogs())
	return nil
}

// windowOf gives the game's window for nil.
func (d *desk) windowOf(dialog *app.Dialog) *surface {
	for _, w := range d.dialogs {
		if w.dialog == dialog {
			return w.surface
		}
	}
	return d.game
}

// closeDialogs hides windows, and destroys them a turn later, when the keys that were on their way
// have come. It goes from the last, as Windows destroys a window with its owner.
func (d *desk) closeDialogs(but []*app.Dialog) {
	for _, w := range d.closed {
		w.Destroy()
	}
	d.closed = nil
	for i, w := range slices.Backward(d.dialogs) {
		if !slices.Contains(but, w.dialog) {
			w.SetPosCallback(nil) // a window manager moves it as it takes the frame away
			w.Hide()
			d.dialogs, d.closed = slices.Delete(d.dialogs, i, i+1), append(d.closed, w)
			glfw.PostEmptyEvent()
		}
	}
}

func (d *desk) openDialog(dialog *app.Dialog) error {
	shape := dialog.Shape()
	box, resizable := d.placeFor(dialog, shape), shape.Ample != image.Point{}
	s, err := d.newSurface(dialog, box.Size(), resizable)
	if err != nil {
		return err
	}
	w := &dialogWindow{surface: s, dialog: dialog, least: shape.Least, resizes: d.resizes}
	d.dialogs, dialog.Place = append(d.dialogs, w), box
	if resizable {
		w.limitSize(shape.Least)
	}
	w.SetPosCallback(w.placed)
	w.SetSizeCallback(w.sized)
	w.SetPos(box.Min.X, box.Min.Y)
	w.paint() // the slow first frame is behind it when it shows
	showOwned(w.Window, d.windowOf(dialog.Owner).Window, shape.Modal, dialog.Frame())
	w.damaged = true
	w.update()
	return nil
}

// placeFor gives where a dialog opens, in window units.
func (d *desk) placeFor(dialog *app.Dialog, shape app.Shape) image.Rectangle {
	least := d.place.Units(shape.Least)
	size := d.place.Units(cmp.Or(shape.Ample, shape.Least))
	switch was := dialog.Place; {
	case was.Dx() >= least.X && was.Dy() >= least.Y:
		return d.place.OnScreen(was)
	case shape.Aside:
		if shape.Kept {
			least = size
		}
		return d.place.Beside(size, least.X, d.place.Units(image.Pt(shape.Pane, 0)).X)
	case dialog.Owner != nil:
		return d.place.Over(dialog.Owner.Place, size)
	}
	return d.place.Over(d.place.Bounds(), size)
}

// update follows the content's size, which a window that the player can resize only has to hold.
func (w *dialogWindow) update() {
	place := w.desk.place
	if shape := w.dialog.Shape(); shape.Least != w.least {
		w.least = shape.Least
		box := image.Rectangle{Max: place.Units(shape.Least)}.Add(w.dialog.Place.Min)
		if shape.Ample != (image.Point{}) {
			w.limitSize(shape.Least)
			box = box.Union(w.dialog.Place)
		}
		w.SetSize(box.Dx(), box.Dy())
	}
	if hasItsSize := place.Bounds().Size() == place.Units(w.desk.asked.Size); hasItsSize && w.resizes != w.desk.resizes {
		w.resizes = w.desk.resizes
		w.stepAside()
	}
	w.dialog.SetCovers(place.IsCoveredBy(w.dialog.Place))
	w.paint()
}

// stepAside moves a dialog that stays open out of the way of a game's window that has grown under it.
func (w *dialogWindow) stepAside() {
	if to := w.desk.place.Clear(w.dialog.Place); to != w.dialog.Place && !w.dialog.Shape().Modal {
		w.dialog.Place = to
		w.SetPos(to.Min.X, to.Min.Y)
	}
}

// placed ignores where Windows parks the dialogs of a minimised game.
func (w *dialogWindow) placed(_ *glfw.Window, x, y int) {
	if box := &w.dialog.Place; !w.desk.minimised {
		*box = box.Add(image.Pt(x, y).Sub(box.Min))
	}
}

func (w *dialogWindow) sized(_ *glfw.Window, width, height int) {
	if box := &w.dialog.Place; width > 0 && height > 0 {
		box.Max = box.Min.Add(image.Pt(width, height))
	}
}
