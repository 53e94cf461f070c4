package app

import (
	"image"
	"testing"
	"time"

	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

func TestASleepPausesTheGameUntilThePlayerGoesOn(t *testing.T) {
	w := start(t, launch.Options{})
	w.begun(2 * time.Second)
	w.Woke()
	w.wait(time.Minute)
	if game := w.game(); !game.Paused() || game.Ranked() || game.Elapsed() != 2*time.Second {
		t.Fatalf("paused %t, ranked %t, at %v", game.Paused(), game.Ranked(), game.Elapsed())
	}
	w.keys("P")
	if !w.game().Ticking() {
		t.Error("the game does not go on")
	}
}

func TestASleepBeforeTheFirstMoveChangesNothing(t *testing.T) {
	w := start(t, launch.Options{})
	w.Woke()
	w.begun(time.Second)
	w.wantState(minefield.Playing)
	if !w.game().Ranked() {
		t.Error("the game is unranked")
	}
}

func TestTheBoardFollowsTheFingers(t *testing.T) {
	w := start(t, launch.Options{Level: "300x300/9000"})
	before := w.cell(20, 20)
	w.Swipe(7, 45, 0)
	w.turn()
	if moved := before.Sub(w.cell(20, 20)); moved != image.Pt(7, 45) {
		t.Errorf("the board moved by %v", moved)
	}
}

func TestTheCloseButtonQuitsWithAMenuOpen(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("F10")
	w.AskToClose()
	if w.turn(); !w.Quitting() {
		t.Error("the window stays")
	}
}
