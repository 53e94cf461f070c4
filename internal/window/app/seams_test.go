package app

import (
	"image"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/mode/training"
	"minesweeper/minefield"
)

func TestKeysFollowTheRulesOfTheGameOnShow(t *testing.T) {
	daily := start(t, launch.Options{Home: withSettings(t, "no_flags = true"), Daily: true})
	daily.openDailyStart()
	changed := start(t, launch.Options{})
	changed.begun(time.Second)
	changed.post(settings.Change(func(s *settings.Settings) { s.NoFlags = true }))
	for _, w := range []*window{daily, changed} {
		mine := w.cells(true)[0]
		w.mouse(w.cell(mine.X, mine.Y))
		if w.keys("F M"); w.shown().Cell(mine) != minefield.Flagged {
			t.Errorf("F left the board %q", w.board())
		}
		w.wantText("Flag mode")
	}
	changed.keys("F2")
	changed.begun(time.Second)
	if changed.keys("F M"); changed.shown().Flags() > 0 {
		t.Error("F flags in a game without flags")
	}
	changed.wantNoText("Flag mode")
}

// withEdits puts an editor with an unsaved position and an unsaved board over a running game.
func (w *window) withEdits() *window {
	w.t.Helper()
	w.begun(time.Second)
	w.post(command.NewPosition)
	w.open(4, 4)
	w.open(4, 4)
	w.keys("B")
	w.open(1, 1)
	return w
}

func TestNothingHappensUntilEveryQuestionIsAnswered(t *testing.T) {
	for name, leave := range map[string]command.Command{
		"play": command.SameBoard, "new": command.NewGame, "level": command.Expert, "edition": command.ChooseEdition("pebbles"),
		"daily": command.PlayDaily("2026-03-01"), "race": command.RacePath(saved(t, "rival.msr", rivalGame())),
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t, launch.Options{Home: withSettings(t, "ask_to_abandon = true")}).withEdits()
			game := w.game()
			for _, answers := range []string{"N", "Y Esc", "Y Y Esc"} {
				w.post(leave)
				w.keys(answers)
				if w.wantEditor(true); w.game() != game || len(w.dialogs) > 0 || w.settings.Level != edition.Beginner || w.settings.Edition != "classic" {
					t.Fatalf("after %s the window reads %q", answers, w.reading())
				}
				w.wantRecords("")
				if answers != "Y Y Esc" {
					w.wantText("A click lays a mine")
				} else {
					w.press("Board") // saving has turned it to the part in question
				}
			}
			w.post(leave)
			w.keys("Y N")
			w.wantEditor(false)
			w.wantRecords("abandoned?")
		})
	}
}

func TestTheEditorAsksNothingAboutThePartThatIsPlayed(t *testing.T) {
	w := start(t, launch.Options{Home: withSettings(t, "ask_to_abandon = true")})
	w.begun(time.Second)
	w.post(command.NewPosition)
	w.keys("B")
	w.open(1, 1)
	w.keys("F3 N Esc")
	w.wantText("Save your edits")
	w.keys("Esc F3 Y")
	if w.wantEditor(false); len(w.dialogs) > 0 || !w.game().Game.Layout().Mine(image.Pt(1, 1)) {
		t.Errorf("the window reads %q", w.reading())
	}
}

func TestStatisticsStaysWhenTheEditorIsNotLeft(t *testing.T) {
	w := start(t, launch.Options{})
	w.win(time.Second)
	w.keys("F2")
	w.withEdits().post(command.Statistics)
	w.keys("Right")
	for _, button := range []string{"Watch Replay", "Race"} {
		w.press(button)
		w.wantText("Save your edits")
		w.press("Cancel")
		w.wantText("Export CSV")
		w.wantEditor(true)
	}
	w.press("Watch Replay", "No")
	w.wantText("Game 1 of 1", "Export CSV")
	w.keys("Esc")
	w.wantText("Export CSV")
}

func TestTheEditorTakesThePlayersBoardFromTheViewOfTwo(t *testing.T) {
	w := racing(t)
	w.win(time.Second)
	w.press("Watch Side by Side")
	w.keys("Space Right E")
	w.wantCells("01##/01##")
}

func TestACoveredGameIsLeftAlone(t *testing.T) {
	w := racing(t)
	w.begun(time.Second)
	race := w.game()
	w.post(training.Practise{Name: "mix"})
	w.keys("Space F3 Ctrl+C Ctrl+S P R O")
	if w.game() != race || len(w.modes) != 2 || len(w.dialogs) > 0 || w.clipboard != "" || !race.Paused() {
		t.Errorf("the window reads %q", w.reading())
	}
	w.wantRecords("")
}

func TestAHeldKeyInTheEditorStartsNoPileOfSolvers(t *testing.T) {
	w := editingText(t, "???\n121")
	w.keys("3 Enter")
	w.wait(5 * time.Second)
	w.holdJobs = true
	for range 100 {
		w.flag(0, 0)
	}
	ran := 0
	for w.jobs.Step() {
		ran++
	}
	if most := 2 * len([]string{"check", "hint", "odds", "outlook"}); ran < 2 || ran > most {
		t.Errorf("100 edits ran %d jobs, want at most %d", ran, most)
	}
}

func TestChartsAndKeysAreTranslated(t *testing.T) {
	w := start(t, launch.Options{File: rivalGame(), Language: locale.Simplified})
	w.post(command.PaceGraph)
	if !slices.ContainsFunc(w.texts, func(s shownText) bool { return s.text == "2 秒" }) {
		t.Errorf("the window reads %q", w.reading())
	}
	w.keys("L Enter")
	w.wantText("空格")
	w.wantNoText("Space")
}
