package app

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/dev/byear"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/sys/access"
	"minesweeper/internal/sys/sound"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

func byEar(t *testing.T) *window {
	t.Helper()
	return start(t, onBoard("*.......", "........", "*.......", "....*.*.", ".......*")).listening()
}

func TestFiveLessonsAndAWinByEarAlone(t *testing.T) {
	for seed := range uint64(3) {
		w := start(t, launch.Options{Seed: &seed}).asNewcomer().listening()
		player := byear.Player{TB: t, Press: w.speech}
		player.Learn()
		player.Win()
		w.wantState(minefield.Won)
		if progress, _, _ := store.Open(w.home).ChangeTraining(func(*store.Training) {}); len(progress.Lessons) != 5 {
			t.Errorf("seed %d: the finished lessons are %q", seed, progress.Lessons)
		}
	}
}

func TestTheCursorAndTheMovesSpeak(t *testing.T) {
	w := byEar(t)
	w.wantSpeech("Left", "Edge.")
	if !slices.Equal(w.sounds, []sound.Sound{sound.Edge}) {
		t.Errorf("an edge sounds %v", w.sounds)
	}
	w.mouse(w.cell(7, 4)) // which must not draw the keys to itself
	w.wantSpeech("Right Space", "covered, B1 | 1, B1")
	w.wantSpeech("D", "Around B1: covered at A1, C1, A2, B2, C2.")
	w.wantSpeech("Right Space", "covered, C1 | empty, C1 | Opened 28 cells, between A1 and H5.")
	w.wantSpeech("W", "covered at A1; 1 at B1; empty from C1 to H1.")
	w.wantSpeech("Shift+W", "empty from C1 to C5.")
	w.wantSpeech("Shift+U", "1, B1 | It needs 1 more, in 2 covered cells: A1, A2.")
	w.wantSpeech("Space", "Nothing changed. It needs 1 more, in 2 covered cells: A1, A2.")
	w.wantSpeech("Left C", "covered, A1 | 1 at B1, needs 1 in 2; 2 at B2, needs 2 in 3.")
	w.wantSpeech("F", "flag, A1 | Mines left: 4.")
	w.wantSpeech("U Space", "1, B1 | It needs no more. Still covered: A2. | Opened: 2 at A2.")
	w.wantSpeech("Y", "Opened: 2 at A2.")
	w.now += 7 * time.Second
	w.wantSpeech("G", "A board of 8 by 5. Mines left: 4. Covered cells: 9. 7 seconds. Flag at A1.")
	w.wantSpeech("Down Down Left Space", "…covered, A3 | hit mine, A3 | You hit a mine after 7.0 s.…Buttons: Play Again, Review.")
}

func TestTheLevelsOfDetailAreKept(t *testing.T) {
	w := byEar(t)
	w.speech("Right Space")
	w.wantSpeech("V", "1, B1, needs 1 in 5 | Content, place and needs.")
	w.wantSpeech("V Down", "1 | Content only. | covered")
	if stored, _ := store.Open(w.home).Settings(); stored.Speech != settings.ShortSpeech {
		t.Errorf("the stored level is %q", stored.Speech)
	}
}

func TestAPauseHidesTheBoardFromTheEarToo(t *testing.T) {
	w := byEar(t)
	w.speech("Right Space H")
	w.wantSpeech("P", "hidden by the pause, B1 | Paused. Button: Resume.")
	for _, stroke := range strings.Fields("D C W G U J Right") {
		w.wantSpeech(stroke, "Paused.")
	}
	if cell, _ := w.node(access.Table, "Board").CellAt(image.Pt(1, 0)); cell.Name != "hidden by the pause, B1" {
		t.Errorf("a reader that asks is told %q", cell.Name)
	}
}

func TestHintsOddsAndReviewsNameTheirCells(t *testing.T) {
	w := byEar(t)
	w.speech("Right Right Space")
	w.wantSpeech("H", "This 1 touches … flag it. Framed: 1 at A4. Marked as a mine: A3. Button: Next (1/2).")
	hint := w.speech("Y")
	w.wantSpeech("Esc O", "…Each covered cell now says its risk.…")
	w.wantSpeech("Home", "covered, A1, …")
	if w.speech("O H") == "" || !strings.Contains(w.speech("I"), hint) {
		t.Errorf("I does not say the hint %q", hint)
	}
	w.speech("Esc Space")
	w.wantSpeech("R", "…covered, A1, …the move…The move: A1.…")
	w.wantSpeech("Shift+Right", "1, B1…")
	w.wantSpeech("Right", "…Now: hit mine at A1.…Paused at 0.0 seconds.…")
	w.wantSpeech("Left", "…Now: covered at A1.…")
	w.wantSpeech("Left", "covered, C1 | 29 cells are covered again, between A1 and H5.…")
}

func TestNoClockIsSpokenUnasked(t *testing.T) {
	for _, e := range edition.All() {
		w := start(t, launch.Options{Edition: e.Name}).listening()
		w.set(func(s *settings.Settings) { s.Counters = true })
		w.begun(0)
		w.speech("F6 Tab")
		w.wait(3 * time.Second)
		w.wantSpeech("", "")

		w.keys("Esc")
		w.lose(5 * time.Second)
		w.speech("R Left Home Space")
		w.post(command.Seek(0))
		w.speech("")
		w.wait(2 * time.Second)
		w.wantSpeech("", "")
	}
}

func TestMenusAndDialogsSpeak(t *testing.T) {
	w := byEar(t)
	w.wantSpeech("F10 Down Right", "New | This Game | Pause")
	w.speech("F10")
	w.wantSpeech("4", "Custom… | Width: 8")
	w.typeText("0")
	w.wantSpeech("Enter", "…The width must be from 1 to 1000, not 0.")
	w.speech("Esc")
	w.wantSpeech("F1", "How to Play Open every cell that hides no mine.…Columns are letters… | Rules")
	w.wantSpeech("Tab", "Open every cell that hides no mine.…")
	w.wantSpeech("Shift+Tab Left Tab", "Rules | Keys | F2, N, Action New game")
	w.wantText("Say the cells around")
}

func TestAChartGivesItsGistAndItsData(t *testing.T) {
	w := start(t, launch.Options{})
	for _, seconds := range []time.Duration{30, 10, 20} {
		w.win(seconds * time.Second)
		w.wall = w.wall.AddDate(0, 0, 1)
		w.keys("F2")
	}
	w.listening().keys("F4")
	w.press("Progress")
	chart := w.node(access.Chart, "Progress")
	if want := "Wins: first 30 s, last 20 s, lowest 10 s, highest 30 s."; !strings.Contains(chart.Description, want) {
		t.Errorf("the gist is %q, which lacks %q", chart.Description, want)
	}
	table := w.node(access.Table, "Data")
	title, _ := table.Title(2)
	if value, _ := table.CellAt(image.Pt(2, 1)); title.Name != "Time" || value.Name != "10 s" {
		t.Errorf("the second win has %q under %q", value.Name, title.Name)
	}
	w.front.Request(chart.Ask(false))
	w.turn()
	w.speech("End")
	w.wantSpeech("Home", "…30.000 s…")
}

func TestAReaderCanPressWhatItFinds(t *testing.T) {
	w := byEar(t)
	press := func(o access.Object) {
		if w.front != nil {
			w.front.Request(o.Ask(true))
		} else {
			w.Request(o.Ask(true))
		}
		w.turn()
	}
	cell, _ := w.node(access.Table, "Board").CellAt(image.Pt(1, 1))
	press(cell)
	w.wantSpeech("", "2, B2")
	press(w.node(access.Menu, "Game"))
	press(w.node(access.MenuItem, "Options"))
	press(w.node(access.Tab, "Look and Sound"))
	press(w.node(access.CheckBox, "Play sounds"))
	if box := w.node(access.CheckBox, "Play sounds"); !box.State.Has(access.Checked) {
		t.Errorf("the box is %+v", *box.Node)
	}
	press(w.node(access.Button, "OK"))
	if !w.settings.Sound || w.front != nil {
		t.Errorf("the sound is %t, and the dialog %v", w.settings.Sound, w.front)
	}
}

func TestEveryLanguageSpeaksAndFits(t *testing.T) {
	for _, language := range locale.Languages() {
		w := start(t, launch.Options{Language: language}).listening()
		said := w.speech("Space D C W G U H J I V F1 Left Tab PgDn Esc F5 Right Right Right Right Tab PgDn PgDn Esc L Enter Space Space Space H")
		for id := range w.scene.Words.Texts() {
			if strings.Contains(said, id) || strings.Contains(said, "%!") {
				t.Fatalf("%s says %q, with %s", language, said, id)
			}
		}
		if covered := w.scene.Words.Text("cell.covered"); !strings.Contains(said, covered) {
			t.Errorf("%s never says %q", language, covered)
		}
	}
}

func TestWithNoReaderNothingIsMadeAndNoKeyIsTaken(t *testing.T) {
	w := byEar(t)
	w.speech("Right Right Space")
	w.Listen(false)
	w.keys("U V")
	if nodes, _ := w.scene.UI.Nodes(); len(nodes) > 0 || w.top().Surroundings().Cursor.Shown || w.settings.Speech != settings.UsualSpeech {
		t.Errorf("there are %d nodes, with the cursor %+v", len(nodes), w.top().Surroundings().Cursor)
	}
	w.keys("F1 Left")
	w.wantNoText("Say the cells around")
}

func TestTheOddsPointOutAFlagThatIsSureToBeWrong(t *testing.T) {
	w := byEar(t)
	w.speech("Right Right Space Home Down F")
	w.wantSpeech("O", "flag, A2, sure to be safe…")
}

func TestTheCountersAreReadOnlyWhenAskedFor(t *testing.T) {
	w := byEar(t)
	w.set(func(s *settings.Settings) { s.Counters = true })
	w.wantSpeech("Right Right Space", "…empty, C1 | Opened 29 cells, between A1 and H5.")
	w.now += 2 * time.Second
	w.turn()
	w.wantSpeech("I", "Time 2.0 s. …3BV/s 0.500.…")
}

func TestADrillSaysEachPositionAndItsKeysOnce(t *testing.T) {
	w := start(t, launch.Options{}).listening()
	w.post(command.Drills)
	w.wantSpeech("Enter", "…Space goes on. Keys: arrows move…")
	w.wantSpeech("Space", "…Position 1.")
	if said := w.speech("H Space"); !strings.Contains(said, "Position 2.") || strings.Contains(said, "Keys:") {
		t.Errorf("giving up and going on say %q", said)
	}
}

func TestTurningOffIsHeard(t *testing.T) {
	w := byEar(t)
	w.speech("Right Right Space O")
	w.wantSpeech("O", "The odds are off.")
	w.speech("H")
	w.wantSpeech("Esc", "The marks are gone.")
	w.wantSpeech("Esc", "")
}
