package app

import (
	"image"
	"path/filepath"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/play"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/match"
	"minesweeper/minefield"
)

func withOptions(t *testing.T, text string, rows ...string) *window {
	t.Helper()
	options := onBoard(rows...)
	options.Home = withSettings(t, text)
	return start(t, options)
}

// wantSameReplay checks that the game reads back alike from our format and the community's.
func (w *window) wantSameReplay() {
	w.t.Helper()
	for _, name := range []string{"game.msr", "game.evf"} {
		path, rec := filepath.Join(w.t.TempDir(), name), w.game().Snapshot()
		if err := format.Save(path, &rec); err != nil {
			w.t.Fatal(err)
		}
		read, err := format.Open(path)
		if err != nil {
			w.t.Fatal(err)
		}
		got, want := play.Finish(read), w.game()
		if got.Game.View().String() != want.Game.View().String() || got.Result().Clicks != want.Result().Clicks {
			w.t.Errorf("%s gives %s after %v, want %s after %v", name, got.Game.View(), got.Result().Clicks, want.Game.View(), want.Result().Clicks)
		}
	}
}

func TestALongPressFlagsAndAShortOneOpens(t *testing.T) {
	w := withOptions(t, "long_press = true", ".*.*.*")
	hold := func(x int, d time.Duration) {
		w.mouse(w.cell(x, 0), input.LeftDown)
		w.wait(d)
		w.mouse(w.cell(x, 0), input.LeftUp)
	}
	hold(0, 300*time.Millisecond)
	hold(1, 400*time.Millisecond)
	hold(3, 400*time.Millisecond)
	hold(3, 400*time.Millisecond)
	w.wantBoard("1F####")

	w.mouse(w.cell(3, 0), input.LeftDown)
	w.mouse(w.cell(2, 0))
	w.wait(time.Second)
	w.mouse(w.cell(2, 0), input.LeftUp)
	w.wantBoard("1F2###")
	w.wantSameReplay()
}

func TestALongPressThatDriftsOverAnEdgeStaysOnItsCell(t *testing.T) {
	for hold, want := range map[time.Duration]string{time.Second: "##F###", 100 * time.Millisecond: "##2###"} {
		w := withOptions(t, "long_press = true", ".*.*.*")
		edge := image.Pt(w.scene.Board.CellBox(image.Pt(2, 0)).Max.X-1, w.cell(2, 0).Y)
		w.mouse(edge, input.LeftDown)
		w.mouse(edge.Add(image.Pt(3, 0)))
		w.wait(hold)
		w.mouse(edge.Add(image.Pt(3, 0)), input.LeftUp)
		w.wantBoard(want)
	}
}

func TestInFlagModeAClickFlagsAndStillChords(t *testing.T) {
	w := withOptions(t, "flag_button = true", "*..*.*")
	w.open(1, 0)
	w.press("Flag Mode")
	w.open(0, 0)
	w.open(1, 0)
	w.wantBoard("F11###")
	w.wantSameReplay()
	w.keys("M")
	w.open(4, 0)
	w.wantState(minefield.Won)
}

func TestTheFlagModeSaysHowToLeaveItAndEndsWithItsGame(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("M")
	w.wantText("Turn Off")
	w.keys("F2")
	w.open(0, 0)
	w.wantState(minefield.Playing)
}

func TestOpeningOnPressCountsOneClickAndLeavesChordsAlone(t *testing.T) {
	w := withOptions(t, "open_on_press = true\nclick_chords = false", "*..*.*")
	w.mouse(w.cell(1, 0), input.LeftDown)
	w.wantBoard("#1####")
	w.mouse(w.cell(3, 0), input.LeftUp)
	w.flag(0, 0)
	w.mouse(w.cell(3, 0), input.RightDown, input.LeftDown, input.LeftUp, input.RightUp)
	w.mouse(w.cell(1, 0), input.LeftDown, input.RightDown, input.RightUp, input.LeftUp)
	w.wantBoard("F11F##")
	if got := w.game().Result().Clicks.Left; got != 1 {
		t.Errorf("%d left clicks", got)
	}
	w.wantSameReplay()
}

func TestKeysActAtThePointerUntilAnArrowIsUsed(t *testing.T) {
	w := start(t, onBoard(".*.*.*"))
	w.mouse(w.cell(2, 0))
	w.keys("Space")
	w.mouse(w.cell(3, 0))
	w.keys("F Left Left")
	w.mouse(w.cell(5, 0))
	w.keys("F")
	w.wantBoard("#F2F##")
}

func TestHomeEndAndThePageKeysMoveTheCursor(t *testing.T) {
	w := start(t, launch.Options{Level: "expert"})
	for _, step := range []struct {
		key  string
		want image.Point
	}{{"End", image.Pt(29, 0)}, {"PgDn", image.Pt(29, 15)}, {"Home", image.Pt(0, 15)}, {"PgUp", image.Pt(0, 0)}} {
		if w.keys(step.key); w.scene.Picture.Marks[0].Cell != step.want {
			t.Errorf("%s goes to %v, want %v", step.key, w.scene.Picture.Marks[0].Cell, step.want)
		}
	}
}

func TestNoFlagsIsARuleWithRecordsOfItsOwn(t *testing.T) {
	w := start(t, launch.Options{})
	w.inOptions("Game", "Play without flags")
	w.wantText("Rules: no flags")
	w.begun(time.Second)
	mine := w.cells(true)[0]
	w.flag(mine.X, mine.Y)
	w.wantText("played without flags")
	if w.win(time.Second); !w.records()[0].NoFlags || w.game().Game.Flags() != 0 {
		t.Errorf("recorded as %+v", w.records()[0].RuleSet)
	}
}

func TestARangeIsCheckedAsItIsTyped(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("F5")
	w.front.ui.Focus("options.range")
	w.typeText("30-20")
	w.keys("Enter")
	w.wantText("is not a 3BV range")
	w.keys("Ctrl+A")
	w.typeText("２０－２２")
	w.keys("Enter")
	w.wantText("Rules: 3BV 20–22")
}

func TestAFailedSaveLeavesTheGameRanked(t *testing.T) {
	w := start(t, launch.Options{})
	w.begun(time.Second)
	w.saveAs(filepath.Join(w.home, "settings.lock", "no", "game.evf"))
	w.wantText("Cannot write")
	if w.turn(); !w.game().Ranked() {
		t.Errorf("unranked, and the window reads %q", w.reading())
	}
	w.saveAs(filepath.Join(t.TempDir(), "game.evf"))
	if w.turn(); w.game().Advantage() != match.MinesShown {
		t.Error("a saved game is still ranked")
	}
}

func TestAReplayLeavesTheGamesViewWhereItWas(t *testing.T) {
	w := start(t, launch.Options{Level: "300x300/9000"})
	w.Wheel(0, -1, input.Ctrl)
	w.Wheel(9, 9, 0)
	w.turn()
	view, pitch := w.scene.Board.Visible(), w.scene.Board.Pitch()
	w.Drop([]string{saved(t, "game.evf", shortWin())})
	w.turn()
	if w.keys("Esc"); view.Min.X == 0 || w.scene.Board.Visible() != view || w.scene.Board.Pitch() != pitch {
		t.Errorf("the view went from %v to %v", view, w.scene.Board.Visible())
	}
}

func TestAFirstWinIsToldInPlainWords(t *testing.T) {
	w := start(t, launch.Options{}).asNewcomer()
	w.lose(time.Second)
	w.wantText("You hit a mine after 1.0 s.")
	w.keys("F2")
	w.win(time.Second)
	w.wantText("You won in 1.000 s! Your first win.")
	w.wantNoText("3BV")
	w = w.restart(launch.Options{}).asNewcomer()
	w.win(time.Second)
	w.wantNoText("3BV")
	w.inOptions("Look and Sound", "Advanced figures")
	w.wantText("3BV")
}

func (w *window) saveAs(path string) {
	w.t.Helper()
	w.keys("Ctrl+S")
	w.typeText(path)
	w.keys("Enter")
}

func TestAClickOnANumberFlagsWhatMustBeMinesAndUnranksTheGame(t *testing.T) {
	for _, file := range []string{"", "click_chords = false", "question_marks = true"} {
		w := start(t, launch.Options{Home: withSettings(t, "click_flags = true\n"+file)})
		w.game().Lay(fixture.Layout("*.*......", ".........", ".........", ".........", ".........", ".........", ".........", "........*", "*******.."))
		w.open(1, 0)
		w.open(1, 0)
		if w.shown().Flags() > 0 || !w.game().Ranked() {
			t.Fatalf("%s: a number that leaves a choice gave %q", file, w.board())
		}
		w.open(4, 3)
		for w.settings.QuestionMarks && w.shown().Cell(image.Point{}) != minefield.Questioned {
			w.flag(0, 0)
		}
		w.open(1, 0)
		if w.win(time.Second); w.shown().Played(image.Point{}) != minefield.Flagged || w.shown().Played(image.Pt(2, 0)) != minefield.Flagged {
			t.Errorf("%s: the mines have no flags", file)
		}
		w.wantText("as flags were placed for you")
		w.wantRecords("won?")
	}
}

func TestATapFlagsAndAPressOfTheChosenLengthOpens(t *testing.T) {
	options := onBoard("*.*.*..*")
	options.Home = withSettings(t, "tap_flags = true\nlong_press_ms = 600")
	w := start(t, options)
	w.open(1, 0) // there is nothing to flag yet
	w.open(0, 0)
	w.wantBoard("F2######")
	for _, held := range []struct {
		time time.Duration
		want string
	}{{599 * time.Millisecond, "F2#F####"}, {time.Second, "F2#F####"}, {0, "F2######"}, {600 * time.Millisecond, "F2#2####"}} {
		w.mouse(w.cell(3, 0), input.LeftDown)
		w.wait(held.time)
		w.mouse(w.cell(3, 0), input.LeftUp)
		w.wantBoard(held.want)
	}
	w.mouse(w.cell(5, 0), input.LeftDown)
	w.mouse(w.cell(4, 0))
	w.wait(time.Second)
	w.mouse(w.cell(4, 0), input.LeftUp) // a finger that slips opens nothing
	w.wantBoard("F2#2F###")
}
