package app

import "minesweeper/internal/view/command"

// AskToClose takes a click on the window's close button, which is Exit in the menu by another way.
func (a *App) AskToClose() {
	a.refresh()
	a.letGo()
	a.do(command.Quit)
	a.update()
}
