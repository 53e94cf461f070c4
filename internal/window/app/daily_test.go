package app

import (
	"slices"
	"testing"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

func (w *window) openDailyStart() {
	w.t.Helper()
	at := *w.game().Recording.Start
	w.open(at.X, at.Y)
}

func (w *window) showCalendar() {
	w.do(command.Daily)
	w.update()
	w.turn()
}

func TestTheFirstAttemptAtADailyBoardCounts(t *testing.T) {
	w := start(t, launch.Options{Daily: true})
	w.wantText("Daily board of 1 March 2026.", "Start at the marked cell.")
	rows, mine := w.game().Game.Layout().Rows(), w.cells(true)[0]
	w.open(mine.X, mine.Y)
	w.wantState(minefield.Ready)
	w.wantText("Only the marked cell")
	w.openDailyStart()
	w.win(75 * time.Second)
	w.wantText("Days won in a row: 1.")

	w.press("Calendar")
	w.wantText("March 2026", "1:15", "Evil", "Won in 75.000 s.")
	w.keys("Right Enter") // tomorrow is not on offer
	if w.wantText("You have tried it before"); !slices.Equal(w.game().Game.Layout().Rows(), rows) {
		t.Error("the same day dealt another board")
	}
	w.openDailyStart()
	w.lose(time.Second)

	w.press("Calendar")
	w.wantText("Won in 75.000 s.")
	w.keys("Left")
	w.wantText("28 February 2026", "Not played yet.")
	w.press("Play")
	w.openDailyStart()
	w.win(time.Second)
	w.wantText("Days won in a row: 2.")
	if r := w.records(); r[0].Daily != "2026-03-01" || r[0].Known || !r[1].Known || r[0].Ranked {
		t.Errorf("records = %+v", r)
	}
}

func TestChangingTheClockHarmsNoDailyResult(t *testing.T) {
	w := start(t, launch.Options{Daily: true})
	w.openDailyStart()
	today := w.wall
	w.wall = today.AddDate(0, 0, 1) // midnight passes in mid-game
	w.win(time.Second)
	for _, c := range []struct {
		days int
		want string
	}{{-400, "in a row: 0. Your longest run: 1."}, {400, "in a row: 0. Your longest run: 1."}, {0, "in a row: 1."}} {
		w.wall = today.AddDate(0, 0, c.days)
		w.showCalendar()
		w.wantText(c.want)
		w.keys("Esc")
	}
}

func TestAnUnfinishedDailyBoardIsResumedAndStillCounts(t *testing.T) {
	w := start(t, launch.Options{Daily: true})
	w.openDailyStart()
	board := w.board()
	w = w.restart(launch.Options{Level: "expert"})
	w.begun(time.Second)
	w.showCalendar()
	w.wantText("Begun, and not finished yet.")
	w = w.restart(launch.Options{Daily: true})
	w.keys("P")
	w.wantBoard(board)
	w.showCalendar()
	w.press("Play") // goes on with it
	w.win(time.Second)
	w.wantText("Days won in a row: 1.")
	if w = w.restart(launch.Options{}); w.game().Recording.LevelName != "expert" || !w.game().Running() {
		t.Error("the other game did not stay saved")
	}
}

func TestADailyBoardThatComesLateAbandonsNothing(t *testing.T) {
	w := start(t, launch.Options{Level: "expert"})
	w.holdJobs = true
	w.do(command.PlayDaily("2026-02-01"))
	w.begun(time.Second)
	w.jobs.Finish()
	if w.game().Recording.Daily != "" {
		t.Error("the daily board took the place of a newer game")
	}
}

func TestTheCalendarFitsInEveryLanguage(t *testing.T) {
	for _, language := range locale.Languages() {
		w := start(t, launch.Options{Language: language, Daily: true})
		w.openDailyStart()
		w.lose(time.Second)
		w.showCalendar()
		w.keys("Left PgUp PgUp PgUp PgUp PgUp PgDn Home")
		w.wantText("×")
	}
}
