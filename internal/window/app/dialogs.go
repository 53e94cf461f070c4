package app

import (
	"image"
	"slices"

	"minesweeper/internal/command"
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
		if i := slices.IndexFunc(a.dialogs, func(d *openDialog) bool { return d.Dialog == c.Dialog }); i >= 0 {
			a.keepDialogs(i)
			a.do(c.Then)
		}
	case dialog.Aside:
		a.letGo()
		a.dropAside()
		a.aside, a.dialogs = a.dialogs, nil
		a.do(c.Then)
	case dialog.Call:
		c()
	case dialog.EditHistory:
		a.editHistory(c)
	default:
		return false
	}
	return true
}

func (a *App) openNamed(name command.Name) bool {
	switch name {
	case command.OpenFile:
		a.open(dialog.NewOpen(&a.env.Folder))
	case command.HowToPlay:
		a.open(&dialog.Help{Edition: a.top().Surroundings().Edition, Skin: a.scene.Skin, Keys: a.settings.Keys, ClickChords: a.settings.ClickChords})
	case command.ChooseKeys:
		a.open(dialog.NewKeys(a.settings.Keys, a.top().Surroundings().Edition))
	case command.PlayerName:
		a.open(dialog.NewName(a.settings.Name))
	case command.About:
		a.open(dialog.About{Skin: a.scene.Skin})
	default:
		return false
	}
	return true
}

func stop(dialogs []*openDialog) {
	for _, d := range dialogs {
		if working, is := d.Dialog.(dialog.Working); is {
			working.Stop()
		}
	}
}

// keepDialogs closes all but the lowest count dialogs.
func (a *App) keepDialogs(count int) {
	stop(a.dialogs[count:])
	a.dialogs = slices.Delete(a.dialogs, count, len(a.dialogs))
}

// comeBack shows the dialogs that were put aside, once no mode covers the game.
func (a *App) comeBack() {
	if len(a.modes) == 1 && a.aside != nil {
		a.letGo()
		a.dialogs, a.aside = append(a.aside, a.dialogs...), nil
	}
}

func (a *App) dropAside() {
	stop(a.aside)
	a.aside = nil
}

func showsHistory(d *openDialog) bool {
	_, shows := d.Dialog.(dialog.OfHistory)
	return shows
}

// open puts a dialog on top. One of the history takes the place of another, as each holds all of it.
func (a *App) open(d dialog.Dialog) {
	a.letGo()
	opened := &openDialog{Dialog: d, scale: a.scene.Scale}
	if i := slices.IndexFunc(a.dialogs, showsHistory); i >= 0 && showsHistory(opened) {
		a.keepDialogs(i)
	}
	a.dialogs = append(a.dialogs, opened)
	a.env.Folder.Replays = a.keeper.Store.ReplayFolder()
	if working, is := d.(dialog.Working); is {
		working.Start(dialog.Host{Run: a.env.Run, Post: a.do})
	}
	a.giveHistory(d)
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

func (a *App) giveHistory(d dialog.Dialog) {
	if shows, ok := d.(dialog.OfHistory); ok {
		a.keeper.History(shows.SetHistory)
	}
}

// showHistory brings the open dialogs that show the history up to date.
func (a *App) showHistory() {
	for _, d := range slices.Concat(a.aside, a.dialogs) {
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
	if a.comeBack(); len(a.dialogs) > 0 {
		a.open(dialog.Tell{News: m})
		return
	}
	a.env.Notices.Clear()
	a.env.Notices.Warn(m)
}
