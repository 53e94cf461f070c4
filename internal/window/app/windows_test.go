package app

import (
	"image"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

func TestADialogIsOwnedByTheWindowThatOpenedIt(t *testing.T) {
	t.Chdir(t.TempDir())
	w := start(t, launch.Options{})
	w.win(time.Second)
	w.keys("F4")
	statistics := w.front
	w.press("Export CSV…")
	if w.front.Owner != statistics || statistics.Owner != nil || statistics.Shape().Modal || !w.front.Shape().Modal {
		t.Fatalf("the dialogs are %+v", w.Dialogs())
	}
	if w.front.AskToClose(); len(w.Dialogs()) != 1 {
		t.Fatal("the close button left the dialog open")
	}
	if w.turn(); w.front != statistics || statistics.Title() != "Statistics" {
		t.Errorf("the keyboard went to %+v", w.front)
	}
}

func TestAModalDialogTakesTheKeysAndClicksOfEveryWindow(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("F4 F5")
	options, statistics := w.front, w.Dialogs()[0]
	w.front = nil // as with no window manager, and the pointer over the game
	w.open(0, 0)
	statistics.AskToClose()
	if w.turn(); w.front != options || len(w.Dialogs()) != 2 {
		t.Fatalf("the keyboard is with %+v, among %d", w.front, len(w.Dialogs()))
	}
	w.wantState(minefield.Ready)
	w.front = nil
	if w.keys("Esc"); w.front != statistics {
		t.Errorf("Esc left the keyboard with %+v", w.front)
	}
}

func TestStatisticsFollowsEachResultBesideTheGame(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("F4")
	statistics, size := w.front, w.front.size
	w.win(3 * time.Second)
	w.wantText("Beginner 1 1 100.0%")
	w.keys("F2")
	w.lose(time.Second)
	w.wantText("Beginner 2 1 50.0%")
	if w.keys("F4"); w.front != statistics || statistics.size != size {
		t.Errorf("F4 went to %+v", w.front)
	}
	if w.keys("F4"); w.front != nil || len(w.Dialogs()) != 1 {
		t.Errorf("F4 did not lead back to the game")
	}
	w.wantRecords("won lost")
}

func TestAFocusedDropDownKeepsF4(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("F4 Shift+Tab F4")
	w.wantText("Other dates…")
}

func TestStatisticsHidesForItsReplayOnlyIfItCoversTheGame(t *testing.T) {
	for _, covers := range []bool{false, true} {
		w := afterWins(t)
		statistics := w.front
		statistics.SetCovers(covers)
		if w.press("Watch Replay"); w.front != nil || statistics.hidden != covers {
			t.Errorf("covering %v: the windows are %+v, and the keyboard is with %+v", covers, w.Dialogs(), w.front)
		}
		if w.keys("Esc"); !slices.Equal(w.Dialogs(), []*Dialog{statistics}) {
			t.Errorf("covering %v: it did not come back", covers)
		}
	}
}

func TestBestTimesHasEveryLevelOnOnePage(t *testing.T) {
	w := start(t, launch.Options{})
	for i, level := range []string{"1", "2", "1"} {
		w.keys(level)
		w.win(time.Duration(9-i) * time.Second)
	}
	w.post(command.BestTimes)
	w.wantText("Beginner 7.000 s", "Intermediate 8.000 s", "Expert –", "The ten best: Beginner", "2 9.000 s")
	w.keys("Down")
	w.wantText("The ten best: Intermediate", "1 8.000 s")
}

func TestStatisticsGivesWayToAReviewThatGrowsUnderIt(t *testing.T) {
	for _, leaves := range []string{"Esc", "F2"} {
		w := start(t, launch.Options{})
		w.keys("F4")
		statistics := w.front
		w.lose(time.Second)
		w.keys("R")
		if statistics.SetCovers(true); len(w.Dialogs()) > 0 {
			t.Fatal("it covers the review")
		}
		statistics.SetCovers(false)
		if w.keys(leaves); len(w.Dialogs()) != 1 || w.front != nil {
			t.Errorf("after %s the windows are %+v, and the keyboard is with %+v", leaves, w.Dialogs(), w.front)
		}
	}
}

func TestKeysFollowStatisticsBeforeTheSystemsFocusDoes(t *testing.T) {
	w := start(t, launch.Options{})
	w.begun(time.Second)
	w.keys("F4")
	w.front = nil
	w.keys("N")
	w.wantState(minefield.Playing)
	w.Focused() // the player has clicked the game's title bar
	w.keys("N")
	w.wantState(minefield.Ready)
}

func TestStatisticsKeepsTheSizeThatItWasGiven(t *testing.T) {
	w, size := start(t, launch.Options{}), image.Pt(1111, 777)
	w.keys("F4")
	w.front.Resized(size)
	w = w.restart(launch.Options{})
	if w.keys("F4"); w.front.size != size {
		t.Errorf("it opens at %v", w.front.size)
	}
}
