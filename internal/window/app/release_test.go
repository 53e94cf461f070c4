package app

import (
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/play"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/match"
	"minesweeper/minefield"
)

// The folder was written by the executable of release 1.0.0, and must never be written again.
func TestAWholeDataFolderOfTheFirstReleaseOpensAndResumes(t *testing.T) {
	home := t.TempDir()
	if err := os.CopyFS(home, os.DirFS("testdata/release-1.0.0")); err != nil {
		t.Fatal(err)
	}
	w := start(t, launch.Options{Home: home})
	if s := w.settings; s.Name != "Niño" || s.Skin != "dark" || s.Scale != 2 || !s.QuestionMarks || s.Level != edition.Expert {
		t.Errorf("settings = %+v", s)
	}
	w.wantRecords("won lost abandoned")
	for _, r := range w.records() {
		rec, err := format.Open(r.Replay)
		if err != nil {
			t.Fatal(err)
		}
		if result := play.Finish(rec).Result(); result.BV3 != r.BV3 || result.Time != r.Time() {
			t.Errorf("the replay gives %+v, and the record %+v", result, r)
		}
	}

	game := w.game()
	if row := strings.Split(w.board(), "/")[2]; !strings.HasPrefix(row, "1##F#") || game.Elapsed() != 3854*time.Millisecond {
		t.Errorf("resumed at %v with the row %s", game.Elapsed(), row)
	}
	if w.wantText("Paused"); game.Advantage() != match.Resumed {
		t.Errorf("unranked by advantage %d", game.Advantage())
	}
	if w.keys("P Ctrl+H"); len(w.scene.Picture.Marks) == 0 {
		t.Error("the rebound key gave no hint")
	}
	w.flag(3, 2) // it was a wrong flag, and now is a question mark
	w.win(time.Second)
	w.wantRecords("won lost abandoned won?")
}

// The folder was written by release 1.1.0, and must never be written again.
func TestADataFolderWithLessonsADailyBoardAndARaceOpensAndResumes(t *testing.T) {
	home := t.TempDir()
	if err := os.CopyFS(home, os.DirFS("testdata/release-1.1.0")); err != nil {
		t.Fatal(err)
	}
	w := start(t, launch.Options{Home: home})
	if s := w.settings; s.Name != "Niño" || s.Cell != 24 || !s.LongPress || len(command.Lessons.Row().Strokes(s.Keys)) > 0 {
		t.Errorf("settings = %+v", s)
	}
	w.wantRecords("won lost won? won?")
	w.wantText("Paused", "You 1 / 4", "Ana 3 / 4", "STNB – Time 3.0 s Left, right, chord 1, 0, 0")
	w.keys("P")
	w.win(500 * time.Millisecond)
	w.wantText("You won by 0.500 s.")

	for opens, text := range map[command.Name][]string{
		command.Daily:  {"Won in 75.000 s.", "Days won in a row: 1."},
		command.Drills: {"1-2-1 2.0 s 100%"}, command.Coach: {"Comparison"},
	} {
		w.keys("1")
		w.post(opens)
		w.wantText(text...)
		w.keys("Esc")
	}
	if done := w.progress().Lessons; !slices.Equal(done, []string{"numbers", "flags"}) {
		t.Errorf("finished lessons: %q", done)
	}
	w.post(command.BestTimes)
	w.wantText("12.000 s Niño")
	w.press("Watch Replay")
	w.wait(13 * time.Second)
	w.wantState(minefield.Won)
}

// The folder was written by release 1.2.0, and must never be written again.
func TestADataFolderPlayedByEarOpensAndResumes(t *testing.T) {
	home := t.TempDir()
	if err := os.CopyFS(home, os.DirFS("testdata/release-1.2.0")); err != nil {
		t.Fatal(err)
	}
	w := start(t, launch.Options{Home: home}).listening()
	w.wantRecords("won? lost?")
	w.wantSpeech("P U", "flag, A1 | 1, D1, needs 1 in 1")
	w.keys("Home F") // a wrong flag
	w.win(time.Second)
	w.wantRecords("won? lost? won?")
}
