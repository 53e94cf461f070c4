package app

import (
	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/window/mode"
)

// AskToClose takes a click on the window's close button, which is Exit in the menu by another way.
func (a *App) AskToClose() {
	a.refresh()
	a.letGo()
	a.do(command.Quit)
	a.update()
}

// Woke takes word that the computer has slept. The mode was out of sight meanwhile, so a running
// game is paused, and stays so until the player goes on.
func (a *App) Woke() {
	a.letGo()
	a.top().Update(mode.Covered)
	a.update()
}

// Swipe takes a move of the fingers on a trackpad, in device pixels to the right and downward.
func (a *App) Swipe(right, down float64, mods input.Mods) {
	a.refresh()
	step := float64(wheelLines * a.scene.Board.Pitch())
	a.Wheel(right/step, down/step, mods)
}
