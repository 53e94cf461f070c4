package app

import (
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/screen"
)

// dialog is an open dialog with the state of its widgets. It may have a smaller scale than the
// game, so that it fits the screen.
type dialog struct {
	screen.Dialog
	ui    ui.Context
	scale int
	width int // in device pixels
}

func (a *App) open(d screen.Dialog) {
	a.letGo()
	a.dialogs = append(a.dialogs, &dialog{Dialog: d, scale: a.scene.Scale})
}

// closeDialogs closes them all, and remembers where a file dialog had gone.
func (a *App) closeDialogs() {
	for _, d := range a.dialogs {
		if files, ok := d.Dialog.(*screen.Files); ok {
			a.folder = files.Folder()
		}
	}
	a.dialogs = nil
}

func (a *App) topDialog() *dialog {
	if len(a.dialogs) == 0 {
		return nil
	}
	return a.dialogs[len(a.dialogs)-1]
}

func (a *App) show(which screen.Show) {
	rec := a.game.Recording
	key := stats.Key{Level: rec.LevelName, RuleSet: rec.RuleSet}
	switch which {
	case screen.ShowBestTimes:
		a.open(screen.NewBestTimes(key))
	case screen.ShowStatistics:
		a.open(screen.NewStatistics(key))
	case screen.ShowName:
		a.open(screen.NewName(a.settings.Name))
	case screen.ShowAbout:
		a.open(screen.About{Skin: a.scene.Skin})
	}
	a.showHistory()
}

// showHistory brings the open dialog up to date, if it shows the history.
func (a *App) showHistory() {
	for _, d := range a.dialogs {
		if shows, ok := d.Dialog.(screen.HistoryDialog); ok {
			a.keeper.History(shows.SetHistory)
		}
	}
}

func (a *App) editHistory(change func(*store.Store) error) {
	a.keeper.Edit(change, func(err error) {
		if err != nil {
			a.fail(err)
		}
		a.showHistory()
	})
}

// notice is a message that stays in the strip until the next move or game, or Esc.
type notice struct {
	locale.Message
	isError bool
}

func (a *App) warn(m locale.Message) {
	if !slices.ContainsFunc(a.notices, func(n notice) bool { return n.Error() == m.Error() }) {
		a.notices = append(a.notices, notice{Message: m, isError: true})
	}
}

// inform answers the player's last request, in place of any earlier answer.
func (a *App) inform(m locale.Message) { a.notices = []notice{{Message: m}} }

// fail says why the player's last request failed: over the dialog that made it, or in the strip.
func (a *App) fail(cause error) {
	m := locale.M("notice.failed", cause)
	if len(a.dialogs) > 0 {
		a.open(screen.Tell{News: m})
	} else {
		a.notices = []notice{{Message: m, isError: true}}
	}
}
