package app

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/format"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/launch"
)

func (w *window) post(c command.Command) {
	w.t.Helper()
	w.do(c)
	w.update()
	w.turn()
}

func TestAltAloneOpensAndClosesTheMenus(t *testing.T) {
	w := start(t, launch.Options{})
	alt := func(between func()) {
		w.Key(input.Key{Position: "Alt", Mods: input.Alt}, Press)
		between()
		w.Key(input.Key{Position: "Alt"}, Release)
		w.turn()
	}
	for name, between := range map[string]func(){
		"a key":     func() { w.keys("Alt+F4") },
		"a click":   func() { w.click(image.Pt(-5, -5)) },
		"switching": func() { w.Pointer(input.Event{Kind: input.Cancel}) },
	} {
		if alt(between); w.menu.IsOpen() {
			t.Errorf("Alt with %s opened the menus", name)
		}
	}
	alt(func() { w.mouse(image.Pt(90, 200)) })
	w.wantText("Best Times")
	w.keys("L")
	w.wantText("Drills")
	if alt(func() {}); w.menu.IsOpen() {
		t.Error("Alt did not close the menus")
	}
}

func TestASubmenuOpensOnHoverAndWaitsForAPointerOnItsWay(t *testing.T) {
	w := start(t, launch.Options{})
	w.press("Game")
	from, crossed := middle(w.boxOf("This Game")), middle(w.boxOf("Daily Board…"))
	w.mouse(from)
	w.wantText("Flag Mode")
	w.mouse(image.Pt(from.X+40, crossed.Y))
	w.wantText("Flag Mode")
	w.wait(time.Second)
	w.wantNoText("Flag Mode")
}

func TestHomeAndEndGoToTheEndsOfAMenu(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("Alt+H End Enter")
	w.wantText("Free software")
	w.keys("Esc Alt+H Down Home Enter")
	w.wantText("The first click is always safe")
}

func TestAMenuScrollsInAWindowThatIsTooLowForIt(t *testing.T) {
	for name, reach := range map[string]func(*window){
		"keys":  func(w *window) { w.keys("End") },
		"wheel": func(w *window) { w.wheel(image.Pt(20, 50), 0, 9, 0) },
		"arrow": func(w *window) {
			for range 4 {
				w.click(image.Pt(20, w.sizer.Actual().Y-5))
			}
		},
	} {
		w := start(t, launch.Options{Level: "8x1/1", Scale: 1})
		w.press("Game")
		w.wantNoText("Exit")
		reach(w)
		if w.press("Exit"); !w.Quitting() {
			t.Errorf("the %s did not reach the last item", name)
		}
	}
}

func TestATooltipShowsAfterARestAndThenLetsTheWindowSleep(t *testing.T) {
	w := start(t, launch.Options{})
	w.wait(5 * time.Second)
	w.keys("Ctrl+O")
	w.mouseIn(w.front, w.front.text.Point(middle(w.widget("picker.up").Box)))
	w.wantNoText("Up one folder")
	w.wait(time.Second)
	w.wantText("Up one folder")
	w.wait(time.Minute)
	w.wantNoText("Up one folder")
	if _, timed := w.NextTick(); timed {
		t.Error("the window does not sleep")
	}
}

func TestAFieldUsesTheClipboardAndAsksForTheInputMethod(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("4 Ctrl+X 1 Ctrl+V Tab Shift+Insert Shift+Insert")
	if w.wantText("Width: 19 Height: 99"); w.clipboard != "9" || !w.front.Typing() {
		t.Errorf("clipboard %q, typing %v", w.clipboard, w.front.Typing())
	}
	if w.keys("Tab Tab"); w.front.Typing() {
		t.Error("a button asks for the input method")
	}
}

func TestTheFileDialogNeverWaitsForAFolder(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"slow/late.avf", "Zebra.avf", "apple.avf", "b10.avf", "B9.avf", "notes.doc"} {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil || os.WriteFile(path, nil, 0o600) != nil {
			t.Fatal("cannot make", path)
		}
	}
	t.Chdir(folder)
	w := start(t, launch.Options{})
	w.holdJobs = true
	w.keys("Ctrl+O")
	w.wantText("Reading the folder")
	w.jobs.Finish()
	w.turn()
	w.wantText("slow apple.avf B9.avf b10.avf Zebra.avf Name:")

	w.press("slow", "Open", "My replays") // the second answer must win, and no game has made that folder
	w.jobs.Finish()
	w.turn()
	w.wantText("No replays or boards here.")
	w.wantNoText("late.avf")

	w.post(dialog.CloseAll{})
	w.keys("Ctrl+O")
	w.typeText("apple.avf")
	w.keys("Enter Esc")
	w.jobs.Finish()
	w.turn()
	w.wantNoText("apple.avf") // the cancelled dialog opened nothing, so nothing failed
}

func TestAFolderIsPicked(t *testing.T) {
	folder := filepath.Dir(saved(t, "game.msr", shortWin()))
	if err := os.Mkdir(filepath.Join(folder, "inner"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	w := start(t, launch.Options{})
	for want, labels := range map[string][]string{folder: {"game.msr", "Choose"}, filepath.Join(folder, "inner"): {"inner", "Choose"}} {
		var got string
		w.post(dialog.Open{Dialog: dialog.NewPickFolder("app.title", func(path string) { got = path })})
		if w.press(labels...); got != want || len(w.dialogs) > 0 {
			t.Errorf("%q picked %q, want %q", labels, got, want)
		}
	}
}

func TestKeysAreReboundByPressingThem(t *testing.T) {
	w := start(t, launch.Options{})
	w.post(command.ChooseKeys)
	for range len(command.Table(false)) {
		if !strings.Contains(w.reading(), "Hint") {
			w.keys("Down")
		}
	}
	w.press("Hint", "Change")
	w.keys("F10")
	w.wantText("F10 opens the menus")
	w.keys("Ctrl+Q")
	w.wantText("Ctrl+Q is used for “Exit”")
	w.keys("F")
	w.wantText("F is used for “Flag")
	w.keys("F")
	w.wantText("F no longer does “Flag")
	w.press("Add")
	w.keys("Esc")
	w.press("Add")
	w.keys("Ctrl+J")
	w.press("Pause", "Clear", "OK")
	if w.Quitting() {
		t.Error("a key that was pressed for the dialog acted")
	}

	w = w.restart(launch.Options{})
	keys := w.settings.Keys
	if got := fmt.Sprint(keys[input.Hint], keys[input.FlagCell], keys[input.Pause], keys[input.Quit]); got != "[F Ctrl+J] [] [] [Ctrl+Q]" {
		t.Errorf("keys = %s", got)
	}
	w.post(command.ChooseKeys)
	if w.press("Defaults", "Cancel"); len(w.settings.Keys[input.Pause]) > 0 {
		t.Error("Cancel changed the keys")
	}
	w.post(command.ChooseKeys)
	if w.press("Defaults", "OK"); !reflect.DeepEqual(w.restart(launch.Options{}).settings.Keys, command.DefaultKeys()) {
		t.Error("the defaults did not come back")
	}
}

func TestHelpOffersOnlyWhatTheEditionHas(t *testing.T) {
	for name, has := range map[string]bool{"classic": true, "sandstone": false} {
		w := start(t, launch.Options{Edition: name})
		var read string
		for _, strokes := range []string{"F1", "Right", "Right", "Tab PgDn PgDn"} {
			w.keys(strokes)
			read += w.reading()
		}
		for _, part := range []string{"A right click", "called a chord", "Your flag", "Flag at the", "three levels", "right button"} {
			if strings.Contains(read, part) != has {
				t.Errorf("%s: Help has %q: %v", name, part, !has)
			}
		}
	}
}

func TestHelpStatesEveryHouseRule(t *testing.T) {
	w := start(t, launch.Options{})
	for field := range reflect.TypeOf(edition.Default().Rules).Fields() {
		e := edition.Default()
		reflect.ValueOf(&e.Rules).Elem().FieldByIndex(field.Index).SetBool(true)
		w.post(dialog.CloseAll{Then: dialog.Open{Dialog: &dialog.Help{Edition: e}}})
		if !strings.Contains(w.reading(), "In this edition") {
			t.Errorf("Help has no word of %s", field.Name)
		}
	}
}

func TestTheFirstBestTimeAsksForANameOnce(t *testing.T) {
	for answer, want := range map[string]string{"Enter": "Ana", "Esc": ""} {
		w := start(t, launch.Options{}).asNewcomer()
		w.lose(time.Second)
		w.keys("F2")
		w.win(9 * time.Second)
		w.wantText("Which name")
		w.typeText("Ana")
		w.keys(answer)
		r := w.records()[1]
		if rec, err := format.Open(r.Replay); err != nil || rec.Player != want || r.Player != want {
			t.Errorf("%s: the record has %q and its replay %+v, %v", answer, r.Player, rec, err)
		}
		w = w.restart(launch.Options{}).asNewcomer()
		if w.win(time.Second); len(w.dialogs) > 0 || w.records()[2].Player != want {
			t.Errorf("%s: the next best time has %q, and the window reads %q", answer, w.records()[2].Player, w.reading())
		}
	}
}

func TestBestTimesComesBackAfterAReplayButNotAfterANewGame(t *testing.T) {
	w := start(t, launch.Options{})
	w.win(7 * time.Second)
	w.post(command.BestTimes)
	if w.press("Watch Replay"); !w.watching() || len(w.Dialogs()) > 0 {
		t.Fatalf("the window reads %q", w.reading())
	}
	w.keys("Esc")
	w.press("Watch Replay")
	w.keys("F2")
	w.lose(time.Second)
	w.keys("R Esc")
	w.wantNoText("Watch Replay")
}

func TestHelpAndKeysNameActionsAsTheEditionHasThem(t *testing.T) {
	for _, keys := range []string{"F1 Right Right", "F5 Left"} {
		w := start(t, launch.Options{Edition: "sandstone"})
		w.keys(keys)
		w.wantText("Standard Board")
		w.keys("Tab PgDn Down Down Down")
		w.wantText("Open at the pointer")
		w.wantNoText("chord")
	}
}
