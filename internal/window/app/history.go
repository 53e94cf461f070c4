package app

import (
	"cmp"
	"slices"

	"minesweeper/internal/store/stats"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/library"
)

func (d *Dialog) showsHistory() bool {
	_, shows := d.content.(dialog.OfHistory)
	return shows
}

// openStatistics brings Statistics forward, and opens it first if need be.
func (a *App) openStatistics() *library.Library {
	d, statistics := find[*library.Library](a)
	if d == nil {
		statistics = library.New(&a.env, stats.KeyOf(a.game.Match().Recording))
		a.open(statistics)
		return statistics
	}
	d.hidden = false
	a.bringForward(d)
	return statistics
}

// showHistory reads the history for the dialogs that show it, if there are any.
func (a *App) showHistory() {
	if !slices.ContainsFunc(a.dialogs, (*Dialog).showsHistory) {
		return
	}
	a.keeper.History(&a.history, func(h stats.History) {
		for _, d := range a.dialogs {
			if shows, is := d.content.(dialog.OfHistory); is {
				shows.SetHistory(h)
			}
		}
	})
}

func (a *App) editHistory(change dialog.EditHistory) {
	a.keeper.Edit(change, func(err error) {
		if err != nil {
			a.fail(err)
		}
		a.showHistory()
	})
}

// isInTheWay reports whether a dialog of the history would keep the player from a board that was
// asked for there.
func (d *Dialog) isInTheWay() bool {
	return d.showsHistory() && (d.hidden || d.isModal() || d == d.app.active && d.CoversGame)
}

// turnToBoard hides the dialogs that are in its way, and gives it the keyboard.
func (a *App) turnToBoard() {
	a.closeIf(func(d *Dialog) bool { return d.Owner != nil && d.Owner.isInTheWay() })
	for _, d := range a.dialogs {
		d.hidden = d.isInTheWay()
	}
	if a.active != nil {
		a.bringForward(a.modal())
	}
}

// showHidden brings them back.
func (a *App) showHidden() {
	for _, d := range a.dialogs {
		if d.hidden {
			d.hidden = false
			a.bringForward(cmp.Or(a.modal(), d))
		}
	}
}
