package app

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/skin"
	"minesweeper/internal/view/board"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

// shortWin takes four moves, one a second.
func shortWin() *replay.Recording {
	return fixture.Recording(fixture.Layout("*..*...."),
		fixture.Open(1, 0), fixture.Flag(0, 0), fixture.Chord(1, 0), fixture.Open(7, 0))
}

func saved(t *testing.T, name string, rec *replay.Recording) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := format.Save(path, rec); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestAnUnfinishedGameIsResumedPaused(t *testing.T) {
	w := start(t, launch.Options{Edition: "mooncake", Level: edition.Intermediate})
	w.begun(7250 * time.Millisecond)
	before := w.board()

	w = w.restart(launch.Options{Level: edition.Expert}) // which leaves it saved
	w.wantState(minefield.Ready)
	w = w.restart(launch.Options{})
	w.wantBoard(before)
	w.wantText("Paused")
	w.wait(time.Minute)
	w.keys("P")
	w.win(time.Second)
	w.wantText("8.250 s", "Mid-Autumn")
	w.wantRecords("won?")
	w.restart(launch.Options{}).wantState(minefield.Ready)
}

func TestACrashCostsLessThanASecond(t *testing.T) {
	w := start(t, onBoard("*..*...."))
	w.open(1, 0)
	w.wait(1100 * time.Millisecond)
	w.flag(0, 0)
	w.wait(900 * time.Millisecond)
	disk := t.TempDir()
	if err := os.CopyFS(disk, os.DirFS(w.home)); err != nil {
		t.Fatal(err)
	}
	after := start(t, launch.Options{Home: disk})
	if after.wantBoard("F1######"); after.game().Elapsed() <= time.Second {
		t.Errorf("the clock is back at %v of 2s", after.game().Elapsed())
	}
}

func TestASecondWindowLeavesTheFirstOnesGame(t *testing.T) {
	first := start(t, launch.Options{})
	first.begun(time.Second)
	second := start(t, launch.Options{Home: first.home})
	second.wantState(minefield.Ready)
	second.lose(time.Second)
	first.win(time.Second)
	first.wantRecords("lost won")
}

func TestWatchingAReplayKeepsTheGame(t *testing.T) {
	w := start(t, launch.Options{})
	w.begun(time.Second)
	before := w.board()
	w.settings.Advanced = true
	w.Drop([]string{saved(t, "game.EVF", shortWin())})
	w.wait(10 * time.Second)
	w.wantBoard("F11F1000")
	w.wantText("Time: 3.000 of 3.000 s", "3BV: 3 of 3", "Left 2, right 1, chords 1")
	w.open(0, 0)
	w.keys("Esc")
	w.wantBoard(before)
	w.wantRecords("")
	if got := w.game().Elapsed(); got != time.Second {
		t.Errorf("the game's clock reads %v", got)
	}
}

func TestTheReplayPlayersControls(t *testing.T) {
	w := start(t, launch.Options{File: shortWin()})
	w.wait(1500 * time.Millisecond)
	w.keys("Space")
	w.wait(time.Minute)
	w.wantBoard("F1######")
	for _, step := range [][2]string{
		{"Right", "F11#####"}, {"Left", "F1######"}, {"Left Left Left", "########"}, {"Right", "#1######"},
	} {
		w.keys(step[0])
		w.wantBoard(step[1])
	}

	w.keys("Down Down Down Space")
	w.wait(2 * time.Second)
	w.wantText("¼×", "Time: 0.50")
	w.keys("Up Up Up Up Up Up")
	w.wait(250 * time.Millisecond)
	w.keys("Space O")
	w.wantText("8×", "Time: 2.50")
	if w.scene.Picture.Odds == nil || !w.scene.Picture.ShowPointer {
		t.Error("the odds or the pointer do not show")
	}

	w.mouse(middle(w.scene.Text.Rect(w.widget("transport.position").Box)), input.LeftDown)
	w.wantText("Time: 1.5")
	w.mouse(image.Pt(900, 0))
	w.wantState(minefield.Won)
	w.mouse(image.Pt(-50, 0), input.LeftUp)
	w.wantText("Time: 0.00")

	w.press("Play This Board")
	w.wantBoard("########")
	w.open(7, 0)
	w.wantBoard("####1000")
}

func TestABadFileIsExplainedAndTheGameGoesOn(t *testing.T) {
	w := start(t, launch.Options{})
	w.begun(time.Second)
	path := filepath.Join(t.TempDir(), "cut.evf")
	if err := os.WriteFile(path, []byte{4, 0, 0}, 0o600); err != nil {
		t.Fatal(err)
	}
	w.Drop([]string{path})
	w.turn()
	w.wantText("Cannot read", "cut.evf")
	w.clipboard = "xoxo"
	w.keys("Ctrl+V")
	w.wantNoText("cut.evf")
	w.win(time.Second)
	w.wantRecords("won")
}

func TestSaveAndOpenThroughTheFileDialog(t *testing.T) {
	folder := t.TempDir()
	if err := os.Mkdir(filepath.Join(folder, "games"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	w := start(t, launch.Options{})
	w.keys("Ctrl+S")
	w.wantText("no board until the first click")
	w.win(time.Second)
	won := w.board()

	w.keys("Ctrl+S")
	w.typeText("games")
	w.keys("Enter")
	w.typeText("best 1.5s")
	w.keys("Tab Right Enter")
	w.wantText("Saved as “best 1.5s.evf”.")
	w.keys("Ctrl+S")
	w.typeText("best 1.5s.evf")
	w.keys("Enter")
	w.wantText("exists already")
	w.press("No", "Cancel")

	w.keys("F2 Ctrl+O")
	w.typeText("missing.avf")
	w.keys("Enter")
	w.wantText("no such file")
	w.keys("Alt+Up")
	w.press("games", "Open", "best 1.5s.evf", "Open")
	w.wait(2 * time.Second)
	w.wantBoard(won)
}

func TestAnExportThatCannotHoldTheGameIsRefused(t *testing.T) {
	t.Chdir(t.TempDir())
	w := start(t, launch.Options{Edition: "pebbles"})
	w.lose(time.Second)
	w.keys("Ctrl+S Tab Right Enter")
	w.wantText("Cannot write", "rules")
}

func TestABoardIsSharedByTheClipboard(t *testing.T) {
	sender, receiver := start(t, launch.Options{Level: edition.Expert}), start(t, launch.Options{})
	sender.open(20, 3)
	sender.keys("Ctrl+C")
	receiver.clipboard = "try this: " + sender.clipboard + " good luck"
	receiver.keys("Ctrl+V Space") // the cursor waits on the start cell
	receiver.wantBoard(sender.board())
}

func TestEachLossGetsItsVerdictAndItsProof(t *testing.T) {
	for name, c := range map[string]struct {
		board string
		play  func(w *window)
		brief string
		says  string
		fatal image.Point
		safe  []image.Point
	}{
		"wrong flag": {"*..*....", func(w *window) { w.open(1, 0); w.flag(2, 0); w.open(1, 0) },
			"A flag beside that number was wrong", "A flag beside that number was wrong", image.Pt(0, 0), nil},
		"certain mine": {"..*..*..", func(w *window) { w.open(0, 0); w.open(2, 0) },
			"The numbers gave that mine away.", "The numbers showed that this cell was a mine.", image.Pt(2, 0), nil},
		"needless guess": {"..*..*..", func(w *window) { w.open(0, 0); w.open(3, 0); w.open(5, 0) },
			"You guessed while another cell was safe.", "a guess with a risk of 33.3%, while another cell was sure to be safe.", image.Pt(5, 0), []image.Point{{4, 0}}},
		"forced guess": {"*....*..", func(w *window) { w.open(1, 0); w.open(0, 0) },
			"You had to guess", "That guess had a risk of 50%, and the safest had 20%.", image.Pt(0, 0), nil},
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t, onBoard(c.board))
			c.play(w)
			w.wantText(c.brief)
			w.press("Review")
			w.wantState(minefield.Playing)
			w.wantText(c.says)
			if !slices.Equal(w.marked(board.Fatal), []image.Point{c.fatal}) || !slices.Equal(w.marked(board.Shaded), c.safe) {
				t.Errorf("fatal %v, safe %v", w.marked(board.Fatal), w.marked(board.Shaded))
			}
		})
	}
}

func TestAReviewShowsWhyAFlagWasWrong(t *testing.T) {
	w := start(t, onBoard("........", "........", "*..*...*"))
	w.open(0, 0)
	w.flag(1, 2)
	w.open(0, 1)
	w.keys("R")
	w.wantText("the marked flag is wrong")
	if !slices.Equal(w.marked(board.Doubt), []image.Point{{1, 2}}) || len(w.marked(board.Proof)) == 0 {
		t.Errorf("marks = %v", w.scene.Picture.Marks)
	}
}

func TestTheLossShowsBeforeItsVerdict(t *testing.T) {
	w := start(t, onBoard("..*..*..")).atClassicSize()
	w.open(0, 0)
	w.holdJobs = true
	w.open(2, 0)
	w.wantSprite("the hit mine", image.Pt(12+32, 75), skin.Cell(minefield.HitMine, false))
	w.wantNoText("numbers gave")
}

func TestKeysJumpBetweenTheMarksOfAReview(t *testing.T) {
	w := start(t, onBoard("..*..*.."))
	w.open(0, 0)
	w.now += time.Second
	w.open(3, 0)
	w.now += 9 * time.Second
	w.open(4, 0)
	w.now += time.Second
	w.open(5, 0)
	w.keys("R PgUp")
	w.wantText("This move took 9 s.", "safe")
	w.keys("PgUp PgUp")
	w.wantText("That guess had a risk of 20%.")
	w.keys("PgDn PgDn PgDn")
	w.wantText("showed that this cell was a mine")
	w.press("Heat Map")
	if heat := w.scene.Picture.Heat; heat[image.Pt(4, 0)] != 1 || heat[image.Pt(3, 0)] >= 1 || len(w.scene.Strip.Transport.Ticks) != 3 {
		t.Errorf("heat %v, ticks %v", heat, w.scene.Strip.Transport.Ticks)
	}
}

func TestPracticeCountsInNoTotal(t *testing.T) {
	w := start(t, launch.Options{})
	for range 2 {
		w.win(time.Second)
		w.keys("F2")
	}
	w.begun(time.Second)
	before := w.board()
	w.lose(time.Second)
	w.keys("R")
	w.press("Try Again from Here")
	w.wantBoard(before)
	w.wantText("Practice")
	w.win(time.Second)

	w = w.restart(launch.Options{})
	w.press("Game", "Statistics…")
	w.wantText("Beginner 3 2 66.7%")
}

func TestStatisticsSortTheGamesAndOpenTheirReplays(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("Alt+G A")
	w.wantText("No games yet")
	w.keys("Esc")
	for _, seconds := range []time.Duration{5, 3, 4} {
		w.keys("F2")
		w.win(seconds * time.Second)
	}
	w.keys("Alt+G A")
	w.wantText("3.000 s 4.000 s")
	w.keys("Ctrl+Tab")
	w.press("Time", "Delete Replay…", "Yes", "Watch Replay")
	w.wantText("That game has no replay.")
	w.press("OK", "Time", "Watch Replay")
	w.wantText("of 5.000 s")
	if r := w.records(); len(r) != 3 || r[1].Replay != "" || r[2].Replay == "" {
		t.Errorf("records = %+v", r)
	}
}

func TestAGameQuitBeforeItsReviewIsFilledInLater(t *testing.T) {
	w := start(t, launch.Options{})
	w.begun(time.Second)
	w.holdJobs = true
	w.lose(time.Second)
	for len(w.records()) == 0 {
		w.jobs.Step()
	}
	w.jobs, w.holdJobs = fixture.Jobs{}, false
	if w = w.restart(launch.Options{}); w.records()[0].Review != nil {
		t.Fatal("the review was written before the quit")
	}
	if w.wait(5 * time.Second); w.records()[0].Review == nil {
		t.Error("the review was not filled in")
	}
}
