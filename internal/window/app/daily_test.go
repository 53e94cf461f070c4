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
	w.wantText("Daily board, 1 March 2026", "Start at the marked cell.")
	rows, mine := w.game().Game.Layout().Rows(), w.cells(true)[0]
	w.open(mine.X, mine.Y)
	w.wantState(minefield.Ready)
	w.wantText("Only the marked cell")
	w.openDailyStart()
	w.win(75 * time.Second)
	w.wantText("Days won in a row: 1.")

	w.showCalendar()
	w.wantText("March 2026", "1:15", "Evil", "Won in 75.000 s.")
	w.keys("Right Enter") // tomorrow is not on offer
	if w.wantText("You have tried it before"); !slices.Equal(w.game().Game.Layout().Rows(), rows) {
		t.Error("the same day dealt another board")
	}
	w.openDailyStart()
	w.lose(time.Second)

	w.showCalendar()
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

func TestPlayResumesAnUnfinishedAttemptAndKeepsAnotherDays(t *testing.T) {
	w := start(t, launch.Options{Daily: true})
	w.openDailyStart()
	first := w.board()
	w = w.restart(launch.Options{Level: "beginner"})
	w.wall = w.wall.AddDate(0, 0, 1)
	w.showCalendar()
	w.press("Play")
	w.openDailyStart()
	second := w.board()
	w.settings.AskToAbandon = true // there is nothing to ask
	for _, c := range [][2]string{{"Left Enter", first}, {"Enter", second}} {
		w.showCalendar()
		w.keys(c[0] + " P")
		w.wantBoard(c[1])
		w.wantNoText("tried it before")
	}
	w.wantRecords("")
	w.win(time.Second)
	w.showCalendar()
	w.keys("Left Enter P")
	w.win(time.Second)
	w.wantText("Days won in a row: 2.")
}

func TestOfTwoWindowsTheDailyAttemptBegunFirstCounts(t *testing.T) {
	for _, looks := range []bool{true, false} {
		a := start(t, launch.Options{Daily: true})
		b := start(t, launch.Options{Daily: true, Home: a.home})
		b.wall, b.holdJobs = a.wall.Add(time.Millisecond), !looks // then b ends before it has found out
		a.openDailyStart()
		if b.openDailyStart(); looks {
			b.wantText("You have tried it before")
		}
		b.win(time.Second)
		b.holdJobs = false
		b.turn()
		b.showCalendar()
		b.wantText("Begun, and not finished yet.")
		a.lose(time.Second)
		a.showCalendar()
		a.wantText("Lost.")
	}
}

func TestTheCalendarFollowsMidnight(t *testing.T) {
	w := start(t, launch.Options{})
	w.wait(time.Minute)
	w.showCalendar()
	if wait, timed := w.NextTick(); !timed || wait != 12*time.Hour {
		t.Errorf("the window sleeps for %v, %v", wait, timed)
	}
	w.wall = w.wall.Add(12 * time.Hour)
	w.keys("Right")
	w.wantText("2 March 2026")
	w.keys("Esc")
	if _, timed := w.NextTick(); timed {
		t.Error("the window goes on waking")
	}
}

func TestAHelpedWinIsMarkedEvenAfterARestart(t *testing.T) {
	for _, help := range []command.Name{command.Hint, command.Odds, command.CopyBoard} {
		w := start(t, launch.Options{Daily: true})
		w.openDailyStart()
		w.post(help)
		w = w.restart(launch.Options{})
		w.keys("P")
		w.win(75 * time.Second)
		w.wantText("marks this win as helped")
		w.showCalendar()
		w.wantText("1:15*", "with help.")
		w.keys("Esc")
		w.post(command.Statistics)
		w.keys("Ctrl+Tab")
		w.wantText("Won with help")
	}
}
