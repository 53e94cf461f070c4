package app

import (
	"image"
	"math"

	"minesweeper/input"
	"minesweeper/internal/view/ui"
)

const wheelLines = 3

// wheel keeps the parts of a step, as a touchpad sends.
type wheel struct{ zoomLeft, linesLeft float64 }

// Wheel takes a turn of the wheel or a swipe, in steps to the right and downward.
func (a *App) Wheel(right, down float64, mods input.Mods) {
	a.refresh()
	defer a.update()
	area := &a.scene.Board
	switch scrollsAcross, scrollsDown := area.Scrolls(); {
	case a.modal() != nil:
	case a.menu.IsOpen():
		a.toWidgets(ui.Event{Kind: ui.Wheel, Pos: a.env.Pointer, Lines: whole(&a.linesLeft, down*wheelLines)})
	case mods&input.Ctrl != 0:
		if steps := whole(&a.zoomLeft, down); steps != 0 {
			a.releaseBoard()
			a.zoom(-steps)
		}
	case a.scene.PaneScrolls(a.env.Pointer):
		a.scene.ScrollPane(whole(&a.linesLeft, down*wheelLines))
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
