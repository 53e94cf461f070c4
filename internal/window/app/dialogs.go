package app

import (
	"image"
	"reflect"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/library"
	"minesweeper/internal/window/menu"
)

// openDialog is a dialog with the state of its widgets. It may have a smaller scale than the
// game, so that it fits the screen.
type openDialog struct {
	dialog.Dialog
	ui    ui.Context
	scale int
	width int // in device pixels
}

// doDialog carries out a command that opens or closes dialogs, and reports whether it was one.
func (a *App) doDialog(c command.Command) bool {
	switch c := c.(type) {
	case command.Name:
		return a.openNamed(c)
	case dialog.Open:
		a.open(c.Dialog)
	case dialog.Close:
		a.keepDialogs(max(len(a.dialogs)-1, 0))
		a.do(c.Then)
	case dialog.CloseAll:
		a.keepDialogs(0)
		a.do(c.Then)
	case dialog.Finish:
		if a.closeDialog(func(d *openDialog) bool { return d.Dialog == c.Dialog }) {
			a.do(c.Then)
		}
	case dialog.EditHistory:
		a.editHistory(c)
	default:
		return false
	}
	return true
}

func (a *App) openNamed(name command.Name) bool {
	switch key := stats.KeyOf(a.game.Match().Recording); name {
	case command.OpenFile:
		a.open(dialog.NewOpen(a.openFile))
	case command.Import:
		a.open(dialog.NewPickFolder("import.pick", func(path string) { a.importReplays([]string{path}) }))
	case command.BestTimes:
		a.open(library.NewBestTimes(key))
	case command.Statistics:
		a.open(library.New(&a.env, key))
	case command.Coach:
		a.open(library.New(&a.env, key).OnCoach())
	case command.ChooseRange:
		a.open(dialog.NewRange(a.settings.Range))
	case command.ChooseSizes:
		a.open(dialog.NewSizes(menu.NamedCell(a.settings), a.settings.TextScale, a.sizer.LargestScale()))
	case command.HowToPlay:
		a.open(&dialog.Help{Edition: a.top().Surroundings().Edition, Keys: a.settings.Keys, ClickChords: a.settings.ClickChords})
	case command.ChooseKeys:
		a.open(dialog.NewKeys(a.settings.Keys, a.top().Surroundings().Edition))
	case command.PlayerName:
		a.open(dialog.NewName(a.settings.Name))
	case command.About:
		a.open(dialog.About{})
	default:
		return false
	}
	return true
}

func (a *App) stop(dialogs []*openDialog) {
	for _, d := range dialogs {
		if working, is := d.Dialog.(dialog.Working); is {
			working.Stop()
		}
		if showsHistory(d) {
			a.reading.Cancel() // a replay that it asked for
		}
	}
}

// keepDialogs closes all but the lowest count dialogs.
func (a *App) keepDialogs(count int) {
	a.stop(a.dialogs[count:])
	a.dialogs = slices.Delete(a.dialogs, count, len(a.dialogs))
}

// closeDialog closes the first dialog that matches, with those over it, and reports whether there was one.
func (a *App) closeDialog(matches func(*openDialog) bool) bool {
	i := slices.IndexFunc(a.dialogs, matches)
	if i >= 0 {
		a.keepDialogs(i)
	}
	return i >= 0
}

func showsHistory(d *openDialog) bool {
	_, shows := d.Dialog.(dialog.OfHistory)
	return shows
}

// open puts a dialog on top, in place of one of its kind. Those of the history are one kind, as each holds all of it.
func (a *App) open(d dialog.Dialog) {
	a.letGo()
	opened := &openDialog{Dialog: d, scale: a.scene.Scale}
	a.closeDialog(func(old *openDialog) bool {
		return reflect.TypeOf(old.Dialog) == reflect.TypeOf(d) || showsHistory(old) && showsHistory(opened)
	})
	a.dialogs = append(a.dialogs, opened)
	if working, is := d.(dialog.Working); is {
		working.Start(dialog.Host{Run: a.env.Run, Post: a.do, Folder: &a.folder})
	}
	if showsHistory(opened) {
		a.showHistory()
	}
}

// ample gives the device pixels that the open dialogs would like, beyond what they need.
func (a *App) ample() (most image.Point) {
	limit := a.sizer.Display.Room.Mul(4).Div(5)
	for _, d := range a.dialogs {
		if roomy, is := d.Dialog.(dialog.Roomy); is {
			size := roomy.Ample().Mul(d.scale)
			most = enclosing(most, image.Pt(min(size.X, limit.X), min(size.Y, limit.Y)))
		}
	}
	return most
}

func (a *App) topDialog() *openDialog {
	if len(a.dialogs) == 0 {
		return nil
	}
	return a.dialogs[len(a.dialogs)-1]
}

// showHistory reads the history for the dialogs that show it, if there are any.
func (a *App) showHistory() {
	if !slices.ContainsFunc(slices.Concat(a.hidden, a.dialogs), showsHistory) {
		return
	}
	a.keeper.History(&a.history, func(h stats.History) {
		for _, d := range slices.Concat(a.hidden, a.dialogs) {
			if shows, is := d.Dialog.(dialog.OfHistory); is {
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
