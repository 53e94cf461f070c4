package app

import (
	"image"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/view/command"
	"minesweeper/internal/view/skin"
	"minesweeper/internal/window/launch"
)

// afterAMissedMine has lost a game by clicking a cell that one number showed to be a mine.
func afterAMissedMine(t *testing.T, language locale.Language) *window {
	t.Helper()
	w := start(t, launch.Options{Level: "30x1/9", Language: language, FirstClick: "opening"})
	for w.open(0, 0); !w.game().Running(); w.open(0, 0) {
		w.keys("F2")
	}
	w.wait(2 * time.Second)
	w.open(w.cells(true)[0].X, 0) // it ends the flood
	w.post(command.Statistics)
	return w
}

func TestTheCoachOpensAnExampleAtItsMomentAndADrill(t *testing.T) {
	w := afterAMissedMine(t, locale.English)
	fatal := w.game().Game.Loss().Cell
	w.press("Coach", "One number")
	w.wantText("Count a number’s covered neighbours", "A game lost, at 2 s", "this advice is rough")
	w.press("See Example")
	if w.wantText("This 1 touches only one covered cell"); !w.watching() || !slices.Equal(w.marked(skin.Fatal), []image.Point{fatal}) {
		t.Errorf("marks = %v", w.scene.Picture.Marks)
	}
	w.keys("Esc")
	w.press("Practise This")
	w.wantText("Drill: One number")
}

func TestTheCoachNeverHoldsTheWindowUp(t *testing.T) {
	w := afterAMissedMine(t, locale.English)
	w.holdJobs = true
	w.press("Coach")
	w.wantNoText("One number")
	w.holdJobs = false
	w.turn()
	w.wantText("One number")
}

func TestTheCoachFitsInEveryLanguage(t *testing.T) {
	for _, language := range locale.Languages() {
		w, words := afterAMissedMine(t, language), locale.Load(language, "")
		w.press(words.Text("coach.title"))
		w.wantText(words.Text("coach.drill"), words.Text("pattern.one"))
	}
}
