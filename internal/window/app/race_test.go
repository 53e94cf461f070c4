package app

import (
	"path/filepath"
	"testing"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/mode/watching"
)

// rivalGame solves one of its four 3BV at 0, 2, 3 and 4 s.
func rivalGame() *replay.Recording {
	rec := fixture.Recording(fixture.Layout("..*.", "...."),
		fixture.Open(0, 0), fixture.Open(0, 0), fixture.Open(2, 1), fixture.Open(3, 0), fixture.Open(3, 1))
	rec.Player = "Ana"
	return rec
}

func racing(t *testing.T) *window {
	t.Helper()
	w := start(t, launch.Options{File: rivalGame()})
	w.press("Race")
	return w
}

func (w *window) order(c command.Command) {
	w.t.Helper()
	w.do(c)
	w.update()
	w.turn()
}

func TestRacingAReplay(t *testing.T) {
	w := racing(t)
	w.wait(time.Minute)
	w.wantText("You 0 / 4", "Ana 0 / 4", "The time to beat is 4.000 s")
	if _, timed := w.NextTick(); timed {
		t.Error("the window is awake before the first click")
	}
	w.open(0, 0)
	w.wantText("You 1 / 4", "Ana 1 / 4", "Neck and neck")
	w.wait(2500 * time.Millisecond)
	w.wantText("Ana 2 / 4", "0.5 s behind")
	w.wantBoard("01##/01##")
	w.open(2, 1)
	w.open(3, 1)
	w.wantText("0.5 s ahead")
	w.win(time.Second / 4)
	w.wantText("You won by 1.250 s.", "You led from 2.5 s to the end.")
	w.wantRecords("won?")

	w.press("Watch Side by Side")
	if _, isPair := w.top().(*watching.Pair); !isPair {
		t.Fatalf("the window reads %q", w.reading())
	}
	w.wait(3 * time.Second)
	w.wantText("Left: You 2.750 s", "Right: Ana 3.000 s")
	w.keys("Esc")
	w.press("Race Again")
	w.wantText("You 0 / 4", "Ana 0 / 4")
	w.keys("F2")
	w.wantNoText("Ana")
}

func TestARaceIsResumedWithItsGhost(t *testing.T) {
	w := racing(t)
	w.begun(2500 * time.Millisecond)
	w = w.restart(launch.Options{})
	w.wantText("Ana 2 / 4", "0.5 s behind")
	w.keys("P")
	w.win(2 * time.Second)
	w.wantText("The ghost won by 0.500 s.", "Watch Side by Side")
}

func TestAChallengeIsCopiedPastedAndRaced(t *testing.T) {
	rec := rivalGame()
	rec.Player = "%s\x1b&Ana"
	w := start(t, launch.Options{File: rec})
	w.order(command.CopyChallenge)
	line := w.clipboard

	w = start(t, launch.Options{})
	w.clipboard = "Try this: " + line[:len(line)-3]
	w.keys("Ctrl+V")
	w.wantText("challenge line is cut short or damaged")
	w.keys("Esc")
	w.clipboard = "Try this: " + line
	w.keys("Ctrl+V")
	w.wantText("%s\ufffd&Ana cleared this board in 4.000 s.")
	w.keys("Enter")
	w.begun(time.Second)
	w.clipboard = ""
	if w.order(command.CopyChallenge); w.clipboard != "" {
		t.Error("a running game was copied")
	}
	w.keys("Esc")
	w.lose(time.Second)
	w.wantText("Your race ended at 2.0 s.")
	w.wantNoText("side by side")
}

func TestRacingOnesBest(t *testing.T) {
	w := start(t, onBoard("..*.", "...."))
	w.order(command.RaceBest)
	w.wantText("You have not won this board yet.")
	for _, seconds := range []time.Duration{7, 5, 9} {
		w.win(seconds * time.Second)
		w.keys("F3")
	}
	w.order(command.RaceBest)
	w.wantText("The time to beat is 5.000 s")
}

func TestARaceFitsInEveryLanguage(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rival.msr")
	if err := format.Save(path, rivalGame()); err != nil {
		t.Fatal(err)
	}
	for _, language := range locale.Languages() {
		w := start(t, launch.Options{Language: language})
		w.order(settings.Change(func(s *settings.Settings) { s.Counters = true }))
		w.order(command.RacePath(path))
		w.win(5 * time.Second)
		w.wantText("Ana 4 / 4")
		w.order(command.ChooseCounters)
		w.keys("Esc")
		w.order(command.SideBySide)
		w.wantText("Ana")
	}
}
