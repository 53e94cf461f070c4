package app

import (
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
	d.giving = giving{}
	a.bringForward(d)
	return statistics
}

func (a *App) historyChanged() {
	a.env.HistoryChanges++
	a.showHistory()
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
