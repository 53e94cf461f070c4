package app

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/store"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/teach/lesson"
	"minesweeper/internal/window/launch"
)

// block puts a folder where a file belongs, and gives what takes it away again.
func (w *window) block(name string) (free func()) {
	w.t.Helper()
	path := filepath.Join(w.home, name)
	if err := os.MkdirAll(path, 0o700); err != nil {
		w.t.Fatal(err)
	}
	return func() { _ = os.Remove(path) }
}

func TestAGameThatCouldNotBeRecordedIsRetriedByItself(t *testing.T) {
	w := start(t, launch.Options{})
	free := w.block("history.jsonl")
	w.win(time.Second)
	w.wait(5 * time.Second)
	w.wantText("could not be recorded yet")
	w.wantNoText("best time")
	free()
	w.wait(3 * time.Second)
	w.wantNoText("could not be recorded")
	if w.wantRecords("won"); w.records()[0].Review == nil {
		t.Error("the review was not retried")
	}
	if _, timed := w.NextTick(); timed {
		t.Error("the window goes on waking")
	}
}

func TestSettingsAreRetriedInOrder(t *testing.T) {
	w := start(t, launch.Options{})
	free := w.block("settings.toml")
	w.keys("3")
	w.wantText("settings were not saved")
	w.keys("2")
	free()
	w.wait(3 * time.Second)
	w.wantNoText("not saved")
	if text, _ := os.ReadFile(filepath.Join(w.home, "settings.toml")); !strings.Contains(string(text), "\nlevel = 'intermediate'") {
		t.Errorf("settings = %s", text)
	}
}

func TestAPausedGameIsSavedOnceItCanBe(t *testing.T) {
	w := start(t, launch.Options{Level: "expert"})
	blocker := filepath.Join(w.home, "unfinished")
	_ = os.WriteFile(blocker, nil, 0o600)
	w.begun(time.Second)
	w.keys("P")
	w.wait(time.Second)
	w.wantText("not being saved")
	w.AskToClose()
	w.turn()
	w.wantText("The game in progress is not saved.")
	w.keys("Esc")
	_ = os.Remove(blocker)
	w.wait(time.Second)
	w.wantNoText("not being saved")
}

func TestQuittingSaysWhatIsUnsaved(t *testing.T) {
	for _, anyway := range []bool{false, true} {
		w := start(t, launch.Options{})
		free := w.block("history.jsonl")
		w.win(time.Second)
		w.keys("F2")
		w.lose(time.Second)
		w.AskToClose()
		w.AskToClose()
		w.turn()
		w.press("Retry")
		if w.wantText("2 finished games are not saved yet.", "history.jsonl"); w.Quitting() || len(w.dialogs) != 1 {
			t.Fatalf("quitting = %v, with %d dialogs", w.Quitting(), len(w.dialogs))
		}
		if anyway {
			w.press("Quit Anyway")
		} else {
			free()
			w.press("Retry")
			w.wantRecords("won lost")
		}
		if !w.Quitting() {
			t.Error("the window stays")
		}
	}
}

func TestProgressIsRetriedAndAskedAboutOnQuitting(t *testing.T) {
	w, first := start(t, launch.Options{}), lesson.Course()[0]
	w.keys("L Enter")
	free := w.block("progress.json")
	w.takeLesson(first, w.moveByKeys, func() { w.keys("Space") })
	w.wantText("cannot be kept")
	var shown store.Training
	w.keeper.Training(new(job.Slot), func(t store.Training) { shown = t })
	w.AskToClose()
	w.turn()
	if w.wantText("Your progress in lessons and drills is not saved."); w.Quitting() || len(shown.Lessons) != 1 {
		t.Fatalf("quitting = %v, with %+v on show", w.Quitting(), shown)
	}
	w.keys("Esc")
	free()
	w.wait(3 * time.Second)
	if w.wantNoText("cannot be kept"); !slices.Equal(w.progress().Lessons, []string{first.ID}) {
		t.Errorf("progress = %+v", w.progress())
	}
}

func TestProgressFromANewerVersionHoldsUpNoQuit(t *testing.T) {
	w := start(t, launch.Options{})
	_ = os.WriteFile(filepath.Join(w.home, "progress.json"), []byte(`{"version":99}`), 0o600)
	w.keeper.ChangeTraining(func(t *store.Training) { t.Finish("a") })
	w.AskToClose()
	if w.turn(); !w.Quitting() {
		t.Errorf("the window reads %q", w.reading())
	}
}

func TestAResetIsRetriedAndAskedAboutOnQuitting(t *testing.T) {
	w := start(t, launch.Options{})
	w.win(time.Second)
	_ = os.Remove(filepath.Join(w.home, "history.lock"))
	free := w.block("history.lock")
	w.post(command.BestTimes)
	w.press("Reset…", "Yes")
	w.wantText("will be reset once")
	w.AskToClose()
	w.turn()
	w.wantText("Your changes to the best times are not saved.")
	w.keys("Esc Esc")
	free()
	w.wait(3 * time.Second)
	w.wantText("No ranked wins yet.")
}

func TestAQuitThatWaitsForTheDiskSaysSo(t *testing.T) {
	for answer, want := range map[string][2]bool{"": {false, true}, "Cancel": {false, false}, "Quit Anyway": {true, true}} {
		w := start(t, launch.Options{})
		w.holdJobs = true
		w.AskToClose()
		w.wait(3 * time.Second)
		if w.wantText("The disk is slow"); answer != "" {
			w.press(answer)
		}
		before := w.Quitting()
		if w.jobs.Finish(); want != [2]bool{before, w.Quitting()} {
			t.Errorf("after %q, quitting = %v and then %v", answer, before, w.Quitting())
		}
	}
}

func TestAWarningStaysWhileSomethingIsUnsaved(t *testing.T) {
	w := start(t, launch.Options{})
	w.block("history.jsonl")
	for range 2 {
		w.lose(time.Second)
		w.keys("F2")
	}
	w.begun(time.Second)
	w.keys("Ctrl+C")
	w.wantText("was copied")
	w.lose(time.Second)
	w.keys("F2")
	w.wantText("could not be recorded yet: “history.jsonl”")
	w.press("More")
	w.wantText(w.home)
	w.press("OK", "OK")
	w.wantNoText("could not be recorded")
}
