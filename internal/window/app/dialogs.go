package app

import (
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
)

// openDialog is a dialog with the state of its widgets. It may have a smaller scale than the
// game, so that it fits the screen.
type openDialog struct {
	dialog.Dialog
	ui    ui.Context
	scale int
	width int // in device pixels
}

func (a *App) open(d dialog.Dialog) {
	a.letGo()
	a.dialogs = append(a.dialogs, &openDialog{Dialog: d, scale: a.scene.Scale})
	a.giveHistory(d)
}

func (a *App) topDialog() *openDialog {
	if len(a.dialogs) == 0 {
		return nil
	}
	return a.dialogs[len(a.dialogs)-1]
}

func (a *App) giveHistory(d dialog.Dialog) {
	if shows, ok := d.(dialog.OfHistory); ok {
		a.keeper.History(shows.SetHistory)
	}
}

// showHistory brings the open dialogs that show the history up to date.
func (a *App) showHistory() {
	for _, d := range a.dialogs {
		a.giveHistory(d.Dialog)
	}
}

func (a *App) editHistory(change dialog.EditHistory) {
	a.keeper.Edit(change, func(err error) {
		if err != nil {
			a.fail(err)
		}
		a.showHistory()
	})
}

// fail says why the player's last request failed: over the dialog that made it, or in the strip.
func (a *App) fail(cause error) {
	m := locale.M("notice.failed", cause)
	if len(a.dialogs) > 0 {
		a.open(dialog.Tell{News: m})
		return
	}
	a.env.Notices.Clear()
	a.env.Notices.Warn(m)
}
