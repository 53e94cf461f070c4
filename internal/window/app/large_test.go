package app

import (
	"image"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/skin"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/sizing"
	"minesweeper/minefield"
)

const largest = "1000x1000/200000"

func (w *window) cellUnder(at image.Point) image.Point { return w.scene.Board.Position(at, 1) }

func (w *window) wheel(at image.Point, right, down float64, mods input.Mods) {
	w.t.Helper()
	w.mouse(at)
	w.Wheel(right, down, mods)
	w.turn()
}

func (w *window) wantView(topLeft image.Point) {
	w.t.Helper()
	if got := w.scene.Board.Visible().Min; got != topLeft {
		w.t.Errorf("the view starts at %v, want %v", got, topLeft)
	}
}

func TestEveryShapeOfBoardFitsTheScreenWithItsPanelInSight(t *testing.T) {
	for _, level := range []edition.LevelName{largest, "1000x1/5", "1x1000/5", "119x58/99", "118x57/99", "2x1/1"} {
		w := start(t, launch.Options{Level: level, Scale: 1})
		size := w.Size().Size
		if room := fullHD().Room; size.X > room.X || size.Y > room.Y {
			t.Errorf("%s: the window is %v", level, size)
		}
		width := size.X / w.scene.Text.Pixels(1)
		w.wantSprite("the face", image.Pt((width-24)/2, 36), skin.Face(skin.Smile))
		w.wantDisplay(width-58, "000")
		for range 400 {
			w.Wheel(1, 1, 0)
		}
		if got := w.scene.Board.Visible().Max; got != w.game().Game.Level().Size {
			t.Errorf("%s: scrolling ends at %v", level, got)
		}
	}
}

func TestTheQuadsOfAFrameFollowTheWindow(t *testing.T) {
	quads := func(level edition.LevelName) int { return len(start(t, launch.Options{Level: level}).Frame().Quads) }
	if filling, huge := quads("118x57/99"), quads(largest); huge > filling {
		t.Errorf("%d quads for the largest board, %d for one that fills the window", huge, filling)
	}
}

func TestPanningNeverOpensACell(t *testing.T) {
	w := start(t, launch.Options{Level: largest})
	size, centre := w.Size().Size, image.Pt(500, 500)
	w.mouse(centre, input.LeftDown)
	w.wheel(centre, 0, 2, 0)
	w.mouse(centre, input.LeftUp)
	w.wantView(image.Pt(0, 6))
	w.wheel(centre, 0, 1, input.Shift)
	w.wheel(centre, 1.0/3, -1.0/3, 0) // a touchpad
	w.wantView(image.Pt(4, 5))

	downArrow := image.Pt(size.X-12-112-12-8, size.Y-32-12-16-8)
	w.mouse(downArrow, input.LeftDown)
	w.wait(repeatDelay + 2*repeatInterval)
	w.mouse(centre, input.LeftUp)
	w.wantView(image.Pt(4, 9))

	w.mouse(image.Pt(downArrow.X, 75+16+20), input.LeftDown) // the thumb
	w.mouse(image.Pt(centre.X, 5000), input.LeftUp)
	if got := w.scene.Board.Visible().Max.Y; got != 1000 {
		t.Errorf("dragging the thumb to the end shows rows up to %d", got)
	}

	w.click(image.Pt(size.X-12-56, 75+56)) // the middle of the map
	if visible := w.scene.Board.Visible(); !image.Pt(500, 500).In(visible.Inset(20)) {
		t.Errorf("a click on the middle of the map shows %v", visible)
	}
	w.wantState(minefield.Ready)

	want := w.cellUnder(centre)
	if w.click(centre); !w.game().Game.Cell(want).IsOpen() {
		t.Errorf("a click did not open %v", want)
	}
}

func TestZoomKeepsTheCellUnderThePointer(t *testing.T) {
	w := start(t, launch.Options{Level: largest})
	at := image.Pt(700, 400)
	w.wheel(at, 100, 100, 0)
	cell := w.cellUnder(at)
	for _, step := range [][2]int{{-1, 20}, {-1, 24}, {1, 20}, {1, 16}, {1, 14}, {1, 12}, {1, 8}, {1, 8}, {-1, 12}} {
		w.wheel(at, 0, float64(step[0]), input.Ctrl)
		if w.scene.Board.Pitch() != step[1] || w.cellUnder(at) != cell {
			t.Errorf("pitch %d over %v, want %d over %v", w.scene.Board.Pitch(), w.cellUnder(at), step[1], cell)
		}
	}
}

func TestTheViewFollowsTheCursor(t *testing.T) {
	w := start(t, launch.Options{Level: "300x20/50"})
	for _, key := range []string{"Right", "Left"} {
		for range 200 {
			w.Key(input.Key{Position: key}, Repeat)
			if cursor := w.picture().Marks[0].Cell; !cursor.In(w.scene.Board.Visible()) {
				t.Fatalf("the cursor at %v is out of sight", cursor)
			}
		}
	}
	w.wantView(image.Point{})
}

func TestAWindowThatTheUserResizesKeepsItsSize(t *testing.T) {
	w := start(t, launch.Options{Level: edition.Expert, Scale: 2})
	small := image.Pt(600, 500)
	w.Resized(small)
	w.lose(time.Second)
	if across, down := w.scene.Board.Scrolls(); w.sizer.Actual() != small || !across || !down {
		t.Errorf("the window is %v, scrolling %v and %v", w.sizer.Actual(), across, down)
	}
	w.keys("F1")
	if w.sizer.Actual() != small {
		t.Error("the window grew for a dialog")
	}
	if w.keys("Esc F2"); w.sizer.Actual() != small {
		t.Errorf("after the dialog the window is %v", w.sizer.Actual())
	}
	if w.keys("1"); w.sizer.Actual() != image.Pt(168, 300).Mul(2) {
		t.Errorf("at a new level the window is %v", w.sizer.Actual())
	}
}

func TestAMaximisedWindowGetsLargerCellsThatAMessageDoesNotMove(t *testing.T) {
	w := start(t, launch.Options{Level: "9x5/8"})
	w.SetMaximised(true)
	w.Resized(image.Pt(1920, 1050))
	w.turn()
	before := w.cell(0, 0)
	w.lose(time.Second)
	if w.scene.Board.Pitch() < 100 || w.cell(0, 0) != before {
		t.Errorf("cells of %d, and the first went from %v to %v", w.scene.Board.Pitch(), before, w.cell(0, 0))
	}
}

func TestAWindowThatIsRefusedItsSizeMakesDo(t *testing.T) {
	w := start(t, launch.Options{})
	w.fixedSize = true
	w.keys("3")
	w.wait(time.Second)
	if across, _ := w.scene.Board.Scrolls(); !across {
		t.Error("an expert board in a beginner window does not scroll")
	}
}

func TestTheLargestBoardResumesHintsAndReviews(t *testing.T) {
	w := start(t, launch.Options{Level: largest, FirstClick: minefield.Opening})
	w.wheel(image.Pt(500, 500), 200, 200, 0)
	w.open(620, 620)
	w = w.restart(launch.Options{})
	w.keys("P H")
	if marks := w.scene.Picture.Marks; len(marks) == 0 || !marks[0].Cell.In(w.scene.Board.Visible()) {
		t.Errorf("the hint's marks %v are not in %v", marks, w.scene.Board.Visible())
	}
	for range 400 {
		w.Wheel(-1, -1, 0)
	}
	w.lose(time.Second)
	w.keys("R")
	w.wantText("while another cell was sure to be safe")
}

func (w *window) wantWholeBoardAt(first image.Point) {
	w.t.Helper()
	if across, down := w.scene.Board.Scrolls(); across || down || w.cell(0, 0) != first {
		w.t.Errorf("the first cell went from %v to %v, scrolling %v and %v, in %v", first, w.cell(0, 0), across, down, w.sizer.Actual())
	}
}

func TestNoMessageOrReviewMovesOrHidesTheBoard(t *testing.T) {
	laptop := sizing.Display{Room: image.Pt(1358, 728), ContentScale: 1}
	for name, c := range map[string]struct {
		display sizing.Display
		options launch.Options
		size    image.Point
	}{
		"beginner on a laptop": {display: laptop},
		"a wordy edition":      {display: laptop, options: launch.Options{Edition: "mooncake", Language: "es"}},
		"intermediate":         {display: fullHD(), options: launch.Options{Level: edition.Intermediate}},
		"sized by the user":    {display: fullHD(), size: image.Pt(350, 540)},
	} {
		t.Run(name, func(t *testing.T) {
			w := startOn(t, c.display, c.options)
			if w.wait(time.Second); c.size.X > 0 {
				w.Resized(c.size)
			}
			w.begun(time.Second)
			first, height := w.cell(0, 0), w.sizer.Actual().Y
			if w.keys("H O"); w.sizer.Actual().Y != height {
				t.Errorf("a message took the window from %d to %v", height, w.sizer.Actual())
			}
			w.wantWholeBoardAt(first)
			w.lose(time.Second)
			w.wantWholeBoardAt(first)
			if w.keys("R"); c.size.X == 0 {
				w.wantWholeBoardAt(first)
			} else if across, down := w.scene.Board.Scrolls(); across || down {
				t.Error("the review hides cells")
			}
			if w.keys("Esc F2"); c.size.X > 0 && w.sizer.Actual() != c.size {
				t.Errorf("the window ends as %v", w.sizer.Actual())
			}
		})
	}
}

func TestASizePassedThroughOnTheWayIsNotTheUsers(t *testing.T) {
	w := start(t, launch.Options{Scale: 2})
	w.fixedSize = true
	w.keys("+")
	w.Resized(image.Pt(456, 600))
	w.fixedSize = false
	if w.turn(); w.sizer.Actual() != image.Pt(168, 300).Mul(3) {
		t.Errorf("the window is %v", w.sizer.Actual())
	}
}

func TestALevelChosenWhileMaximisedSizesTheRestoredWindow(t *testing.T) {
	w := start(t, launch.Options{})
	restored := w.sizer.Actual()
	w.SetMaximised(true)
	w.Resized(image.Pt(1920, 1050))
	w.keys("3")
	w.wait(time.Second)
	w.Resized(restored)
	w.SetMaximised(false)
	if w.turn(); w.sizer.Actual() != image.Pt(1008, 714) {
		t.Errorf("the window is %v", w.sizer.Actual())
	}
}
