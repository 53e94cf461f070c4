package app

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/window/imports"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

// elsewhere gives a beginner's game of 3BV 3 from another program. It is lost if it ends on column 0.
func elsewhere(player string, seconds time.Duration, lastColumn int) *replay.Recording {
	layout := fixture.Layout("*.*.*****", "***......", ".........", ".........", ".........", ".........", ".........", ".........", ".........")
	rec := fixture.Recording(layout, fixture.Open(8, 8), fixture.Flag(0, 1), fixture.Open(3, 0), fixture.Open(lastColumn, 0))
	rec.Player, rec.Given, rec.StatedTime, rec.LevelName = player, false, new(seconds*time.Second), edition.Beginner
	rec.Started = time.Date(2025, 1, 1, 12, 0, int(seconds), 0, time.Local)
	return rec
}

func (w *window) watchAFolder() (folder string) {
	w.t.Helper()
	folder = w.t.TempDir()
	w.post(command.WatchFolders)
	w.press("Add…")
	w.typeText(folder)
	w.keys("Enter")
	w.wantText("Watching")
	w.keys("Esc")
	return folder
}

// arrive saves games in a folder, and waits for as long as they may take.
func (w *window) arrive(folder string, games ...*replay.Recording) {
	w.t.Helper()
	for _, rec := range games {
		w.files.Write(w.t, filepath.Join(folder, rec.Player+rec.StatedTime.String()+".msr"), replay.Encode(rec))
	}
	w.wait(time.Second)
}

// withOwnArchive has claimed wins of 10, 20 and 30 s under two names, and a rival's of 2 s.
func withOwnArchive(t *testing.T) *window {
	t.Helper()
	w, folder := start(t, launch.Options{}), t.TempDir()
	for i, rec := range []*replay.Recording{elsewhere("Ana", 10, 1), elsewhere("Ana", 20, 1), elsewhere("Ana 2", 30, 1), elsewhere("Bo", 2, 1)} {
		if err := format.Save(filepath.Join(folder, strconv.Itoa(i)+".msr"), rec); err != nil {
			t.Fatal(err)
		}
	}
	w.post(imports.Start{folder})
	w.wantText("This Is Me Games Ana 2 Ana 2 1 Bo 1")
	w.press("Ana")
	w.keys("Down Space Esc")
	return w
}

func TestAWinTakesItsPlaceAmongOnesOwnImportedGames(t *testing.T) {
	w := withOwnArchive(t)
	w.set(func(s *settings.Settings) { s.Advanced = false })
	w.win(15 * time.Second)
	w.wantText("2nd of 4. Play Again")
	w.post(command.BestTimes)
	w.wantText("1 10.000 s Ana 2025-01-01 Imported 2 15.000 s Ana 2026-03-01 3 20.000 s", "4 30.000 s Ana 2025")
	w.wantNoText("2.000 s")
	w.press("My Names…", "Bo", "Close")
	w.wantText("1 2.000 s Ana")
}

func TestAWinNamesTheRecordsThatItSet(t *testing.T) {
	w := withOwnArchive(t)
	w.win(11 * time.Second)
	w.wantText("2nd of 4. New records: 3BV/s,", "STNB, no-flag!")
	w.keys("F2")
	w.win(time.Second)
	w.wantText("New records: time, 3BV/s,")
	w.post(command.BestTimes)
	w.choose("best.category", "Time without flags")
	if w.wantText("1 1.000 s", "2 11.000 s"); strings.Contains(w.reading(), "Imported") {
		t.Errorf("a game with flags is listed in %q", w.reading())
	}
	w.choose("best.category", "Best time at each 3BV")
	w.wantText("3BV 3 10.000 s")
}

func TestUnclaimedImportsAreNoRecordsAndBestTimesSaysHowTheyCanBe(t *testing.T) {
	w := start(t, launch.Options{})
	w.importGames(elsewhere("Ana", 10, 1))
	w.post(command.BestTimes)
	w.wantText("To count your imported games, choose My Names.")
}

func TestStatisticsAndTheCoachKnowOneselfFromRivals(t *testing.T) {
	w := withOwnArchive(t)
	w.keys("F4")
	w.wantText("Player Me", "Beginner 3 3 – 10.000 s 20.000 s", "leave out imported games")
	w.choose("column.player", "Bo")
	w.wantText("Beginner 1 1 – 2.000 s")
	w.choose("column.player", "All")
	w.press("Coach")
	w.wantText("you have 3")
	w.choose("coach.against", "Bo")
	w.wantNoText("Ana 2")
}

func TestAGameFromAWatchedFolderIsOfferedAndDisturbsNothing(t *testing.T) {
	w := withOwnArchive(t)
	folder := w.watchAFolder()
	w.begun(time.Second)
	size := w.Size().Size
	w.arrive(folder, elsewhere("Ana 2", 25, 1))
	w.wantText("Imported: Beginner won in 25.000 s. 3rd of 4.")
	if !w.game().Ticking() || !w.game().Ranked() || len(w.dialogs) > 0 || w.Size().Size != size {
		t.Error("the game was disturbed")
	}
	w.win(40 * time.Second)
	w.wantText("You won")
	w.arrive(folder, elsewhere("Ana", 7, 0))
	w.wantText("Beginner lost after 7.0 s.", "Review")
	w.keys("R")
	if !w.watching() || w.top().Shown().Replay.Recording.Player != "Ana" {
		t.Fatalf("R shows %q", w.reading())
	}
	w.keys("Esc")
	w.wantNoText("Imported")
	w.wait(time.Minute)
	if _, timed := w.NextTick(); timed || w.records()[6].Review == nil {
		t.Errorf("the window is not idle (%v), or the game was not reviewed", timed)
	}
}

func TestAnArrivalShowsWhilePausedAndInAReview(t *testing.T) {
	w := withOwnArchive(t)
	folder := w.watchAFolder()
	w.begun(time.Second)
	w.post(command.Pause)
	w.arrive(folder, elsewhere("Ana", 25, 1))
	w.wantText("Beginner won in 25.000 s. 3rd of 4. Resume Review")
	w.press("Review")
	w.arrive(folder, elsewhere("Ana", 26, 1))
	w.wantText("Beginner won in 26.000 s.")
	w.press("Review")
	if got := *w.top().Shown().Replay.Recording.StatedTime; got != 26*time.Second {
		t.Errorf("the game of %v is on show", got)
	}
}

func TestABatchNamesItsBestTimeAndATieGoesToTheEarlierGame(t *testing.T) {
	w := withOwnArchive(t)
	folder := w.watchAFolder()
	w.arrive(folder, elsewhere("Ana", 5, 1), elsewhere("Ana", 50, 1), elsewhere("Cy", 1, 1))
	w.wantText("Imported 3 games. Best: Beginner won in 5.000 s.", "New records: time")
	older := elsewhere("Ana 2", 5, 1)
	older.Started = older.Started.AddDate(-1, 0, 0)
	older.Events = fixture.Recording(older.Layout(), fixture.Open(8, 8), fixture.Open(3, 0), fixture.Open(1, 0)).Events
	w.arrive(folder, older)
	w.wantText("New records: time")
	w.post(command.BestTimes)
	w.wantText("1 5.000 s 3 0.60 Ana 2024-01-01 Imported 2 5.000 s 3 0.60 Ana 2025")
	w.press("Reset…")
	w.wantText("imported times are cleared too")
	w.keys("Enter")
	w.wantText("1 5.000 s")
}

func TestAWatchedFoldersTroubleHidesNoGameAndGoesWithItsCause(t *testing.T) {
	w := withOwnArchive(t)
	folder := w.watchAFolder()
	half, whole := filepath.Join(folder, "half.msr"), replay.Encode(elsewhere("Ana", 27, 1))
	w.files.Write(t, half, whole[:len(whole)/2])
	for range 12 {
		w.wait(time.Second)
	}
	w.wantText("half.msr")
	w.arrive(folder, elsewhere("Ana", 25, 1))
	w.wantText("won in 25.000 s")
	w.keys("Esc")
	w.wantText("half.msr")
	w.files.Write(t, half, whole)
	w.wait(time.Second)
	w.keys("Esc")
	w.wantNoText("half.msr")
}

func TestRPassesOverARivalsGameAndSaysWhenThereIsNone(t *testing.T) {
	w := withOwnArchive(t)
	w.arrive(w.watchAFolder(), elsewhere("Bo", 25, 1))
	w.keys("R")
	w.wantText("No game to review yet")
	w.keys("Esc")
	w.wantText("Played by Bo")
}

func TestANewNameIsClaimedFromTheStrip(t *testing.T) {
	w := withOwnArchive(t)
	w.keys("3")
	folder := w.watchAFolder()
	w.arrive(folder, elsewhere("Ana 3", 40, 1))
	w.wantText("Played by Ana 3.")
	w.press("My Names…", "Ana 3", "Close")
	w.wantText("40.000 s. 4th of 4. Review")
	w.begun(time.Second)
	w.wantNoText("Imported")
	w.arrive(folder, elsewhere("Ana", 10, 1))
	w.wantText("Imported before: Beginner won in 10.000 s.")
	w.keys("Esc")
	w.wantNoText("Imported")
}

func TestTheWindowCatchesUpAtTheNextStartAndTellsOfAFolderThatHasGone(t *testing.T) {
	w := start(t, launch.Options{Level: edition.Expert})
	folder := w.watchAFolder()
	w.quit()
	for _, rec := range []*replay.Recording{elsewhere("Ana", 10, 1), elsewhere("Bo", 20, 1)} {
		if err := format.Save(filepath.Join(folder, rec.Player+".msr"), rec); err != nil {
			t.Fatal(err)
		}
	}
	w = w.restart(launch.Options{Level: edition.Expert})
	w.wait(time.Second)
	w.wantText("Imported 2 games. Latest: Beginner won in 20.000 s.", "My Names…")
	w.files.Remove(t, folder)
	w.turn()
	w.wantText("has gone")
	w.press("OK")
	w.post(command.WatchFolders)
	w.wantText("Not found")
	w.press("Remove")
	if w.wantText("No folder is watched."); w.files.Follows() > 0 {
		t.Error("a folder is still followed")
	}
}

func TestTheSmallBeginnerHasANameAndRecordsOfItsOwn(t *testing.T) {
	w := start(t, launch.Options{})
	w.win(time.Second)
	w.keys("Alt+G")
	w.wantNoText("8×8")
	w.keys("Esc Esc")
	for _, level := range []edition.LevelName{"8x8/10", "12x7/9"} {
		w.post(command.ChooseLevel(level))
		w.win(9 * time.Second)
		w.wantText("A new best time!")
	}
	w.keys("1 4")
	w.choose("custom.recent", "12×7/9")
	w.keys("Enter")
	if got := w.game().Game.Level().String(); got != "12x7/9" {
		t.Errorf("Custom gave %s", got)
	}
	w.keys("Alt+G 8")
	for _, item := range w.menuItems(0) {
		if strings.Contains(item.Label, "Custom") && item.Check != 0 {
			t.Error("Custom is ticked too")
		}
	}
	w.post(command.BestTimes)
	w.wantText("Beginner 1.000 s", "The ten best: Beginner 8×8")
	if got := w.records()[1].Level; got != "8x8/10" {
		t.Errorf("the level is stored as %s", got)
	}
}

// playSome opens safe cells until a share of the 3BV is solved.
func (w *window) playSome(share float64) {
	w.t.Helper()
	w.begun(6 * time.Second)
	for g := w.game().Game; float64(g.Solved()) < share*float64(g.Layout().Measures().BV3); {
		w.open(w.cells(false)[0].X, w.cells(false)[0].Y)
	}
}

func TestAnEarlyLossStartsTheNextGameAtOnce(t *testing.T) {
	w := start(t, launch.Options{Level: edition.Intermediate})
	w.inOptions("Game", "When I ask for one", "At once, if under 25% solved")
	w.begun(time.Second)
	w.open(w.cells(true)[0].X, w.cells(true)[0].Y)
	w.wantState(minefield.Ready)
	w.playSome(0.25)
	w.lose(time.Second)
	w.keys("F3")
	w.lose(time.Second)
	w.wantRecords("lost lost lost?")
}

func TestRReviewsTheLastRealGameAfterAnyRestarts(t *testing.T) {
	w := start(t, launch.Options{Level: edition.Intermediate})
	w.playSome(0.3)
	w.lose(time.Second)
	board := w.game().Recording.Layout()
	for range 3 {
		w.keys("F2")
		w.begun(time.Second)
	}
	if w.keys("R"); !w.watching() || w.shown().Layout() != board {
		t.Fatalf("R shows %q", w.reading())
	}
	w.keys("F2")
	w.playSome(0.3)
	if w.keys("R"); w.watching() || !w.game().Ranked() {
		t.Error("R broke into a real game")
	}
	w.keys("F4")
	w.keys("Ctrl+Tab")
	w.wantText("Show restarts (3)")
	w.wantNoText("Restart ")
	w.press("Show restarts (3)")
	if got := strings.Count(w.reading(), "Restart "); got != 3 {
		t.Errorf("%d restarts are listed", got)
	}
}

func TestStatisticsChoosesByNumbers(t *testing.T) {
	w := inLibrary(t)
	w.choose("numbers.title", "Choose…")
	w.typeText("fast")
	w.keys("Enter")
	w.wantText("“fast” is not a number.")
	w.typeText("130,5 s")
	w.keys("Enter")
	w.wantText("Games 28 Wins 3 Win rate –")
	w.choose("numbers.title", "Choose…")
	w.choose("numbers.number#1", "Share solved")
	w.choose("numbers.relation#1", "over")
	w.fillIn("numbers.value#1", "80%")
	w.keys("Enter")
	w.wantText("Games 3 Wins 3")
}

func TestColumnsAreChosenKeptSortedByAndScrolledTo(t *testing.T) {
	w := inLibrary(t)
	w.keys("Ctrl+Shift+Tab")
	w.press("Choose columns…", "Estimated time", "Result", "OK", "Show restarts (25)", "Est. time")
	w.wantText("Date Level Time Est. time 3BV", "Player 2020-06-15 12:00 Expert 0.500 s 75.000 s")
	w = w.restart(launch.Options{})
	w.set(func(s *settings.Settings) {
		s.Columns = append(s.Columns, "rqp", "qg", "stnb", "ce_rate", "unknown", "rules", "mines")
	})
	w.keys("F4")
	w.keys("Ctrl+Tab")
	w.wantNoText("Mines")
	w.front.ui.Focus("library.games")
	w.keys("Left")
	w.wantText("Rules Mines", "Classic 99")
}

func TestADayHasASummaryThatLeadsToItsGames(t *testing.T) {
	w := inLibrary(t)
	w.press("Days")
	w.front.ui.Focus("library.days")
	w.keys("Down")
	w.wantText("2026-03-15 Expert 1 1 0 – – –", "2026-02-15 Expert 1 0 1 127.000 s 127.000 s -37.0 s", "37.0 s faster than that of the 49 wins before", "1st of 50")
	w.keys("Enter")
	w.wantText("Date 2026-02-15", "2026-02-15 12:00 Won")
}

func TestTheNameGivenForAFirstBestTimeIsOnWhatIsSharedOfIt(t *testing.T) {
	w := start(t, launch.Options{Level: edition.Expert}).asNewcomer()
	w.win(time.Second)
	w.typeText("Ana")
	w.keys("Enter")
	path := filepath.Join(t.TempDir(), "a.evf")
	w.saveAs(path)
	w.wantText("Ranking sites will not take it")
	if rec, err := format.Open(path); err != nil || rec.Player != "Ana" {
		t.Errorf("the saved game is %+v, %v", rec, err)
	}
	w.keys("R")
	w.post(command.CopyChallenge)
	w.keys("Esc Ctrl+V")
	w.wantText("Ana")
}

func TestARaceShowsIts3BVInTheCountersAndIsNotWonToday(t *testing.T) {
	w := racing(t)
	w.set(func(s *settings.Settings) { s.Counters, s.CounterRows = true, []string{"bv3", "ce", "today"} })
	w.begun(time.Second)
	w.wantText("3BV 1 / 4 Effective clicks –")
	w.win(time.Second)
	w.wantText("Won today 0 / 0")
}

func TestASpeedPlayersScreensFitInEveryLanguage(t *testing.T) {
	inEachLanguage(t, launch.Options{}, func(w *window) {
		folder := t.TempDir()
		w.set(func(s *settings.Settings) {
			s.Watch(folder, true)
			s.NoteLevel(edition.SmallBeginner)
		})
		w.arrive(folder, elsewhere("Ana", 7, 0), elsewhere(strings.Repeat("Wide Name ", 4), 8, 1))
		w.post(command.MyNames)
		w.keys("Tab Space Esc")
		w.arrive(folder, elsewhere("Ana", 3, 1))
		for opens, keys := range map[command.Name]string{
			command.WatchFolders: "Tab", command.Custom: "Shift+Tab Space Esc", command.BestTimes: "Shift+Tab Down Down Down Down Down",
			command.Statistics: "Right Tab Enter End Esc Ctrl+Tab Ctrl+Tab Ctrl+Tab Shift+Tab End x Enter",
		} {
			w.post(opens)
			w.keys(keys)
			w.closeIf(func(*Dialog) bool { return true })
		}
		w.post(imports.Start{folder})
		w.wantText(w.scene.Words.Say(locale.M("watch.keep")))
	})
}
