package app

import (
	"image"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/board"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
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
	if w.wantText("This 1 touches only one covered cell"); !w.watching() || !slices.Equal(w.marked(board.Fatal), []image.Point{fatal}) {
		t.Errorf("marks = %v", w.scene.Picture.Marks)
	}
	w.keys("Esc")
	w.press("Practise This")
	w.wantText("Drill: One number")
}

func TestLearnLeadsToTheCoach(t *testing.T) {
	w := afterAMissedMine(t, locale.English)
	w.press("Close", "Learn", "Coach…")
	w.wantText("What costs you")
}

func TestAnExampleOfTooManyClicksSaysHowMany(t *testing.T) {
	w := start(t, onBoard("..*.."))
	for _, move := range []minefield.Move{{}, {Action: minefield.Flag, Cell: image.Pt(2, 0)}, {Cell: image.Pt(3, 0)}, {Cell: image.Pt(4, 0)}} {
		w.moveByMouse(move) // the first and the last would have done
		w.wait(time.Second)
	}
	w.wantState(minefield.Won)
	w.post(command.Statistics)
	w.press("Coach", "Clicks above the fewest", "See Example")
	w.wantText("This game took 2 clicks too many.")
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
