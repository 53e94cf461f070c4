package app

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/launch"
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

// visitMenus opens every menu and submenu, none of which may hide a label. Only a submenu may make
// the window grow, and only sideways.
func (w *window) visitMenus() {
	w.t.Helper()
	size := w.Size().Size
	for menu, title := range scene.MenuTitles() {
		_, letter, _ := strings.Cut(w.scene.Words.Text(title), "&")
		w.keys("Alt+" + letter[:1])
		items := w.menuItems(menu)
		w.checkMenu(items)
		if got := w.Size().Size; got != size {
			w.t.Errorf("the menu with %q makes the window %v, not %v", items[0].Label, got, size)
		}
		for _, it := range items {
			if _, letter, _ := strings.Cut(it.Label, "&"); it.Submenu != nil {
				w.keys(letter[:1])
				w.checkMenu(it.Submenu)
				w.wantApart(items, it.Submenu)
				if got := w.Size().Size; got.Y != size.Y {
					w.t.Errorf("the submenu %q makes the window %d high, not %d", it.Label, got.Y, size.Y)
				}
				w.keys("Esc")
			}
		}
		w.keys("Esc")
	}
}

// wantApart checks that a submenu, whose labels are drawn last, is clear of its parent's labels.
func (w *window) wantApart(parent, submenu []ui.Item) {
	w.t.Helper()
	var boxes [2]image.Rectangle
	end := len(w.texts)
	for i, items := range [][]ui.Item{submenu, parent} {
		for _, it := range slices.Backward(items) {
			for label := strings.Replace(it.Label, "&", "", 1); label != ""; {
				if end--; w.texts[end].text == label {
					boxes[i], label = boxes[i].Union(w.texts[end].box), ""
				}
			}
		}
	}
	if boxes[0].Overlaps(boxes[1]) {
		w.t.Errorf("the submenu with %q lies at %v, over its parent at %v", submenu[0].Label, boxes[0], boxes[1])
	}
}

func (w *window) checkMenu(items []ui.Item) {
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
	}
}

func TestMenusFitTheBeginnerWindow(t *testing.T) {
	inEachLanguage(t, launch.Options{}, func(w *window) {
		w.settings.StatusStrip = false
		w.lose(time.Second)
		w.visitMenus()
		w.keys("R")
		w.visitMenus()
	})
}

func TestNoDialogClipsItsText(t *testing.T) {
	t.Chdir(t.TempDir())
	inEachLanguage(t, launch.Options{Edition: "mooncake", FirstClick: "opening"}, func(w *window) {
		w.settings.NoGuess, w.settings.Forgive, w.settings.AskToAbandon = true, true, true
		w.settings.Name = strings.Repeat("Wide Name ", 4)
		tour := func(keys ...string) {
			for _, strokes := range keys {
				if w.keys(strokes); len(w.dialogs) == 0 {
					w.t.Errorf("%s opened no dialog", strokes)
				}
				w.keys("Esc Esc")
			}
		}
		bestTimes, statistics := "F10 Up Up Up Enter", "F10 Up Up Enter"
		tour(bestTimes, statistics)
		w.keys("F2")
		w.win(1234567 * time.Millisecond)
		w.keys("F2")
		w.lose(time.Second)
		w.keys("F2")
		w.begun(time.Second)
		tour(
			"F2", "4 0 Enter", "4 Tab Tab x Enter", "F1 PgDn PgDn End", "F10 Left Up Enter", "F10 Right Up Enter",
			"Ctrl+O x Enter", "Ctrl+S Tab Right Right Right", bestTimes+" Shift+Tab Enter",
			statistics+" Tab Tab Right Right Right Right Right Shift+Tab Shift+Tab Shift+Tab Enter",
		)
	})
}

func TestNoStripOrHelpClipsItsText(t *testing.T) {
	for _, e := range edition.All() {
		inEachLanguage(t, launch.Options{Edition: e.Name, Level: "8x8/6"}, func(w *window) {
			w.keys("F1 Esc H O")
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
