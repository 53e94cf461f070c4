package app

import (
	"cmp"
	"context"
	"os"
	"path/filepath"

	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/window/screen"
)

// Drop opens the first of the files that were dragged onto the window.
func (a *App) Drop(paths []string) {
	if len(paths) > 0 {
		a.menu.Close()
		a.openFile(paths[0])
		a.settle()
	}
}

// dialogFolder gives the last folder used, or else the working one, or else the home.
func (a *App) dialogFolder() string {
	working, _ := os.Getwd() // either may be missing, and the dialog says so
	home, _ := os.UserHomeDir()
	if filepath.Dir(working) == working { // where a desktop starts its programs
		working = ""
	}
	return cmp.Or(a.folder, working, home, string(filepath.Separator))
}

func (a *App) openFile(path string) {
	a.closeDialogs()
	job.Start(&a.reading, a.host.Run, func(context.Context) (*replay.Recording, error) { return format.Open(path) }, a.opened)
}

// opened plays a board or shows a replay. After an error the running game goes on as it was.
func (a *App) opened(rec *replay.Recording, err error) {
	switch {
	case err != nil:
		a.fail(err)
	case format.IsBoard(rec):
		a.playBoard(rec.Layout(), rec.Start, a.settings.RuleSet())
	default:
		a.watch(rec)
		a.viewer.PlayPause(a.host.Now())
	}
}

// hasBoard reports whether there are mines to save or copy, and tells the player if not.
func (a *App) hasBoard() bool {
	laid := a.shown().Recording.Layout() != nil
	if !laid {
		a.inform(locale.M("notice.no_board"))
	}
	return laid
}

func (a *App) askWhereToSave() {
	if a.hasBoard() {
		a.open(screen.NewSave(a.dialogFolder(), a.host.Wall().Format("minesweeper-2006-01-02-150405")))
	}
}

// saveFile unranks a running game, as the file gives its mines away.
func (a *App) saveFile(path string) {
	a.closeDialogs()
	a.unrankIfShown()
	rec := *a.shown().Recording
	if a.viewer == nil {
		rec = a.game.Snapshot()
	}
	a.host.Write(func() func() {
		err := format.Save(path, &rec)
		return func() {
			if err != nil {
				a.fail(err)
			} else {
				a.inform(locale.M("notice.saved", filepath.Base(path)))
			}
		}
	})
}

func (a *App) copyBoard() {
	if a.hasBoard() {
		a.unrankIfShown()
		a.host.SetClipboard(format.ShareLine(a.shown().Recording.Layout(), a.startCell()))
		a.inform(locale.M("notice.copied"))
	}
}

func (a *App) pasteBoard() {
	text := a.host.Clipboard()
	job.Start(&a.reading, a.host.Run, func(context.Context) (*replay.Recording, error) { return format.ParseShareLine(text) }, a.opened)
}
