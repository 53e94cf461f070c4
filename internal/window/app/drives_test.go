package app

import (
	"path/filepath"
	"testing"

	"minesweeper/internal/command"
	"minesweeper/internal/window/launch"
)

// withDrives has the file dialog take some folders for the roots of drives.
func (w *window) withDrives(roots ...string) *window {
	w.folder.Drives = func() []string { return roots }
	return w
}

func TestTheFileDialogListsTheDrives(t *testing.T) {
	first, second := t.TempDir(), filepath.Dir(saved(t, "game.evf", shortWin()))
	t.Chdir(first)
	w := start(t, launch.Options{})
	w.mayClip = true // these roots are long
	w.post(command.OpenFile)
	w.wantNoText("This PC")
	w.keys("Esc")
	w.withDrives(first, second).post(command.OpenFile)
	w.keys("Alt+Up x Enter")
	w.wantText("This PC", "choose a drive first")
	w.keys("Backspace Shift+Tab Down Enter")
	w.wantText("game.evf")
	w.press("This PC")
	w.wantNoText("game.evf")
}
