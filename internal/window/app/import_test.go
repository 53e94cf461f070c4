package app

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/window/imports"
	"minesweeper/internal/window/launch"
)

// archive gives a folder with so many wins and one damaged file.
func archive(t *testing.T, wins int) string {
	t.Helper()
	folder := t.TempDir()
	for i := range wins {
		rec := fixture.Recording(fixture.Layout(".*."), fixture.Open(0, 0), fixture.Open(2, 0))
		rec.Given, rec.StatedTime = false, new(time.Duration(i+1)*time.Second)
		if err := format.Save(filepath.Join(folder, fmt.Sprintf("%03d.msr", i)), rec); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(folder, "torn.avf"), nil, 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestADroppedFolderIsImportedAndReviewed(t *testing.T) {
	for _, language := range locale.Languages() {
		w := start(t, launch.Options{Language: language})
		w.Drop([]string{archive(t, 2)})
		w.turn()
		if w.wantText("torn.avf"); language == locale.English {
			w.wantText("The import is finished.", "Games imported 2", "Could not be read 1", "empty")
		}
		if w.wantRecords("won? won?"); w.records()[0].Review == nil {
			t.Error("an imported game was not reviewed")
		}
	}
}

func TestACancelledImportSaysHowFarItCameAndCanBeFinished(t *testing.T) {
	w, folder := start(t, launch.Options{}), archive(t, 70)
	w.holdJobs = true
	w.Drop([]string{folder})
	w.jobs.Step() // finds that it is a folder
	w.jobs.Step()
	w.turn()
	w.wantText("Files read: 0 of 71")
	w.press("Cancel")
	w.holdJobs = false
	w.turn()
	w.wantText("Stopped after 64 of 71 files.")
	w.press("Close")
	w.Drop([]string{folder})
	w.turn()
	w.wantText("Games imported 6", "Already in your history 64")
	w.wantRecords(strings.TrimSpace(strings.Repeat("won? ", 70)))
}

func TestImportingAnEmptyFolderSaysSo(t *testing.T) {
	w := start(t, launch.Options{})
	w.do(imports.Start{t.TempDir()})
	w.turn()
	w.wantText("No replays were found")
}

func TestOldRecordsGainTheirMeasuresInTheBackground(t *testing.T) {
	home := t.TempDir()
	if err := os.CopyFS(home, os.DirFS("testdata/release-1.0.0")); err != nil {
		t.Fatal(err)
	}
	w := start(t, launch.Options{Home: home})
	if w.records()[0].Detailed() {
		t.Fatal("the sample has its details already")
	}
	w.wait(3 * time.Second)
	for _, r := range w.records() {
		if !r.Detailed() || r.ZiNi == 0 || r.Review.Coach == "" {
			t.Errorf("record = %+v", r)
		}
	}
}

func TestEnterInTheListOfProblemsShowsTheGames(t *testing.T) {
	w := start(t, launch.Options{})
	w.Drop([]string{archive(t, 1)})
	w.turn()
	w.keys("Enter")
	w.wantText("Export CSV")
}
