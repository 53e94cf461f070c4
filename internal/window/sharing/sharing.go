// Package sharing saves and copies the board on show, in whatever mode, and plays it again.
package sharing

import (
	"image"
	"path/filepath"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// Do carries out a command about the game on show, and reports whether it was one.
func Do(env *mode.Env, c command.Command) bool {
	name, _ := c.(command.Name)
	if !slices.Contains([]command.Name{command.SameBoard, command.SaveFile, command.CopyBoard, command.CopySpoilers}, name) {
		return false
	}
	shown := env.Shown()
	rec, start := shown.Snapshot()
	giveAway := func() { shown.Unrank(match.MinesShown) }
	switch {
	case rec == nil:
	case rec.Layout() == nil && name == command.SameBoard: // it is the same covered board already
	case rec.Layout() == nil:
		env.Notices.Inform(locale.M("notice.no_board"))
	case name == command.SameBoard:
		env.Post(mode.Play{Recording: replay.AsItLies(rec.Layout(), start, rec.RuleSet), Camera: shown.Camera})
	case name == command.SaveFile:
		Save(env, dialog.NewSave, func(path string) error { return format.Save(path, rec) }, giveAway)
	default:
		giveAway()
		Copy(env, name, rec.Layout(), start)
	}
	return true
}

// Copy puts a board on the clipboard, in the way that a command names.
func Copy(env *mode.Env, how command.Name, layout *minefield.Layout, start *image.Point) {
	spell, news := format.ShareLine, "notice.copied"
	if how == command.CopySpoilers {
		spell, news = format.SpoilerGrid, "editor.copied_spoilers"
	}
	env.SetClipboard(spell(layout, start))
	env.Notices.Inform(locale.M(news))
}

// Save asks for a path, writes to it in the background, and says how that went. If well, it calls saved.
func Save(env *mode.Env, ask func(name string, then func(path string)) *dialog.Files, write func(path string) error, saved func()) {
	env.Post(dialog.Open{Dialog: ask(env.Wall().Format("minesweeper-2006-01-02-150405"), func(path string) {
		env.Write(func() func() {
			if err := write(path); err != nil {
				return func() { env.Post(mode.Failed{Cause: err}) }
			}
			return func() {
				news := locale.M("notice.saved", filepath.Base(path))
				if format.IsEVF(path) {
					news = locale.M("notice.saved_evf", filepath.Base(path))
				}
				env.Notices.Inform(news)
				saved()
			}
		})
	})})
}
