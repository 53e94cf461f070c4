//go:build cgo

package desktop

import (
	"errors"
	"image"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/internal/sys/clock"
	"minesweeper/internal/window/app"
	"minesweeper/internal/window/desktop/place"
	"minesweeper/internal/window/sizing"
)

// desk is the game's window and those of its dialogs.
type desk struct {
	app             *app.App
	clock           *clock.Clock
	place           *place.Place
	game            *surface
	dialogs, closed []*dialogWindow
	reader          reader

	asked        sizing.Request
	resizes      int  // how often the game's window has been given a size
	busy         bool // with the windows, whose callbacks must then draw nothing
	minimised    bool
	screensStale bool
}

// initialise starts GLFW. With no display Init reports success, and the next call panics.
func initialise() (err error) {
	noDisplay := errors.New("cannot open the window, as there is no display to show it on")
	defer func() {
		if recover() != nil {
			err = noDisplay
		}
	}()
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	if glfw.Init() != nil {
		return noDisplay
	}
	glfw.DefaultWindowHints()
	return nil
}

func (d *desk) open() (err error) {
	var restored bool
	d.place, restored = place.New(screens(), d.app.Position(), runtime.GOOS == "darwin")
	d.app.SetDisplay(d.place.Display())
	d.asked = d.app.Size()
	if d.game, err = d.newSurface(d.app, d.place.Units(d.asked.Size), true); err != nil {
		return err
	}
	w := d.game
	w.limitSize(d.asked.Least)
	if restored {
		to, _ := d.place.Fit(d.asked.Size)
		w.SetPos(to.X, to.Y)
	}
	d.followGame()
	d.place.Resized(image.Pt(w.GetSize()))
	w.Show()
	d.scaled(w.GetContentScale())
	d.screensStale = false // they were read a moment ago
	d.placed(w.GetPos())
	if to, moves := d.place.Fit(d.asked.Size); moves {
		w.SetPos(to.X, to.Y)
	}
	return nil
}

// followGame listens for what only the game's window has to know.
func (d *desk) followGame() {
	w := d.game
	w.SetIconifyCallback(d.iconify)
	w.SetMaximizeCallback(func(_ *glfw.Window, maximised bool) { d.app.SetMaximised(maximised) })
	w.SetSizeCallback(func(_ *glfw.Window, width, height int) { d.place.Resized(image.Pt(width, height)) })
	w.SetContentScaleCallback(func(_ *glfw.Window, x, y float32) { d.scaled(x, y) })
	w.SetPosCallback(func(_ *glfw.Window, x, y int) { d.placed(x, y) })
	glfw.SetMonitorCallback(func(*glfw.Monitor, glfw.PeripheralEvent) { d.screensStale = true })
}

func (d *desk) iconify(_ *glfw.Window, minimised bool) {
	d.noticeSleep()
	d.minimised = minimised
	d.app.SetMinimised(minimised)
	if !minimised {
		d.scaled(d.game.GetContentScale())
	}
}

// now gives the time of an event, which finds the game paused if the computer has slept before it.
func (d *desk) now() time.Duration {
	d.noticeSleep()
	return d.clock.Now()
}

func (d *desk) noticeSleep() {
	if d.clock.Slept() {
		d.app.Woke()
	}
}

// draw brings every window up to date. No callback may call it, as it opens and closes windows.
func (d *desk) draw() error {
	d.busy = true
	defer func() { d.busy = false }()
	if request := d.app.Size(); request != d.asked && !d.minimised { // Windows would lose the size
		d.resize(request)
	}
	if len(d.dialogs)+len(d.app.Dialogs()) == 0 {
		d.tellReader() // first, as a large board takes a while to draw
	} else {
		defer d.tellReader() // once each dialog has its window
	}
	d.game.paint()
	return d.drawDialogs()
}

// resize is only a request on X11: the app learns the outcome from the size callback.
// The least size changes only with such a request, as a new one can resize the window too.
func (d *desk) resize(request sizing.Request) {
	before := d.asked
	d.asked = request
	if request.Size != before.Size && !request.Granted {
		d.resizes++
		size := d.place.Units(request.Size)
		to, moves := d.place.Fit(request.Size) // before the new size puts its middle on another screen
		d.game.limitSize(request.Least)
		d.game.SetSize(size.X, size.Y)
		if moves {
			d.game.SetPos(to.X, to.Y)
		}
	}
}
