package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/access"
	"minesweeper/internal/view/board"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

// buttons lists the labels of those in the game's window, but for the face.
func (w *window) buttons() (labels []string) {
	for _, each := range w.scene.UI.Widgets() {
		if each.Role == access.Button && each.ID != "keys.new" {
			labels = append(labels, each.Label)
		}
	}
	return labels
}

func (w *window) wantButtons(want ...string) {
	w.t.Helper()
	if got := w.buttons(); !slices.Equal(got, want) {
		w.t.Errorf("the buttons are %q, want %q", got, want)
	}
}

func TestTheDailyBoardHasOneMessageAtATime(t *testing.T) {
	w := start(t, launch.Options{Daily: true})
	mine := w.cells(true)[0]
	w.open(mine.X, mine.Y)
	w.keys("H")
	if got := strings.Count(w.reading(), "marked cell"); got != 1 {
		t.Errorf("the window reads %q", w.reading())
	}
}

func TestAMessageThatDoesNotFitIsAClickAway(t *testing.T) {
	w := start(t, launch.Options{})
	size := w.sizer.Actual()
	w.env.Notices.Inform(locale.M("replay.player", strings.Repeat("long ", 60)+"name"))
	w.post(nil)
	w.wantNoText("name")
	if w.press("More"); w.sizer.Actual() != size {
		t.Errorf("the window went from %v to %v", size, w.sizer.Actual())
	}
	w.wantText("long name")
}

func TestEveryStepOfAHintFitsTheStripOrOffersMore(t *testing.T) {
	for _, language := range locale.Languages() {
		options := noGuess("9x9/20")
		options.Language = language
		w := startOn(t, screen(1366, 768), options)
		size, hints := w.sizer.Actual(), 0
		for w.open(4, 4); w.game().Running(); hints++ {
			w.keys("H")
			if m := w.scene.Strip.Message; m.Rank != scene.Advice || !w.scene.Fits(m) && m.More == nil || w.sizer.Actual() != size {
				t.Fatalf("%s: %+v in a window of %v", language, m, w.sizer.Actual())
			}
			if safe := w.marked(board.Safe); len(safe) > 0 && len(w.scene.Strip.Message.Offers) == 0 {
				w.open(safe[0].X, safe[0].Y)
			}
		}
		if w.wantState(minefield.Won); hints < 10 {
			t.Errorf("%s: only %d hints", language, hints)
		}
	}
}

func TestAProofsPaneStaysUntilItIsClosed(t *testing.T) {
	w := start(t, noGuess("9x9/20"))
	size := w.sizer.Actual()
	for w.open(4, 4); !slices.Contains(w.buttons(), "More"); {
		if w.keys("H"); !w.game().Running() {
			t.Fatal("no proof needed the pane")
		}
		if safe := w.marked(board.Safe); len(safe) > 0 && len(w.buttons()) == 0 {
			w.open(safe[0].X, safe[0].Y)
		}
	}
	w.press("More")
	w.wantText("Go on to step")
	wide := w.sizer.Actual()
	w.win(time.Second)
	if w.keys("F2"); w.sizer.Actual() != wide || wide.X <= size.X {
		t.Errorf("the window went from %v by %v to %v", size, wide, w.sizer.Actual())
	}
	if w.press("Close"); w.sizer.Actual() != size {
		t.Errorf("the window ends as %v, not %v", w.sizer.Actual(), size)
	}
}

func TestAMessageOverAHiddenStripCoversTheFaceAndNoCell(t *testing.T) {
	w := start(t, launch.Options{Home: withSettings(t, "status_strip = false")})
	size, face := w.sizer.Actual(), middle(w.widget("keys.new").Box)
	w.begun(time.Second)
	w.keys("H")
	for _, shown := range w.texts {
		if shown.box.Overlaps(w.grid()) || w.sizer.Actual() != size {
			t.Errorf("%q lies at %v in a window of %v", shown.text, shown.box, w.sizer.Actual())
		}
	}
	w.click(face)
	w.wantState(minefield.Playing)
}
