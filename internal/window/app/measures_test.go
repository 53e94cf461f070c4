package app

import (
	"slices"
	"testing"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/store"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

func TestCountersAreOffAtFirstAndThenKeepARankedBoardSecret(t *testing.T) {
	w := start(t, launch.Options{})
	w.wantNoText("Estimated")
	w.inOptions("Counters", "Show the counters beside the board")
	w.begun(0)
	w.wait(1250 * time.Millisecond)
	w.wantText("Time 1.2 s Estimated time – 3BV – 3BV/s – ZiNi – Clicks 1 Efficiency (IOE) – Won today 0 / 0")

	w.lose(0)
	w.wantText("Time 1.250 s", "Clicks 2", "Won today 0 / 1", "Best time –")
	for _, hidden := range []string{"Estimated time –", "3BV –", "ZiNi –"} {
		w.wantNoText(hidden)
	}
	w.keys("F2")
	w.win(3 * time.Second)
	w.wantText("Won today 1 / 2 Best today 3.000 s Best time 3.000 s")
}

func TestARankedGameShowsOnlyWhatThePlayerDid(t *testing.T) {
	home := withSettings(t, `counters = true
counter_rows = ["openings", "islands", "hzini", "rqp", "qg", "stnb", "ce", "ce_rate", "correctness", "throughput", "no_flag", "flags"]`)
	w := start(t, launch.Options{Home: home})
	w.begun(time.Second)
	mine := w.cells(true)[0]
	w.flag(mine.X, mine.Y)
	w.wantText("Openings – Islands – Human ZiNi – RQP – QG – STNB – Effective clicks – Effective clicks/s – " +
		"Correctness – Throughput – No-flag – Flags 1")
	w.keys("P P")
	w.wantText("Effective clicks 2", "No-flag No")
}

func TestChoosingCounters(t *testing.T) {
	w := start(t, onBoard("...", ".*."))
	w.order(command.ChooseCounters)
	w.press("Islands", "Clicks/s", "Estimated time", "OK")
	w.wantText("Time 0.000 s 3BV 0 / 5 3BV/s 0.000 Islands 1 ZiNi 3 Clicks 0 Clicks/s –")
	if stored, _ := store.Open(w.home).Settings(); !stored.Counters || !slices.Contains(stored.CounterRows, "islands") {
		t.Errorf("stored %v, %v", stored.Counters, stored.CounterRows)
	}
	w.press("Choose counters…", "Defaults", "OK")
	w.wantText("Estimated time")
	w.wantNoText("Islands")
}

func TestAReplayHasCountersWastedClicksATrailAndAGraph(t *testing.T) {
	w := start(t, launch.Options{Home: withSettings(t, "counters = true"), File: rivalGame()})
	quads := func() int { return len(w.Frame().Quads) }
	w.order(command.Seek(time.Second / 2))
	w.wantText("Wasted clicks (×): 0")
	w.order(command.Seek(2500 * time.Millisecond))
	w.wantText("Wasted clicks (×): 1", "Estimated time 5.000 s", "ZiNi 4")
	w.wantNoText("Won today")

	before := quads()
	if w.press("Trail"); quads() <= before {
		t.Error("the trail draws nothing")
	}
	w.press("Pace")
	w.wantText("Even pace Board solved")
	w.order(command.WastedClicks)
	w.wantNoText("Wasted")
}

func TestWatchingTheFewestClicks(t *testing.T) {
	w := start(t, onBoard("...", ".*."))
	if w.order(command.FewestClicks); w.watching() {
		t.Fatal("an unfinished game was solved")
	}
	w.win(time.Second)
	w.holdJobs = true
	w.order(command.FewestClicks)
	w.wantText("Searching for the fewest clicks")
	w.holdJobs = false
	w.wait(2 * time.Second)
	w.wantText("The fewest clicks possible: 3. The game took 5.")
	w.post(command.Seek(0))
	w.keys("Right Right Right Right")
	if w.wantText("the game’s clicks 4", "the fewest clicks 3"); w.scene.Picture.Divider != 3 {
		t.Errorf("the boards part at column %d", w.scene.Picture.Divider)
	}
	w.keys("Esc")
	w.wantState(minefield.Won)
	w.wantRecords("won?")
}

func TestLeavingCancelsTheSearchForClicks(t *testing.T) {
	w := start(t, launch.Options{File: fixture.Recording(fixture.Layout("...", ".*."), fixture.Open(1, 1))})
	w.holdJobs = true
	w.order(command.FewestClicks)
	w.keys("Esc Esc")
	if w.jobs.Finish(); w.watching() {
		t.Error("the answer came back")
	}
}

func TestAGameBegunYesterdayLeavesTodaysCountAsItIs(t *testing.T) {
	old := start(t, launch.Options{Home: withSettings(t, "counters = true")})
	old.begun(time.Second)
	w := start(t, launch.Options{Home: old.home})
	w.wall = old.wall.AddDate(0, 0, 1)
	for range 2 {
		w.win(time.Second)
		w.keys("F2")
	}
	old.wall = w.wall
	old.win(time.Second)
	old.wantText("Won today 2 / 2")
	old.wall = old.wall.Add(12 * time.Hour)
	old.wait(12 * time.Hour)
	old.wantText("Won today 0 / 0")
}
