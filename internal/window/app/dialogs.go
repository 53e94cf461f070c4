package app

import (
	"image"
	"reflect"
	"slices"
	"strings"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/hands"
	"minesweeper/internal/window/library"
	"minesweeper/internal/window/options"
)

// stack is the open dialogs.
type stack struct {
	dialogs []*Dialog // from the first that was opened
	active  *Dialog   // that the player last used, or nil for the game's window
	raises  bool      // the desktop has yet to give that the keyboard
	// modelessPlace is where the last modeless dialog was, and so where the next opens.
	modelessPlace image.Rectangle
}

// Dialogs lists those that should have a window, each after its owner.
func (a *App) Dialogs() []*Dialog {
	if len(a.dialogs) == 0 {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(a.dialogs), func(d *Dialog) bool { return d.hidden })
}

// Raise gives, once, a window that should get the keyboard: a dialog's, or for nil the game's.
func (a *App) Raise() (d *Dialog, wanted bool) {
	wanted, a.raises = a.raises, false
	return a.active, wanted
}

func (a *App) bringForward(d *Dialog) { a.active, a.raises = d, true }

// pointToModal answers a press in a window that a modal dialog blocks.
func (a *App) pointToModal(e input.Event) {
	if modal := a.modal(); modal != nil && hands.IsPress(e) {
		a.bringForward(modal)
	}
}

// modal gives the dialog that takes all input, if there is one.
func (a *App) modal() *Dialog {
	for _, d := range slices.Backward(a.dialogs) {
		if d.isModal() && !d.hidden {
			return d
		}
	}
	return nil
}

// find gives the open dialog whose content is of a type, if there is one.
func find[T any](a *App) (d *Dialog, content T) {
	for _, d := range a.dialogs {
		if content, is := d.content.(T); is {
			return d, content
		}
	}
	return nil, content
}

// doDialog carries out a command that opens or closes dialogs, and reports whether it was one.
func (a *App) doDialog(c command.Command) bool {
	switch c := c.(type) {
	case command.Name:
		return a.openNamed(c)
	case scene.ShowWhole:
		a.open(dialog.Tell{News: locale.M("notice.plain", strings.ReplaceAll(string(c), "\n", " "))})
	case dialog.Open:
		a.open(c.Dialog)
	case dialog.CloseAll:
		a.closeModals()
		a.do(c.Then)
	case dialog.Finish:
		if a.closeIf(func(d *Dialog) bool { return d.content == c.Dialog }) {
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
	switch s := &a.settings; name {
	case command.OpenFile:
		a.open(dialog.NewOpen(a.openFile))
	case command.BestTimes:
		a.open(library.NewBestTimes(s, stats.KeyOf(a.game.Match().Recording)))
	case command.Statistics:
		a.openStatistics()
	case command.Games:
		a.openStatistics().TurnToGames()
	case command.Coach:
		a.openStatistics().TurnToCoach()
	case command.Options, command.ChooseKeys, command.ChooseCounters:
		a.open(options.New(*s, a.scene.Cell, a.sizer.LargestText(), a.env.ByEar, name))
	case command.HowToPlay:
		a.open(&dialog.Help{
			Edition: a.top().Surroundings().Edition, Keys: s.Keys, ClickChords: s.ClickChords,
			Advanced: s.Advanced, TapFlags: s.TapFlags,
		})
	case command.About:
		a.open(dialog.About{})
	default:
		return false
	}
	return true
}

// open shows a dialog over the window in use, in place of one of its kind.
func (a *App) open(content dialog.Dialog) {
	a.letGo()
	a.closeIf(func(old *Dialog) bool { return reflect.TypeOf(old.content) == reflect.TypeOf(content) })
	d := &Dialog{app: a, content: content, Place: a.modelessPlace}
	if d.isModal() {
		d.Owner, d.Place = a.keyTarget(), image.Rectangle{}
	}
	a.dialogs, a.stale = append(a.dialogs, d), true
	a.bringForward(d)
	if working, is := content.(dialog.Working); is {
		working.Start(dialog.Host{Run: a.env.Run, Post: a.do, Folder: &a.folder})
	}
	if d.showsHistory() {
		a.showHistory()
	}
}

// close closes a dialog and those that it owns, and goes back to its owner.
func (a *App) close(d *Dialog) {
	a.closeIf(func(other *Dialog) bool { return other.Owner == d })
	a.dialogs = slices.DeleteFunc(a.dialogs, func(other *Dialog) bool { return other == d })
	if working, is := d.content.(dialog.Working); is {
		working.Stop()
	}
	if d.showsHistory() {
		a.reading.Cancel() // a replay that it asked for
	}
	if !d.isModal() {
		a.modelessPlace = d.Place
	}
	if size := d.size; !d.isModal() && d.resized {
		a.change(func(s *settings.Settings) { s.StatisticsSize = &size })
	}
	if a.active == d {
		a.bringForward(d.Owner)
	}
}

// closeIf closes the dialogs that match, and reports whether there were any.
func (a *App) closeIf(matches func(*Dialog) bool) (found bool) {
	for i := slices.IndexFunc(a.dialogs, matches); i >= 0; i = slices.IndexFunc(a.dialogs, matches) {
		a.close(a.dialogs[i])
		found = true
	}
	return found
}

func (a *App) closeModals() { a.closeIf(func(d *Dialog) bool { return d.isModal() && !d.hidden }) }

// fail says why the player's last request failed: over the dialog that made it, or in the strip.
func (a *App) fail(cause error) {
	m := locale.M("notice.failed", cause)
	if a.keyTarget() != nil {
		a.open(dialog.Tell{News: m})
		return
	}
	a.env.Notices.Clear()
	a.env.Notices.Warn(m)
}
