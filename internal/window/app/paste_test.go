package app

import (
	"context"
	"testing"
	"time"

	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

func TestAClipboardThatDoesNotAnswerLeavesTheGameGoing(t *testing.T) {
	w := start(t, launch.Options{Level: "expert"})
	w.begun(time.Second)
	w.clipboardErr = context.DeadlineExceeded
	w.keys("Ctrl+V")
	w.wantText("The clipboard did not answer")
	w.wantState(minefield.Playing)
	w.post(dialog.Open{Dialog: dialog.NewName(func(string) {})})
	w.keys("Ctrl+V")
	if len(w.dialogs) != 2 {
		t.Errorf("the window reads %q", w.reading())
	}
}

func TestKeysDoNotOvertakeAPaste(t *testing.T) {
	w := start(t, launch.Options{})
	w.post(dialog.Open{Dialog: dialog.NewName(func(string) {})})
	w.clipboard, w.holdJobs = "An", true
	w.keys("Ctrl+V a Enter")
	if w.jobs.Finish(); w.settings.Name != "Ana" {
		t.Errorf("name = %q", w.settings.Name)
	}
}
