package app

import (
	"slices"
	"testing"
	"time"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/sys/access"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/minefield"
)

// focused gives the ID of the widget beside the board that has the keyboard, or "".
func (w *window) focused() string {
	for _, each := range w.scene.UI.Widgets() {
		if w.scene.UI.Focused(each.ID) {
			return each.ID
		}
	}
	return ""
}

func TestTabGoesThroughEveryButtonBesideTheBoardAndBack(t *testing.T) {
	afterRace := racing(t)
	afterRace.win(time.Second)
	lesson := start(t, launch.Options{})
	lesson.keys("L Enter")
	fromLibrary := afterWins(t)
	fromLibrary.press("Watch Replay")
	for name, w := range map[string]*window{
		"race": afterRace, "lesson": lesson, "library": fromLibrary, "editor": editingText(t, "3x2x2\nHHH\n121"),
		"panel": start(t, launch.Options{Edition: "buscaminas"}), "strip": start(t, launch.Options{Edition: "lastflag"}),
		"counters": start(t, launch.Options{Home: withSettings(t, "counters = true\nflag_button = true")}),
		"newcomer": start(t, launch.Options{}).asNewcomer(),
	} {
		var want, got []string
		for _, each := range w.scene.UI.Widgets() {
			if each.Role < access.Header && each.Role != access.Chart && each.ID != "keys.new" && !each.Disabled {
				want = append(want, each.ID)
			}
		}
		for w.keys("F6"); w.focused() != "" && len(got) <= len(want); w.keys("Tab") {
			got = append(got, w.focused())
		}
		if len(want) == 0 || !slices.Equal(got, want) {
			t.Errorf("%s: Tab stops at %q, want %q", name, got, want)
		}
	}
}

func TestAButtonTakesOnlyItsOwnKeysAndOnlyWhileItHasTheKeyboard(t *testing.T) {
	w := start(t, launch.Options{Edition: "lastflag"})
	w.keys("Tab Right Space")
	if w.settings.Level != edition.Intermediate || w.focused() != "" {
		t.Fatalf("level %s, with the keyboard at %q", w.settings.Level, w.focused())
	}
	w.press("Restart")
	w.keys("Right Space")
	w.wantState(minefield.Playing)
	w.keys("Shift+Tab H")
	if w.game().Advantage() != match.Hinted || w.focused() != "button.restart" {
		t.Errorf("H gave no hint, or the keyboard is at %q", w.focused())
	}
	for name, back := range map[string]func(){
		"Esc": func() { w.keys("Esc") }, "F6": func() { w.keys("F6") }, "a click": func() { w.flag(0, 0) },
	} {
		w.scene.UI.Focus("button.restart")
		if back(); w.focused() != "" {
			t.Errorf("%s leaves the keyboard at %q", name, w.focused())
		}
	}
}

func TestTheSeekBarTakesKeys(t *testing.T) {
	w := start(t, launch.Options{File: rivalGame()})
	w.keys("Space")
	w.scene.UI.Focus("transport.position")
	w.keys("Right Right Left")
	w.wantText("Time: 0.200 of")
	w.keys("End")
	w.wantState(minefield.Won)
}

func TestAPaneScrollsToTheWidgetThatHasTheKeyboard(t *testing.T) {
	w, clicked := start(t, launch.Options{}), -1
	w.post(mode.Enter(func() mode.Mode { return listing{w.top(), &clicked} }))
	w.keys("Shift+Tab Enter")
	if w.wantText("row 99"); clicked != 99 {
		t.Errorf("Enter chose row %d", clicked)
	}
	w.keys("PgUp")
	w.wantNoText("row 99")
	w.modes = w.modes[:1]
}

func TestAButtonKeepsTheKeyboardWhenItTurnsGreyOrItsReplayChanges(t *testing.T) {
	w := editingText(t, "3x2x2\nHHH\n121")
	w.flag(0, 0)
	w.scene.UI.Focus("editor.undo")
	w.keys("Space Space Enter")
	w.wantCells("###/121")
	w.keys("Tab Space")
	w.wantCells("F##/121")

	w = afterWins(t)
	w.press("Watch Replay")
	w.scene.UI.Focus("library.previous")
	w.keys("Space Space")
	w.wantText("Game 1 of 3")
}
