package app

import (
	"os"
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/game/format"
	"minesweeper/internal/window/dialog"
)

// doImport carries out a command that imports replays, and reports whether it was one.
func (a *App) doImport(c command.Command) bool {
	if paths, given := c.(command.ImportPaths); given {
		a.open(&dialog.Import{Store: a.keeper.Store, Paths: paths, Added: func() {
			a.showHistory()
			a.keeper.FillIn()
		}})
		return true
	}
	if c == command.Import {
		a.open(dialog.NewPickFolder(&a.env.Folder, "import.pick", func(path string) command.Command { return command.ImportPaths{path} }))
	}
	return c == command.Import
}

// forDropped gives the command for what was dragged onto the window: a folder, a bundle or several
// replays are imported, and otherwise the first file is opened.
func forDropped(paths []string) command.Command {
	holdsMany := func(path string) bool {
		info, err := os.Stat(path)
		return err == nil && info.IsDir() || format.IsBundle(path)
	}
	isOther := func(path string) bool { return !format.IsReplayFile(path) }
	if slices.ContainsFunc(paths, holdsMany) || len(paths) > 1 && !slices.ContainsFunc(paths, isOther) {
		return command.ImportPaths(paths)
	}
	return command.OpenPath(paths[0])
}
