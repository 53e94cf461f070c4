package app

import (
	"fmt"
	"image"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/imports"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/sizing"
)

// The harness fails any frame with clipped text, so these tests need only bring each text up.

func inEachLanguage(t *testing.T, options launch.Options, visit func(w *window)) {
	t.Helper()
	for _, options.Language = range locale.Languages() {
		for options.Scale = 1; options.Scale <= 3; options.Scale++ { // hinting gives each scale its own widths
			t.Run(fmt.Sprint(options.Edition, options.Language, options.Scale), func(t *testing.T) { visit(start(t, options)) })
		}
	}
}

// visitMenus opens every menu and submenu, none of which may hide a label or change the window.
func (w *window) visitMenus() {
	w.t.Helper()
	size, entries := w.Size().Size, 0
	for menu, title := range scene.MenuTitles() {
		_, letter, _ := strings.Cut(w.scene.Words.Text(title), "&")
		w.keys("Alt+" + letter[:1])
		items := w.menuItems(menu)
		entries += w.checkMenu(items)
		for _, it := range items {
			if _, letter, _ := strings.Cut(it.Label, "&"); it.Submenu != nil {
				w.keys(letter[:1])
				entries += w.checkMenu(it.Submenu)
				if got := w.Size().Size; got != size {
					w.t.Errorf("the submenu %q makes the window %v, not %v", it.Label, got, size)
				}
				w.keys("Esc")
			}
		}
		w.keys("Esc")
	}
	if entries > 55 {
		w.t.Errorf("the menus hold %d entries", entries)
	}
}

func (w *window) checkMenu(items []ui.Item) (entries int) {
	w.t.Helper()
	var letters []string
	for _, it := range items {
		w.wantText(strings.Replace(it.Label, "&", "", 1))
		if _, after, found := strings.Cut(strings.ToUpper(it.Label), "&"); found {
			if slices.Contains(letters, after[:1]) {
				w.t.Errorf("the letter of %q is taken", it.Label)
			}
			letters = append(letters, after[:1])
		}
		entries += min(len(it.Label), 1)
	}
	return entries
}

func TestMenusFitTheBeginnerWindow(t *testing.T) {
	inEachLanguage(t, launch.Options{}, func(w *window) {
		w.lose(time.Second)
		w.visitMenus()
		for _, key := range []string{"R", "E"} {
			w.keys(key)
			w.visitMenus()
		}
	})
}

// visitDialogs opens every dialog and page, and checks that each fits the screen.
func (w *window) visitDialogs() {
	w.t.Helper()
	before := w.Size().Size
	for _, visit := range []struct {
		opens command.Command
		keys  string
	}{
		{command.NewGame, ""}, {command.Custom, "0 Enter"}, {command.Custom, "Tab Tab x Enter"},
		{command.HowToPlay, "Right Right Tab PgDn PgDn PgDn End"}, {command.About, ""}, {command.Options, "Right Right Right Right"},
		{command.ChooseKeys, "Tab Enter F10 F F End"}, {command.OpenFile, "x Enter"}, {command.SaveFile, "Tab Space End Enter"},
		{dialog.Open{Dialog: dialog.NewName(nil)}, ""}, {command.BestTimes, "Down Up Shift+Tab Space Esc Tab Tab Tab Tab Enter"},
		{command.Statistics, "Right Right Right Right Tab Down Shift+Tab Right Shift+Tab End x Enter"},
		{command.Call(func() { w.settings.Advanced = true; w.do(command.Statistics) }), "Right Right Right Right Right Right"},
		{command.Daily, "PgUp PgDn"}, {command.Lessons, "End"}, {command.Drills, "End"}, {command.ChooseCounters, ""},
		{command.Import, ""}, {imports.Start{"missing.avf"}, ""},
		{command.Options, "Tab Tab Tab x Enter"}, {command.Options, "Right Right Tab Tab Tab Tab 1 Enter"},
		{dialog.Open{Dialog: &dialog.SaveEdits{}}, ""}, {dialog.Open{Dialog: &dialog.LeftEdits{}}, ""}, {dialog.Open{Dialog: &dialog.StillSaving{}}, ""},
		{command.Call(func() { w.withDrives(w.home).do(command.OpenFile) }), strings.Repeat("Alt+Up ", 8) + "x Enter"},
		{dialog.Open{Dialog: &dialog.Unsaved{What: []locale.Message{locale.M("unsaved.games", 2)}, Cause: fs.ErrPermission}}, ""},
	} {
		w.post(visit.opens)
		for stroke := range strings.FieldsSeq("Ctrl+F12 " + visit.keys) {
			if w.keys(stroke); len(w.dialogs) == 0 {
				w.t.Fatalf("%v has no dialog after %s", visit.opens, stroke)
			}
		}
		if size, room := w.front.size, w.sizer.Display.Room; size.X > room.X || size.Y > room.Y {
			w.t.Errorf("%v needs %v on a screen of %v", visit.opens, size, room)
		}
		if w.Size().Size != before {
			w.t.Errorf("%v took the game's window from %v to %v", visit.opens, before, w.Size().Size)
		}
		w.closeIf(func(*Dialog) bool { return true })
	}
}

// withRecords plays a slow win and a loss under wordy rules, and leaves a game running.
func (w *window) withRecords() *window {
	w.t.Helper()
	w.settings.NoGuess, w.settings.Forgive, w.settings.AskToAbandon = true, true, true
	w.settings.Name = strings.Repeat("Wide Name ", 4)
	w.keys("F2")
	w.win(1234567 * time.Millisecond)
	w.keys("F2")
	w.lose(time.Second)
	w.keys("F2")
	w.begun(time.Second)
	return w
}

func TestNoDialogClipsItsText(t *testing.T) {
	t.Chdir(t.TempDir())
	inEachLanguage(t, launch.Options{Edition: "mooncake", FirstClick: "opening"}, func(w *window) { w.withRecords().visitDialogs() })
}

func TestEveryDialogFitsEveryScreen(t *testing.T) {
	t.Chdir(t.TempDir())
	skins, turn := skin.Names(), 0
	for _, display := range []sizing.Display{
		{Room: image.Pt(1358, 700), ContentScale: 1}, {Room: image.Pt(1912, 1020), ContentScale: 1},
		{Room: image.Pt(1908, 1000), ContentScale: 1.5}, {Room: image.Pt(3832, 2090), ContentScale: 2},
	} {
		for _, language := range locale.Languages() {
			turn++
			options := launch.Options{Language: language, Skin: skins[turn%len(skins)]} // a skin changes no size
			t.Run(fmt.Sprint(display.Room, language), func(t *testing.T) {
				startOn(t, display, options).withRecords().visitDialogs()
			})
		}
	}
}

func TestNoStripOrHelpClipsItsText(t *testing.T) {
	for _, e := range edition.All() {
		inEachLanguage(t, launch.Options{Edition: e.Name, Level: "8x8/6"}, func(w *window) {
			w.keys("F1 Right Right Tab PgDn PgDn Esc H O")
			w.begun(time.Second)
			w.keys("H P P")
			if w.game().Running() {
				w.lose(time.Second)
			}
			if w.keys("R"); !w.watching() {
				w.t.Error("no review opened")
			}
		})
	}
}

func TestEveryMessageFitsTheNarrowestStrip(t *testing.T) {
	inEachLanguage(t, launch.Options{Level: "8x1/1"}, func(w *window) {
		for id := range w.scene.Words.Texts() {
			w.env.Notices.Inform(locale.M(id))
			w.update()
			w.turn()
		}
	})
}
