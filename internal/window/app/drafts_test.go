package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/store"
	"minesweeper/internal/window/launch"
)

// withADraft edits a position and a board of three cells, and turns back to the position.
func withADraft(t *testing.T) *window {
	t.Helper()
	w := editingText(t, "3x1x1\nHHH\n")
	w.keys("B")
	w.open(2, 0)
	w.keys("B")
	w.open(0, 0)
	w.wantCells("0##")
	return w
}

func (w *window) drafts() []string {
	found, _ := filepath.Glob(filepath.Join(w.home, "drafts", "*"))
	return found
}

func TestEditsAreOfferedAfterTheProgramIsEnded(t *testing.T) {
	w := withADraft(t).restart(launch.Options{})
	w.wantText("unsaved edits")
	w.keys("Esc") // later
	w = w.restart(launch.Options{})
	w.press("Restore")
	w.wantCells("0##")
	w.keys("B")
	w.wantCells("01*")
	w = w.restart(launch.Options{})
	w.press("Restore")
	w.wantCells("01*")
	w.keys("Esc")
	w.press("No")
	if w.wantEditor(false); len(w.drafts()) > 0 {
		t.Errorf("left behind: %q", w.drafts())
	}
}

func TestEditsAreKeptWithinASecondAndNotOfferedToASecondWindow(t *testing.T) {
	w := withADraft(t)
	w.wait(time.Second)
	if data, _ := os.ReadFile(w.drafts()[0]); !strings.Contains(string(data), `"0##"`) {
		t.Errorf("the draft is %s", data)
	}
	start(t, launch.Options{Home: w.home}).wantNoText("unsaved edits")
}

func TestEditsThatWereGivenUpAreNotOffered(t *testing.T) {
	for name, giveUp := range map[string]func(w *window) *window{
		"on quitting": func(w *window) *window {
			w.AskToClose()
			w.turn()
			w.press("No")
			return w
		},
		"at the next start": func(w *window) *window {
			w = w.restart(launch.Options{})
			w.press("Discard")
			return w
		},
		"by undoing": func(w *window) *window {
			w.keys("Ctrl+Z Ctrl+Z")
			return w
		},
	} {
		if w := giveUp(withADraft(t)).restart(launch.Options{}); len(w.dialogs)+len(w.drafts()) > 0 {
			t.Errorf("%s: the window reads %q, and the drafts are %q", name, w.reading(), w.drafts())
		}
	}
}

func TestEditsAreRetriedOnAFullDisk(t *testing.T) {
	w := editingText(t, "5x1x1\nHHHHH\n")
	blocker := filepath.Join(w.home, "drafts")
	_ = os.WriteFile(blocker, nil, 0o600)
	w.open(0, 0)
	w.open(1, 0)
	w.wantText("could not be backed up")
	_ = os.Remove(blocker)
	w.wait(3 * time.Second)
	if w.wantNoText("backed up"); len(w.drafts()) == 0 {
		t.Error("there is no draft")
	}
}

func TestEditsAreKeptAgainWhenAQuitIsCalledOff(t *testing.T) {
	w := withADraft(t)
	free := w.block("progress.json")
	w.keeper.ChangeTraining(func(t *store.Training) { t.Finish("a") })
	w.AskToClose()
	w.turn()
	w.press("No", "Cancel")
	free()
	w.restart(launch.Options{}).wantText("unsaved edits")
}
