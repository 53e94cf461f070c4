package app

import (
	"image"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/teach/lesson"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

// differs reports whether a cell of the board looks different from one that is surely covered.
func (w *window) differs(cell, covered image.Point) bool {
	picture, area := w.Frame().Paint(), &w.scene.Board
	a, b := middle(area.CellBox(cell)), middle(area.CellBox(covered))
	for dy := -4; dy <= 4; dy++ {
		if picture.RGBAAt(a.X, a.Y+dy) != picture.RGBAAt(b.X, b.Y+dy) {
			return true
		}
	}
	return false
}

func TestTheMinesGoOffOutwardWithinHalfASecond(t *testing.T) {
	near, far, covered := image.Pt(3, 0), image.Pt(19, 0), image.Pt(10, 0)
	w := start(t, onBoard("*..*...............*"))
	w.open(1, 0)
	w.open(0, 0)
	var first [2]time.Duration
	for at := time.Duration(0); at < 500*time.Millisecond; at += 10 * time.Millisecond {
		for i, mine := range []image.Point{near, far} {
			if !w.differs(mine, covered) {
				first[i] = at + 1
			}
		}
		w.wait(10 * time.Millisecond)
	}
	if first[0] == 0 || first[1] <= first[0] || !w.differs(far, covered) {
		t.Errorf("the near and the far mine were last hidden at %v", first)
	}
	w.wait(5 * time.Second)
	if _, timed := w.NextTick(); timed {
		t.Error("the window does not sleep afterwards")
	}
}

func TestTheAnimationDelaysNoInputAndCanBeTurnedOff(t *testing.T) {
	w := start(t, onBoard("*..*...............*"))
	w.open(1, 0)
	w.open(0, 0)
	w.keys("F3")
	w.open(1, 0)
	w.wantBoard("#1##################")
	w.inOptions("Look and Sound", "Animate the end of a game")
	if w.open(0, 0); !w.differs(image.Pt(19, 0), image.Pt(10, 0)) {
		t.Error("the far mine is still hidden")
	}
}

func TestAWinSaysItsTimeAndOneThingMore(t *testing.T) {
	w := start(t, launch.Options{})
	for i := range 12 {
		w.win(time.Duration(1+i) * time.Second)
		w.wantButtons("Play Again", "Review")
		if i == 11 {
			w.wantText("You won in 12.000 s! 12th of 12. Play Again")
		}
		w.press("Play Again")
		w.wantState(minefield.Ready)
	}
}

func TestAReviewOpensWithItsVerdictAndThreeButtons(t *testing.T) {
	w := start(t, onBoard("..*..*.."))
	for _, x := range []int{0, 0, 3, 5} {
		w.open(x, 0)
		w.wait(time.Second)
	}
	w.press("Review")
	w.wantButtons("Try Again from Here", "Watch Replay", "Close")
	w.wantNoText("Wasted") // it has no cross on show
	w.press("Show the proof step by step")
	w.wantText("Go on to step 2 of 2")
	if w.press("Watch Replay"); !w.scene.Strip.Transport.Playing {
		t.Error("the replay does not play")
	}
}

func TestAReviewSaysOnceThatNoCellWasSafe(t *testing.T) {
	w := start(t, onBoard("*....*.."))
	w.open(1, 0)
	w.open(0, 0)
	w.keys("R")
	if w.wantText("The diamond marks the best guess."); strings.Count(w.reading(), "sure to be safe") != 1 {
		t.Errorf("the window reads %q", w.reading())
	}
}

func TestARunOfForcedGuessesOffersNoGuessBoardsOnce(t *testing.T) {
	w := start(t, onBoard("*....*.."))
	lose := func(times int) {
		for range times {
			w.wantNoText("need no guess")
			w.keys("F3")
			w.open(1, 0)
			w.open(0, 0)
		}
	}
	lose(2)
	w.keys("F3")
	w.open(1, 0)
	w.win(time.Second)
	lose(3)
	w.wantText("need no guess")
	w.keys("F3")
	lose(4)
	w.wantNoText("need no guess")

	w = start(t, onBoard("*....*.."))
	lose(3)
	if w.press("Try One"); !w.game().Recording.RuleSet.NoGuess || !w.restart(launch.Options{}).settings.NoGuess {
		t.Error("the next boards may need a guess")
	}
}

func TestTheLessonOfTheFirstWinOffersNoGuessBoards(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("L Down Down Down Down Enter")
	w.takeLesson(lesson.Course()[4], w.moveByMouse, func() { w.keys("Space") })
	w.press("Play a No-Guess Board")
	if w.wantText("Rules: no-guess"); len(w.modes) != 1 {
		t.Error("the lesson is still on")
	}
}

func TestADailyResultIsCopiedWithNothingOfTheBoard(t *testing.T) {
	w := start(t, launch.Options{Daily: true})
	w.openDailyStart()
	w.keys("H")
	w.win(75 * time.Second)
	w.wantText("as you asked for a hint")
	const want = "Minesweeper, daily board of 2026-03-01 (Evil). Won in 75.000 s, with help."
	if w.press("Copy Result"); w.clipboard != want {
		t.Errorf("the strip copied %q", w.clipboard)
	}
	w.wantText("You won in 75.000 s! Your result is copied.", "Review")
	w.clipboard = ""
	w.showCalendar()
	if w.press("Copy Result"); w.clipboard != want {
		t.Errorf("the calendar copied %q", w.clipboard)
	}
}

func TestTheFaceAsksBeforeItGivesUpTheDay(t *testing.T) {
	w := start(t, launch.Options{Daily: true})
	w.openDailyStart()
	w.click(middle(w.widget("keys.new").Box))
	w.wantText("Give up the daily board?")
	w.keys("Enter F2 Space")
	w.wantState(minefield.Playing)
}
