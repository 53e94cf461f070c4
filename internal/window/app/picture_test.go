package app

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/dev/shots"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

func playedView(seed uint64) minefield.View {
	return shots.Played(seed, minefield.Level{Size: image.Pt(14, 12), Mines: 28})
}

func (w *window) pastePicture(picture image.Image) {
	w.clipboard, w.clipped = "", shots.File(w.t, picture, 0)
	w.keys("Ctrl+V")
}

func (w *window) wantPosition(view minefield.View) {
	w.t.Helper()
	w.wantCells(strings.Join(strings.Fields(view.String()), "/"))
}

func TestAPastedPictureGetsAHintAtOnceAndOddsWithItsTotal(t *testing.T) {
	w, view := start(t, launch.Options{}), playedView(5)
	w.pastePicture(shots.PlainLook().Draw(view))
	w.wantPosition(view)
	if p := w.picture(); len(p.Marks) == 0 || p.Odds != nil || w.modal() != nil {
		t.Fatalf("the window reads %q", w.reading())
	}
	w.keys("O 2 8 Enter")
	if w.picture().Odds == nil {
		t.Error("no odds with a total")
	}
	w.keys("Ctrl+Z")
	w.pastePicture(shots.PlainLook().Draw(playedView(6)))
	w.keys("Esc")
	w.wantEditor(false)
}

// dotted is a look whose numbers no shape gives away.
func dotted() shots.Look {
	look := shots.PlainLook()
	look.Dots = true
	return look
}

func TestEachDoubtIsAskedOnceAndTheLookIsRemembered(t *testing.T) {
	w, view := start(t, launch.Options{}), shots.Played(2, minefield.Level{Size: image.Pt(9, 9), Mines: 10})
	w.pastePicture(dotted().Draw(view))
	w.wantText("What is this?")
	w.keys("Enter")
	for _, name := range []minefield.Cell{1, 2, 3, 0, minefield.Covered, minefield.Flagged} { // in an order of the player's own
		at := strings.Index(strings.ReplaceAll(view.String(), "\n", ""), minefield.View{Size: image.Pt(1, 1), Cells: []minefield.Cell{name}}.String()[:1])
		if at < 0 {
			continue
		}
		w.keys(strings.Repeat("Left Up ", 9) + strings.Repeat("Right ", at%9) + strings.Repeat("Down ", at/9))
		w.keys([]string{"0", "1", "2", "3", 9: "Delete", 10: "F"}[name])
	}
	w.wantText("Every cell has been read")
	w.keys("Enter")
	w.wantPosition(view)
	w.keys("Esc")
	w = w.restart(launch.Options{})
	w.pastePicture(shots.Resampled(dotted().Draw(view), 1.3))
	w.wantPosition(view)
}

func TestACellUnderSomethingIsTakenForCovered(t *testing.T) {
	w, look, view := start(t, launch.Options{}), shots.PlainLook(), playedView(5)
	picture := look.Draw(view)
	draw.Draw(picture, look.Cell(image.Pt(3, 4)).Union(look.Cell(image.Pt(4, 4))), image.NewUniform(color.RGBA{255, 255, 120, 255}), image.Point{}, draw.Src)
	w.pastePicture(picture)
	w.press("Can’t See It", "OK")
	view.Cells[4*14+3], view.Cells[4*14+4] = minefield.Covered, minefield.Covered
	w.wantPosition(view)
	w.pastePicture(picture)
	w.wantText("What is this?")
}

func TestAPictureWithNoFrameIsAskedAboutAndAPartHasNoOdds(t *testing.T) {
	w, picture := start(t, launch.Options{}), shots.PlainLook().Draw(playedView(5))
	w.pastePicture(picture.SubImage(image.Rect(0, 0, shots.Margin+10*24, shots.Margin+7*24)))
	w.wantText("may be more cells")
	w.press("Part of a board", "OK")
	w.wantText("10 × 7, part of a board")
	w.keys("O")
	w.wantText("Only a whole board has a total")
	w.keys("Esc")
	w.post(command.PartOfBoard)
	w.wantText("10 × 7, mines: ?")
}

func TestTheGridsCornersAreMovedByPointerAndKeys(t *testing.T) {
	w, view := start(t, launch.Options{}), playedView(5)
	w.pastePicture(shots.PlainLook().Draw(view))
	w.keys("A")
	d := w.modal()
	corner := func(id string) image.Point { return middle(d.text.Rect(w.widget(id).Box)) }
	from, far := corner("check.top_left"), corner("check.bottom_right")
	w.mouseIn(d, from, input.LeftDown)
	w.mouseIn(d, from.Add(image.Pt((far.X-from.X)*2/14+3, 2)), input.Motion, input.LeftUp)
	w.wantText("Width: 12 Height: 12")
	w.keys("Left Left Left")
	w.keys("Right")
	w.wantText("14 Height: 12", "Every cell has been read")
	w.press("OK")
	w.wantPosition(view)
}

func TestAPictureWithNoBoardAsksWhereItIs(t *testing.T) {
	w := start(t, launch.Options{})
	w.pastePicture(image.NewGray(image.Rect(0, 0, 300, 30)))
	w.wantText("Where is the board?")
	w.keys("Enter Tab Tab Left Shift+Tab Right 1 Esc")
	w.wantEditor(false)
	w.pastePicture(image.NewGray(image.Rect(0, 0, 300, 29)))
	w.wantText("too small to hold a board")
}

func TestCheckingAPictureAgainKeepsWhatWasNotCorrected(t *testing.T) {
	w, view := start(t, launch.Options{}), playedView(5)
	w.pastePicture(shots.PlainLook().Draw(view))
	w.keys("O 2 8 Enter " + strings.Repeat("Left Up ", 14) + "F A Enter")
	view.Cells[0] = minefield.Flagged
	w.wantPosition(view)
	w.wantText("14 × 12, mines: 28")
	w.keys("A")
	w.press("The whole board", "OK")
	w.wantText("14 × 12, mines: 28")
}

func TestAHintIsCopiedOrSavedAsAPicture(t *testing.T) {
	w, path := start(t, launch.Options{}), filepath.Join(t.TempDir(), "answer.png")
	w.keys("E Ctrl+Shift+C")
	w.wantText("Ask for a hint first")
	w.pastePicture(shots.PlainLook().Draw(playedView(5)))
	w.keys("Ctrl+Shift+C")
	w.wantText("on the clipboard, as a picture")
	w.keys("Ctrl+Shift+S")
	w.typeText(path)
	w.keys("Enter")
	saved, _ := os.ReadFile(path)
	picture, err := png.Decode(bytes.NewReader(saved))
	if err != nil || !bytes.Equal(saved, w.clipped) || picture.Bounds().Dx() < 14*32 || picture.Bounds().Dy() < 13*32 {
		t.Fatalf("the saved picture is not the copied one, or is too small: %v", err)
	}
}

func TestCheckingAPictureFitsInEveryLanguage(t *testing.T) {
	picture := shots.PlainLook().Draw(playedView(5))
	inEachLanguage(t, launch.Options{}, func(w *window) {
		for _, each := range []image.Image{dotted().Draw(playedView(5)), picture.SubImage(picture.Rect.Inset(shots.Margin)), image.NewGray(picture.Rect)} {
			w.pastePicture(each)
			w.keys("Right Down 8 Esc")
		}
		w.pastePicture(picture)
		w.keys("A Down Down Down Down Right Right Right Right 8 8 8 8 8 8 8 8")
		w.wantText(w.scene.Words.Text("check.conflict"))
	})
}
