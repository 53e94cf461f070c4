package app

import (
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/keeper"
)

// secureAndQuit quits once everything is written, or else says what is not.
func (a *App) secureAndQuit() {
	anyway := command.Call(func() { a.quitting = true })
	a.keeper.Secure(func(u keeper.Unwritten) {
		if u.Cause == nil {
			anyway()
		} else {
			a.open(&dialog.Unsaved{What: unsaved(u), Cause: u.Cause, Retry: command.Call(a.secureAndQuit), Quit: anyway})
		}
	})
}

func unsaved(u keeper.Unwritten) (what []locale.Message) {
	if u.Games > 0 {
		what = append(what, locale.M("unsaved.games", u.Games))
	}
	if u.Running {
		what = append(what, locale.M("unsaved.running"))
	}
	if u.Settings {
		what = append(what, locale.M("unsaved.settings"))
	}
	return what
}
