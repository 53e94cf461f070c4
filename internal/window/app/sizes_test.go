package app

import (
	"fmt"
	"image"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/sizing"
)

// screen gives a display of that many pixels, less a window's border and title.
func screen(width, height int) sizing.Display {
	return sizing.Display{Room: image.Pt(width-8, height-40), ContentScale: 1}
}

func (w *window) maximise() {
	w.t.Helper()
	w.SetMaximised(true)
	w.Resized(w.sizer.Display.Room)
	w.turn()
}

// grid gives where the cells are, all of which must be in sight.
func (w *window) grid() image.Rectangle {
	w.t.Helper()
	area := &w.scene.Board
	grid := area.CellBox(image.Point{}).Union(area.CellBox(w.picture().Cells.Level().Size.Sub(image.Pt(1, 1))))
	if across, down := area.Scrolls(); across || down || !grid.In(image.Rectangle{Max: w.sizer.Actual()}) {
		w.t.Errorf("cells are hidden: the grid is %v in %v", grid, w.sizer.Actual())
	}
	return grid
}

func (w *window) wantCell(want int) {
	w.t.Helper()
	if got := w.scene.Board.Pitch(); got != want {
		w.t.Errorf("cells of %d in %v, want %d", got, w.sizer.Actual(), want)
	}
}

func (w *window) boxOf(text string) image.Rectangle {
	w.t.Helper()
	for _, shown := range w.texts {
		if shown.text == text {
			return shown.box
		}
	}
	w.t.Fatalf("no %q among %q", text, w.reading())
	return image.Rectangle{}
}

func TestTheLevelsShareOneComfortableSizeOnEachScreen(t *testing.T) {
	for display, want := range map[sizing.Display][2]int{
		screen(800, 600): {16, 100}, screen(1366, 768): {24, 100}, screen(1920, 1080): {32, 125}, screen(3840, 2160): {64, 200},
	} {
		w := startOn(t, display, launch.Options{})
		for _, key := range []string{"1", "2", "3"} {
			w.keys(key)
			if w.grid(); [2]int{w.scene.Board.Pitch(), int(w.scene.Text)} != want {
				t.Errorf("level %s in %v has %+v, want %v", key, display.Room, w.scene.Sizes, want)
			}
		}
	}
}

func TestTheBoardFillsTheWindowThatItIsGiven(t *testing.T) {
	w := start(t, launch.Options{Level: edition.Expert})
	for size, least := range map[image.Point]int{{1366, 700}: 31, {1900, 1020}: 48, {400, 330}: 12} {
		w.Resized(size)
		if w.wait(time.Second); w.grid().Dx() < 30*least || w.sizer.Actual() != size {
			t.Errorf("cells of %d in %v, want at least %d in %v", w.scene.Board.Pitch(), w.sizer.Actual(), least, size)
		}
	}
}

func TestABoardThatCanFitNeverScrolls(t *testing.T) {
	for _, level := range []edition.LevelName{"110x50/99", "28x28/99", "9x50/40", "100x4/40"} {
		w := startOn(t, screen(1366, 768), launch.Options{Level: level})
		w.grid()
		w.maximise()
		w.grid()
	}
}

func TestEveryPixelOfAnOddCellBelongsToIt(t *testing.T) {
	for _, cell := range []int{12, 13, 23, 37, 101} {
		options := onBoard(".*......", "********", "......*.", ".*....*.")
		options.Cell = cell
		w := start(t, options)
		grid := w.grid()
		last := grid.Max.Sub(image.Pt(1, 1))
		for _, at := range []image.Point{grid.Min.Sub(image.Pt(1, 0)), grid.Max, grid.Min.Add(image.Pt(cell-1, cell-1)), last} {
			w.click(at)
		}
		w.wantCell(cell)
		w.wantBoard("3#######/########/########/#######2")
	}
}

func TestKeysAndTheWheelChooseACellThatIsRemembered(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("+")
	w.wantCell(40)
	w.wheel(w.cell(0, 0), 0, 3, input.Ctrl)
	w = w.restart(launch.Options{})
	w.wantCell(37)
	w.wheel(w.cell(0, 0), 0, 99, input.Ctrl)
	w.keys("-")
	w.wantCell(12)
	w.keys("0")
	w.wantCell(32)
}

func TestANamedScaleStepsByWholeScalesWithinTheScreen(t *testing.T) {
	w := startOn(t, screen(1366, 740), launch.Options{Scale: 1})
	for _, step := range []struct {
		key  string
		cell int
	}{{"+", 32}, {"+", 48}, {"+", 48}, {"-", 32}, {"0", 24}} {
		w.keys(step.key)
		w.wantCell(step.cell)
	}
}

func TestOptionsRefusesACellOutOfRange(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("F5 Right Right")
	size := w.front.size
	w.fillIn("options.cell", "129")
	w.press("Keys", "OK")
	if w.wantText("from 12 to 128"); w.front.size != size {
		t.Errorf("the refusal took the dialog from %v to %v", size, w.front.size)
	}
	w.typeText("23")
	w.keys("Shift+Tab Down Down Down Enter")
	if w.wantCell(23); w.scene.Text != 150 || w.restart(launch.Options{}).scene.Text != 150 {
		t.Errorf("text is at %d, set to %d", w.scene.Text, w.settings.TextSize)
	}
}

func TestTextIsInProportionToAMaximisedBoard(t *testing.T) {
	for _, c := range []struct {
		display    sizing.Display
		level      edition.LevelName
		cell, text int
	}{
		{screen(1366, 768), edition.Expert, 30, 125}, {screen(1366, 728), edition.Expert, 30, 125}, // under a task bar
		{screen(1366, 768), edition.Beginner, 48, 150}, {screen(1920, 1080), edition.Expert, 44, 150},
	} {
		w := startOn(t, c.display, launch.Options{Level: c.level})
		w.maximise()
		w.begun(time.Second)
		if w.keys("H"); w.grid().Dx() < c.cell*w.shown().Level().Size.X || int(w.scene.Text) != c.text {
			t.Errorf("%s in %v has %+v", c.level, c.display.Room, w.scene.Sizes)
		}
	}
}

func TestAReviewOpensBesideTheBoardAndLeavesItWhereItIs(t *testing.T) {
	for _, display := range []sizing.Display{screen(1366, 768), screen(1920, 1080)} {
		for _, options := range []launch.Options{{}, {Level: edition.Expert}, {Edition: "lastflag"}, {Scale: 2}, {Cell: 23}} {
			for _, maximised := range []bool{false, options.Level == ""} {
				w := startOn(t, display, options)
				if maximised {
					w.maximise()
				}
				grid, size := w.grid(), w.sizer.Actual()
				w.lose(time.Second)
				w.keys("R")
				verdict := w.texts[0].box
				if w.grid() != grid || verdict.Min.X < grid.Max.X {
					t.Errorf("%+v: the grid went from %v to %v, with %q at %v", w.scene.Sizes, grid, w.grid(), w.texts[0].text, verdict)
				}
				if w.keys("Esc F2"); w.grid() != grid || w.sizer.Actual() != size {
					t.Errorf("%+v: the window went from %v to %v", w.scene.Sizes, size, w.sizer.Actual())
				}
			}
		}
	}
}

func TestThePaneGoesBelowOnANarrowScreen(t *testing.T) {
	w := startOn(t, screen(600, 1024), launch.Options{Level: edition.Expert})
	grid := w.grid()
	w.lose(time.Second)
	if w.keys("R"); w.grid() != grid || w.boxOf("Watch Replay").Min.Y < grid.Max.Y {
		t.Errorf("the grid went from %v to %v, with a button at %v", grid, w.grid(), w.boxOf("Watch Replay"))
	}
}

func TestAWindowSizedWithThePaneOpenKeepsThatSize(t *testing.T) {
	w := start(t, launch.Options{})
	w.lose(time.Second)
	w.keys("R")
	w.wait(time.Second)
	for _, size := range []image.Point{{1000, 800}, {1001, 803}, {900, 640}} {
		w.Resized(size)
		if w.wait(time.Second); w.sizer.Actual() != size {
			t.Errorf("the window went from %v to %v", size, w.sizer.Actual())
		}
	}
}

func TestAnOldSizeThatComesLateIsNotTheUsers(t *testing.T) {
	w := start(t, launch.Options{Level: edition.Expert})
	old := w.sizer.Actual()
	w.keys("1")
	small := w.sizer.Actual()
	w.Resized(old)
	if got := w.Size().Size; got != small {
		t.Errorf("the window asks for %v, want %v", got, small)
	}
	w.wait(time.Second)
	if w.Resized(old); w.Size().Size != old {
		t.Errorf("a second later the user cannot have %v", old)
	}
}

// listing is a mode with a pane of many buttons.
type listing struct {
	mode.Mode
	clicked *int
}

func (l listing) Strip(*locale.Catalog) scene.Strip {
	var rows ui.Radios
	for i := range 100 {
		rows = append(rows, ui.Button{ID: fmt.Sprint("row ", i), Command: command.Call(func() { *l.clicked = i })})
	}
	return scene.Strip{Pane: ui.Pane{rows}}
}

func TestATallPaneScrollsAndItsHiddenPartTakesNoClick(t *testing.T) {
	w, clicked := start(t, launch.Options{}), -1
	w.do(mode.Enter(func() mode.Mode { return listing{w.top(), &clicked} }))
	w.update()
	w.turn()
	w.wantNoText("row 99")
	first := middle(w.boxOf("row 0"))
	w.wheel(first, 0, 99, 0)
	if w.click(image.Pt(first.X, 10)); clicked >= 0 {
		t.Errorf("a click on the menu bar chose row %d", clicked)
	}
	if w.press("row 99"); clicked != 99 {
		t.Errorf("the last row chose %d", clicked)
	}
	w.modes = w.modes[:1]
}

// The harness fails any frame with clipped text.
func TestOddCellsAndSmallScreensClipNoText(t *testing.T) {
	languages := locale.Languages()
	for i, e := range edition.All() {
		for j, cell := range []int{0, 13, 23, 37} {
			display := []sizing.Display{screen(640, 480), screen(1024, 600), screen(1366, 768)}[(i+j)%3]
			options := launch.Options{Edition: e.Name, Level: "9x9/10", Cell: cell, Language: languages[(i+j)%len(languages)]}
			t.Run(fmt.Sprint(e.Name, cell, display.Room, options.Language), func(t *testing.T) {
				w := startOn(t, display, options)
				if j%2 == i%2 {
					w.maximise()
				}
				w.keys("Alt+G Right Right Esc Esc H O")
				w.begun(time.Second)
				w.keys("H")
				for _, mine := range w.cells(true)[:1] {
					w.scene.Board.Follow(mine)
				}
				if w.turn(); w.game().Running() {
					w.lose(time.Second)
					w.keys("R O PgUp")
				}
				if size := w.sizer.Actual(); size.X > display.Room.X || size.Y > display.Room.Y {
					t.Errorf("the window is %v", size)
				}
			})
		}
	}
}
