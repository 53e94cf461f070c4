package app

import (
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/keeper"
)

// quitAnyway ends the window whatever is unsaved.
type quitAnyway struct{}

func (quitAnyway) Command() {}

// askToQuit quits once everything is written, or else says what is not.
func (a *App) askToQuit() {
	a.keeper.Secure(func(u keeper.Unwritten) {
		asking := slices.ContainsFunc(a.dialogs, func(d *openDialog) bool {
			_, is := d.Dialog.(*dialog.Unsaved)
			return is
		})
		if u.Cause == nil {
			a.do(quitAnyway{})
		} else if !asking {
			a.open(&dialog.Unsaved{What: unsaved(u), Cause: u.Cause, Retry: command.Quit, Quit: quitAnyway{}})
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
