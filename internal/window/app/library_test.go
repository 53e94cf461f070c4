package app

import (
	"encoding/csv"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/textfile"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/launch"
)

// withYears gives a home with an expert game for each month from 2020, each a second faster than
// the last. Every third is lost, every second has no flags, and the first year's are Ana's imports.
func withYears(t *testing.T, months int) string {
	t.Helper()
	var lines []byte
	for i := range months {
		r := stats.Record{
			ID: fmt.Sprint(i), Started: time.Date(2020, time.Month(1+i), 15, 12, 0, 0, 0, time.Local),
			RuleSet: edition.DefaultRuleSet(), Level: edition.Expert, Width: 30, Height: 16, Mines: 99,
			Outcome: stats.Won, Ranked: true, TimeMS: int64(200-i) * 1000, BV3: 150 + i%5, Solved: 150 + i%5, Left: 200,
			Details: stats.Details{Board: fmt.Sprintf("%016x", i+1), NoFlag: i%2 == 0, Known: i == 30},
		}
		if i%3 == 2 {
			r.Outcome, r.TimeMS, r.Solved = stats.Lost, 500, 1
		}
		if i < 12 {
			r.Player, r.Imported, r.Ranked = "Ana", true, false
		}
		line, err := stats.GameLine(r)
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line...)
	}
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "history.jsonl"), lines, 0o600); err != nil {
		t.Fatal(err)
	}
	return home
}

func inLibrary(t *testing.T) *window {
	t.Helper()
	w := start(t, launch.Options{Home: withYears(t, 75)})
	w.keys("F4")
	w.press("Advanced figures", "Progress")
	return w
}

func TestTheLibraryOpensOnALevelThatHasGames(t *testing.T) {
	inLibrary(t).wantText("Expert", "Games 75", "Best time 127.000 s", "2021", "2025", "Running median")
}

func TestEachFilterOfTheLibrary(t *testing.T) {
	for _, c := range []struct{ filter, choice, want string }{
		{"column.level", "All", "Games 75"}, {"help.rules", "Classic", "Games 75"}, {"column.result", "Lost", "Games 25"},
		{"column.date", "2022", "Games 12"}, {"column.date", "The last 30 days", "Games 2 "}, {"column.player", "Ana", "Games 12"},
		{"counter.flags", "Without flags", "Games 38"}, {"filter.origin", "Played here", "Games 63"},
		{"filter.boards", "Known boards", "Games 1 Wins"}, {"filter.boards", "Fresh boards", "Games 74"},
	} {
		w := inLibrary(t)
		w.choose(c.filter, c.choice)
		w.wantText(c.want)
	}
}

func TestTheLibraryTakesTypedDates(t *testing.T) {
	w := inLibrary(t)
	w.choose("column.date", "Other dates…")
	for _, c := range []struct{ from, to, want string }{
		{"15/03/2020", "", "“15/03/2020” is not a date with its year first"},
		{"2021", "2020-12", "The last date comes before the first."},
		{"２０２０/3/15", " 2020-06", "Games 4 Wins"},
	} {
		w.modal().ui.Focus("dates.from")
		w.keys("Ctrl+A")
		w.typeText(c.from)
		w.keys("Tab")
		w.typeText(c.to)
		w.keys("Enter")
		w.wantText(c.want)
	}
}

func TestTypingReplacesARefusedDate(t *testing.T) {
	w := inLibrary(t)
	w.choose("column.date", "Other dates…")
	w.keys("x Enter 2 0 2 6 Enter")
	w.wantText("Games 3 Wins")
}

func TestStatisticsOpensOnASummaryOfEachLevelWithNoJargon(t *testing.T) {
	w := start(t, launch.Options{Home: withYears(t, 75)})
	w.keys("F4")
	w.wantText("Level All Rules", "Beginner 0 0 – – – –", "Intermediate 0", "Expert 75 50 66.7%")
	for _, page := range []string{"Summary", "Games", "Progress", "Coach"} {
		w.front.ui.Focus("pages")
		w.wantText(page)
		w.wantNoText("3BV")
		w.keys("Right")
	}
	w.press("Advanced figures")
	w.wantText("Best 3BV/s", "Best by 3BV", "Source")
}

func TestStatisticsKeepsItsSizeOnEveryPage(t *testing.T) {
	w := inLibrary(t)
	shape := w.front.Shape()
	w.front.Resized(shape.Least)
	for range 2 {
		for range 7 {
			if w.keys("Ctrl+Tab"); w.front.Shape() != shape {
				t.Fatalf("%+v became %+v", shape, w.front.Shape())
			}
		}
		w.press("Advanced figures")
	}
}

func TestTheFirstSortPutsTheBestWinsOnTopAndTheExportFollowsIt(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	w := inLibrary(t)
	w.keys("Ctrl+Shift+Tab")
	for _, column := range []string{"3BV/s", "Time"} {
		w.press(column)
		if _, rows, _ := strings.Cut(w.reading(), " 20"); !strings.HasPrefix(rows, "26-02-15 12:00 Won Expert 127.000 s") {
			t.Errorf("by %s the list begins %.60q", column, rows)
		}
	}
	w.press("Export CSV…")
	w.typeText("mine")
	w.keys("Enter")
	w.wantText("Saved 75 games in “mine.csv”.")
	data, _ := os.ReadFile(filepath.Join(folder, "mine.csv"))
	text, marked := strings.CutPrefix(string(data), textfile.Mark)
	if !marked {
		t.Error("there is no byte-order mark for Excel")
	}
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || len(rows) != 76 || !strings.Contains(strings.Join(rows[1], ","), "2026-02-15") {
		t.Errorf("%d rows, %v: %.300s", len(rows), err, data)
	}
}

func TestTheLibraryNeverWaitsAndShowsOnlyTheLatestAnswer(t *testing.T) {
	w := start(t, launch.Options{Home: withYears(t, 75)})
	w.holdJobs = true
	w.post(command.Statistics)
	w.wantText("Reading the history")
	w.jobs.Finish()
	w.turn()
	w.press("Progress")
	w.choose("column.result", "Lost")
	w.choose("column.date", "2020")
	for w.jobs.Step() {
		w.turn()
		w.wantNoText("Games 25")
	}
	w.wantText("Games 4 Wins 0")
}

// afterWins gives the library over wins of 5, 3 and 4 seconds, a day apart.
func afterWins(t *testing.T) *window {
	t.Helper()
	w := start(t, launch.Options{})
	for _, seconds := range []time.Duration{5, 3, 4} {
		w.wall = w.wall.AddDate(0, 0, 1)
		w.keys("F2")
		w.win(seconds * time.Second)
	}
	w.keys("F4")
	w.press("Progress")
	return w
}

func TestAReplayFromTheLibraryHasNeighboursAndLeadsBack(t *testing.T) {
	w := afterWins(t)
	w.keys("Ctrl+Shift+Tab")
	w.press("Time", "Watch Replay")
	w.wantText("Game 1 of 3", "of 3.000 s")
	w.keys("Ctrl+Left")
	w.wantText("no more replays")
	w.press("Next", "Next", "Previous")
	w.wantText("Game 2 of 3", "of 4.000 s")
	w.keys("Esc")
	if _, rows, _ := strings.Cut(w.reading(), "Player "); !strings.Contains(rows[:50], "3.000 s") {
		t.Errorf("the list came back as %q", rows)
	}
	w.press("Watch Replay")
	w.wantText("Game 2 of 3")
}

func TestAPointOfTheChartOpensItsReplay(t *testing.T) {
	w := afterWins(t)
	// The first win is the slowest, so it is where the top line meets the axis.
	top := w.boxOf("5.0 s")
	point := image.Pt(top.Max.X+w.front.text.Pixels(4), middle(top).Y)
	w.mouseIn(w.front, point)
	w.wait(time.Second)
	w.wantText("12:00 5.000 s")
	w.mouseIn(w.front, point, input.LeftDown, input.LeftUp)
	w.wantText("Game 1 of 3", "of 5.000 s")
}

func TestAReplayThatCannotBeReadLeavesTheLibraryOpen(t *testing.T) {
	w := afterWins(t)
	if err := os.WriteFile(w.records()[2].Replay, []byte("damaged"), 0o600); err != nil {
		t.Fatal(err)
	}
	if w.press("Watch Replay"); len(w.dialogs) != 2 {
		t.Fatalf("the window reads %q", w.reading())
	}
	w.keys("Enter")
	w.wantText("Games 3")
}

func TestARowOfTheLibraryIsRaced(t *testing.T) {
	w := afterWins(t)
	w.press("Race")
	w.wantText("The time to beat is 4.000 s")
}

func TestAnImportFromTheLibraryEndsInOneLibrary(t *testing.T) {
	fresh := shortWin()
	fresh.Given = false
	t.Chdir(filepath.Dir(saved(t, "game.evf", fresh)))
	w := start(t, launch.Options{})
	w.post(command.Statistics)
	w.press("Import…", "Choose", "Show Games")
	if w.wantText("Won (imported)"); len(w.dialogs) != 1 {
		t.Errorf("%d dialogs are open", len(w.dialogs))
	}
}

func TestTheFewestClicksLeaveAReplayOfTheLibraryAsItWas(t *testing.T) {
	w := afterWins(t)
	w.press("Watch Replay")
	w.wait(time.Second)
	w.keys("Space")
	w.press("Pace", "Odds", "Heat Map")
	before := w.reading()
	w.press("Fewest Clicks")
	w.wantText("The fewest clicks")
	if w.keys("Esc"); w.reading() != before || w.scene.Picture.Heat == nil {
		t.Errorf("%q\nbecame %q", before, w.reading())
	}
}

func TestAReplayWithItsGraphAndTheCountersFitsAndSaysEachThingOnce(t *testing.T) {
	w := afterWins(t)
	w.set(func(s *settings.Settings) { s.Counters, s.Advanced = true, true })
	w.press("Watch Replay", "Close")
	size := w.sizer.Actual()
	w.press("Pace")
	scrolls := slices.ContainsFunc(w.scene.UI.Widgets(), func(each ui.Widget) bool { return each.ID == "pane" })
	if scrolls || w.sizer.Actual() != size || strings.Count(w.reading(), "3BV/s") != 1 || strings.Count(w.reading(), "Time") != 1 {
		t.Errorf("a window of %v, scrolling %v, reads %q", w.sizer.Actual(), scrolls, w.reading())
	}
}
