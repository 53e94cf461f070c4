package app

import (
	"image"
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/hands"
)

const (
	doubleClickTime = 500 * time.Millisecond
)

// devices is what is known of the pointer and the keyboard.
type devices struct {
	held  uint8       // the buttons whose press went to the board
	press input.Event // the last left press, for double clicks

	tip tooltip

	buttonKeys map[string]input.Kind
	altAlone   bool // Alt is down, and nothing else has been pressed since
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
	a.env.Pointer, a.altAlone = e.Pos, a.altAlone && e.Kind == input.Motion
	if hands.IsPress(e) && a.active != nil {
		a.bringForward(nil) // with no window manager, nothing else would
	}
	switch {
	case e.Kind == input.Cancel:
		a.letGo()
	case a.modal() != nil:
		a.pointToModal(e)
		return
	case a.held == 0 && a.toWidgets(a.widgetEvent(e)):
	default:
		a.toBoard(e)
		if e.Kind == input.Motion && !a.top().Surroundings().FollowsPointer {
			return // nothing but the sunk cell can have changed
		}
	}
	a.update()
}

func (a *App) widgetEvent(e input.Event) ui.Event {
	w := ui.Event{Pos: e.Pos, Shift: e.Mods&input.Shift != 0}
	switch e.Kind {
	case input.Motion:
		w.Kind = ui.Motion
	case input.LeftDown:
		near := a.scene.Text.InUnits(e.Pos.Sub(a.press.Pos)).In(image.Rect(-3, -3, 4, 4))
		w.Kind, w.Double = ui.Press, near && e.At-a.press.At < doubleClickTime
		a.press, a.repeatAt = e, e.At+repeatDelay
		if w.Double {
			a.press = input.Event{} // a third click begins anew
		}
	case input.LeftUp:
		w.Kind = ui.Release
	case input.RightDown, input.MiddleDown:
		w.Kind = ui.Cancel
	}
	return w
}

// toWidgets offers an event to the menus and then the controls, and reports whether it was used.
func (a *App) toWidgets(e ui.Event) (used bool) {
	var picked command.Command
	if !a.scene.UI.Holding() {
		picked, used = a.runMenus(a.scene.Canvas().Muted(), e)
		a.settleAt = 0
		if a.menu.Aiming() {
			a.settleAt = a.env.Now() + aimTime
		}
	}
	var tip ui.Tip
	if !used {
		picked, used = a.scene.Handle(e)
		tip = a.scene.UI.Hovered()
	}
	a.followTip(nil, e, tip)
	a.do(picked)
	return used
}

// toBoard gives the mode the presses in the game area, their releases wherever they happen, and motion.
func (a *App) toBoard(e input.Event) {
	bit, down := buttonOf(e.Kind)
	controlHolds := a.scene.UI.Holding()
	beginsOutside := down && a.held == 0 && !a.scene.Holds(e.Pos)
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

// letGo ends every press in the game's window with no effect, and closes the menus.
func (a *App) letGo() {
	a.releaseBoard()
	a.menu.Close()
	a.tip = tooltip{}
	a.scene.UI.LetGo()
}

func (a *App) releaseBoard() {
	if a.held != 0 {
		a.held = 0
		a.top().Pointer(input.Event{Kind: input.Cancel, At: a.env.Now(), Pos: a.env.Pointer})
	}
}
