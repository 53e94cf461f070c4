package app

import (
	"image"
	"math"
	"time"

	"minesweeper/input"
	"minesweeper/internal/view/command"
	"minesweeper/internal/view/ui"
)

const (
	doubleClickTime = 500 * time.Millisecond
	wheelLines      = 3
)

// hands is what is known of the pointer and the keyboard.
type hands struct {
	held  uint8       // the buttons whose press went to the board
	press input.Event // the last left press, for double clicks
	// movedInPress is true if the window has moved since that press, as it may to show a menu.
	movedInPress bool

	zoomLeft, linesLeft float64 // parts of a wheel's step, as a touchpad sends

	buttonKeys map[string]input.Kind
	keySpent   bool // the key that is down went to the game or a menu, so its character goes nowhere
}

// buttonOf gives the bit of an event's button, and whether it went down.
func buttonOf(kind input.Kind) (bit uint8, down bool) {
	if kind < input.LeftDown || kind > input.MiddleUp {
		return 0, false
	}
	return 1 << ((kind - input.LeftDown) / 2), (kind-input.LeftDown)%2 == 0
}

// Pointer takes an event of the mouse, placed in device pixels.
func (a *App) Pointer(e input.Event) {
	a.refresh()
	a.env.Pointer = e.Pos
	switch {
	case e.Kind == input.Cancel:
		a.letGo()
	case a.held == 0 && a.toWidgets(a.widgetEvent(e)):
	default:
		a.toBoard(e)
		if e.Kind == input.Motion && !a.top().Setting().FollowsPointer {
			return // nothing but the sunk cell can have changed
		}
	}
	a.update()
}

func (a *App) widgetEvent(e input.Event) ui.Event {
	w := ui.Event{Pos: e.Pos}
	switch e.Kind {
	case input.Motion:
		w.Kind = ui.Motion
	case input.LeftDown:
		near := e.Pos.Sub(a.press.Pos).Div(a.scene.Scale).In(image.Rect(-3, -3, 4, 4))
		w.Kind, w.Double = ui.Press, near && e.At-a.press.At < doubleClickTime
		a.press, a.repeatAt, a.movedInPress = e, e.At+repeatDelay, false
		if w.Double {
			a.press = input.Event{} // a third click begins anew
		}
	case input.LeftUp:
		w.Kind = ui.Release
		if a.movedInPress && a.menu.IsOpen() { // the item under the pointer was not aimed at
			w.Kind = ui.Motion
		}
	case input.RightDown, input.MiddleDown:
		w.Kind = ui.Cancel
	}
	return w
}

// toWidgets offers an event to the dialog, or else the menus and then the controls, and reports
// whether it was used. A dialog uses every event.
func (a *App) toWidgets(e ui.Event) (used bool) {
	var picked command.Command
	if d := a.topDialog(); d != nil {
		_, picked = a.runDialog(d, a.scene.Frame.Canvas(d.scale).Muted(), e)
		a.do(picked)
		return true
	}
	if !a.scene.UI.Holding() {
		_, picked, used = a.runMenus(a.scene.Frame.Canvas(a.scene.Scale).Muted(), e)
	}
	if !used {
		picked, used = a.scene.Handle(e)
	}
	a.do(picked)
	return used
}

// toBoard gives the mode the presses in the game area, their releases wherever they happen, and motion.
func (a *App) toBoard(e input.Event) {
	bit, down := buttonOf(e.Kind)
	controlHolds := a.scene.UI.Holding()
	beginsOutside := down && a.held == 0 && !a.scene.Board.Holds(e.Pos)
	strayRelease := bit != 0 && !down && a.held&bit == 0
	if controlHolds || beginsOutside || strayRelease {
		return
	}
	if taken := a.top().Pointer(e); !down {
		a.held &^= bit
	} else if taken {
		a.held |= bit
	}
}

// letGo ends every press with no effect, and closes the menus.
func (a *App) letGo() {
	a.releaseBoard()
	a.menu.Close()
	a.scene.UI.LetGo()
	if d := a.topDialog(); d != nil {
		d.ui.LetGo()
	}
}

func (a *App) releaseBoard() {
	if a.held != 0 {
		a.held = 0
		a.top().Pointer(input.Event{Kind: input.Cancel, At: a.env.Now(), Pos: a.env.Pointer})
	}
}

// Wheel takes a turn of the wheel or a swipe, in steps to the right and downward.
func (a *App) Wheel(right, down float64, mods input.Mods) {
	a.refresh()
	defer a.update()
	area := &a.scene.Board
	switch scrollsAcross, scrollsDown := area.Scrolls(); {
	case a.topDialog() != nil || a.menu.IsOpen():
		a.toWidgets(ui.Event{Kind: ui.Wheel, Pos: a.env.Pointer, Lines: whole(&a.linesLeft, down*wheelLines)})
	case mods&input.Ctrl != 0:
		if steps := whole(&a.zoomLeft, down); steps != 0 {
			a.releaseBoard()
			area.Zoom(steps < 0, a.env.Pointer)
		}
	case scrollsAcross || scrollsDown:
		if right == 0 && (mods&input.Shift != 0 || !scrollsDown) {
			right, down = down, 0
		}
		a.releaseBoard() // another cell is about to be under the pointer
		step := float64(wheelLines * area.Pitch())
		area.Pan(image.Pt(int(math.Round(right*step)), int(math.Round(down*step))))
	}
}

// whole adds an amount to a sum, and takes the whole part out of it.
func whole(sum *float64, amount float64) int {
	var part float64
	part, *sum = math.Modf(*sum + amount)
	return int(part)
}
