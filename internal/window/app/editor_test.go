package app

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
	"minesweeper/internal/locale"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/mode/editing"
	"minesweeper/minefield"
)

func (w *window) pasteText(text string) {
	w.t.Helper()
	w.clipboard = text
	w.keys("Ctrl+V")
}

// editingText starts with a pasted position in the editor.
func editingText(t *testing.T, text string) *window {
	t.Helper()
	w := start(t, launch.Options{})
	w.pasteText(text)
	w.wantEditor(true)
	return w
}

func (w *window) wantEditor(want bool) {
	w.t.Helper()
	if _, is := w.top().(*editing.Mode); is != want {
		w.t.Fatalf("editing = %v, and the window reads %q", is, w.reading())
	}
}

// wantCells checks what the editor shows, drawn as a view is.
func (w *window) wantCells(want string) {
	w.t.Helper()
	cells := w.picture().Cells
	view := minefield.View{Size: cells.Level().Size}
	for i := range view.Size.X * view.Size.Y {
		view.Cells = append(view.Cells, cells.Cell(image.Pt(i%view.Size.X, i/view.Size.X)))
	}
	if got := strings.ReplaceAll(view.String(), "\n", "/"); got != want {
		w.t.Errorf("cells = %q, want %q", got, want)
	}
}

func TestAPositionIsBuiltByKeyboardAlone(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("E T")
	w.keys("2 Shift+Tab 2 Shift+Tab 3 Enter")
	w.keys("Home Up Up Up Up F Delete 7 Backspace Delete 1 2 1")
	w.wantCells("F##/121")
	w.keys("O")
	if odds := w.picture().Odds; odds == nil || !odds.IsSafe(image.Pt(1, 0)) {
		t.Errorf("odds = %+v, want the middle cell safe", odds)
	}
	w.keys("Ctrl+Z Ctrl+Z")
	w.wantCells("F##/1##")
	if w.picture().Odds.IsSafe(image.Pt(1, 0)) {
		t.Error("the odds did not follow the undo")
	}
	w.keys("Ctrl+Y Ctrl+C")
	if want := "3x2x2\nFHH\n12H\n"; w.clipboard != want {
		t.Errorf("copied %q, want %q", w.clipboard, want)
	}
}

func TestTheMouseCountsUpFlagsAndPaintsOneStepOfUndo(t *testing.T) {
	w := editingText(t, "4x1x1\nHHHH")
	w.open(0, 0)
	w.open(0, 0)
	w.mouse(w.cell(1, 0), input.RightDown)
	w.mouse(w.cell(2, 0))
	w.mouse(w.cell(3, 0), input.RightUp)
	w.wantCells("1FFF")
	w.press("Undo")
	w.wantCells("1###")
}

func TestATypedPositionAsksForItsTotal(t *testing.T) {
	w := editingText(t, "> ? 1 ? ?")
	w.wantText("How many mines")
	w.keys("Esc")
	if w.wantText("give the total"); w.picture().Odds != nil {
		t.Error("odds are shown with no total")
	}
	w.keys("T 1 Enter")
	if odds := w.picture().Odds; odds == nil || !odds.IsSafe(image.Pt(3, 0)) {
		t.Errorf("odds = %+v, want the last cell safe", odds)
	}
}

func TestAnImpossiblePositionSaysWhy(t *testing.T) {
	for text, want := range map[string]string{
		"4x2x2\nHHHH\n13H1": "The 3 framed numbers cannot all be true",
		"3x1x1\n2HH":        "too few covered cells",
		"3x1x2\nH1H":        "do not fit a total of 2",
	} {
		w := editingText(t, text)
		if w.wantText(want); w.picture().Odds != nil {
			t.Errorf("%q has odds", text)
		}
	}
}

func TestLeavingTheEditorAsksFirstAndKeepsTheGame(t *testing.T) {
	w := start(t, launch.Options{})
	w.begun(time.Second)
	game, board := w.game(), w.board()
	w.keys("E")
	w.wantCells(board)
	w.keys("Esc")
	if w.wantEditor(false); game.Ranked() {
		t.Error("a game that the solver has seen is still ranked")
	}
	w.keys("E Right 8")
	for _, leave := range []string{"Esc", "F2", "Ctrl+Q Ctrl+Q"} {
		w.keys(leave)
		w.wantText("Save your edits")
		w.press("Cancel")
		if w.wantEditor(true); w.Quitting() || w.modal() != nil {
			t.Fatalf("%s was not held back by one question", leave)
		}
	}
	w.keys("Esc N")
	if w.wantEditor(false); w.game() != game || !game.Running() {
		t.Error("the game was not kept")
	}
}

func TestSavingOnTheWayOutWritesAPositionThatOpensAgain(t *testing.T) {
	w, path := editingText(t, "3x1x1\nHHH"), filepath.Join(t.TempDir(), "puzzle")
	w.keys("Home F 1 Esc Enter")
	w.typeText(path)
	w.keys("Enter")
	w.wantEditor(false)
	w.Drop([]string{path + ".mine"})
	w.turn()
	w.wantEditor(true)
	w.wantCells("F1#")
}

func TestSavingOnePartLeavesTheOtherToBeAskedAbout(t *testing.T) {
	w := editingText(t, "3x1x1\nHHH")
	w.keys("Home 1 B F Ctrl+S")
	w.typeText(filepath.Join(t.TempDir(), "board"))
	w.keys("Enter Esc")
	w.wantText("Save your edits")
	w.wantCells("1##")
}

func TestPlayingOnIsPracticeFromThePosition(t *testing.T) {
	w := editingText(t, "4x2x2\nFHHH\n121H")
	w.press("Play")
	w.wantEditor(false)
	w.wantBoard("F###/121#")
	if rec := w.game().Recording; !rec.Practice || w.game().Ranked() || strings.Join(rec.Layout().Rows(), "/") != "*.*./...." {
		t.Errorf("playing %+v on %v", rec.Header, rec.Layout().Rows())
	}
	w.win(time.Second)
}

func TestMakingABoardShowsItsMeasures(t *testing.T) {
	w := editingText(t, "3x2x1\nHHH\nHHH")
	w.settings.Advanced = true
	w.press("Board")
	w.open(2, 0)
	w.wantCells("01*/011")
	w.wantText("3BV: 2", "Needs a guess")
	w.open(2, 1)
	w.wantText("3BV: 1", "No guess; grade: Easy")
	w.flag(0, 1)
	w.do(command.CopySpoilers)
	if want := format.SpoilerGrid(fixture.Layout("..*", "..*"), &image.Point{Y: 1}); w.clipboard != want {
		t.Errorf("copied %q, want %q", w.clipboard, want)
	}
	w.keys("F3")
	w.open(0, 1)
	w.wantState(minefield.Won)
}

func TestTheEditorFitsInEveryLanguage(t *testing.T) {
	for _, language := range locale.Languages() {
		for _, edition := range []string{"classic", "mooncake"} {
			w := start(t, launch.Options{Language: language, Edition: edition, Position: &format.Position{View: fixture.View(0, slices.Repeat([]string{"#1#######"}, 9)...)}})
			w.keys("1 0 Enter A H")
			w.visitMenus()
			w.keys("B F T Esc Esc")
			w.wantEditor(true)
		}
	}
}

func TestALateAnswerNeverAbandonsANewerGame(t *testing.T) {
	path := filepath.Join(t.TempDir(), "slow.txt")
	if err := os.WriteFile(path, []byte("*..\n...\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, begin := range map[string]func(*window){
		"a new game":    func(w *window) { w.keys("F2") },
		"a first click": func(w *window) { w.open(4, 4) },
	} {
		w := start(t, launch.Options{})
		w.holdJobs = true
		w.Drop([]string{path})
		begin(w)
		game := w.game()
		if w.jobs.Finish(); w.game() != game {
			t.Errorf("the file took the place of %s", name)
		}
	}
}

func TestADroppedScreenshotOpensWithItsHint(t *testing.T) {
	other := start(t, onBoard("*.*......", ".........", ".........", ".........", ".........", ".........", ".........", "........."))
	other.open(8, 7)
	var shot bytes.Buffer
	if err := png.Encode(&shot, other.scene.Frame.Paint()); err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "shot.png")
	if err := os.WriteFile(path, shot.Bytes(), 0o600); err != nil {
		t.Fatal(err)
	}
	w := start(t, launch.Options{})
	w.Drop([]string{path})
	w.turn()
	w.wantEditor(true)
	w.wantCells(other.board())
	if p := w.picture(); p.Cells.Level().Mines != 2 || p.Odds == nil || !p.Odds.IsSafe(image.Pt(1, 0)) || len(p.Marks) == 0 {
		t.Errorf("no hint or odds for %v; the window reads %q", p.Cells.Level(), w.reading())
	}
}

func TestTheEditorsButtonsStayWhereTheyAre(t *testing.T) {
	w := start(t, launch.Options{Cell: 24})
	w.begun(time.Second)
	w.holdJobs = true
	for _, part := range []string{"E", "B"} {
		w.keys(part)
		play := w.boxOf("Play")
		for _, key := range []string{"H", "O", "F", "Ctrl+Z"} {
			w.keys(key)
			w.jobs.Finish()
			if w.turn(); w.boxOf("Play") != play {
				t.Errorf("%s moved Play from %v to %v", key, play, w.boxOf("Play"))
			}
		}
	}
}
