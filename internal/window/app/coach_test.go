package app

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/teach/coach"
	"minesweeper/internal/teach/drill"
	"minesweeper/internal/view/board"
	"minesweeper/internal/window/imports"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/mode/training"
	"minesweeper/minefield"
)

// afterAMissedMine has lost a game by clicking a cell that one number showed to be a mine.
func afterAMissedMine(t *testing.T, language locale.Language) *window {
	t.Helper()
	w := start(t, launch.Options{Level: "30x1/9", Language: language, FirstClick: "opening"})
	for w.open(0, 0); !w.game().Running(); w.open(0, 0) {
		w.keys("F2")
	}
	w.wait(6 * time.Second)
	w.open(w.cells(true)[0].X, 0) // it ends the flood
	w.post(command.Statistics)
	return w
}

func TestTheCoachOpensAnExampleAtItsMomentAndADrill(t *testing.T) {
	w := afterAMissedMine(t, locale.English)
	fatal := w.game().Game.Loss().Cell
	w.press("Coach", "One number")
	w.wantText("Count a number’s covered neighbours", "Lost at 6", "You lost 1 of 1")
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
	w.wantText("Lost to")
}

func TestAnAvoidableClickIsShownAndMarked(t *testing.T) {
	w := start(t, onBoard("..*..."))
	for _, move := range []minefield.Move{{}, {Cell: image.Pt(3, 0)}, {Cell: image.Pt(4, 0)}} {
		w.moveByMouse(move) // the first and the last would have done
		w.wait(time.Second)
	}
	w.wantState(minefield.Won)
	w.post(command.Statistics)
	w.press("Coach", "Habits", "Avoidable clicks", "See Example")
	if w.wantText("This move took 1 s.", "It was not needed"); !slices.Equal(w.marked(board.Avoidable), []image.Point{{3, 0}}) {
		t.Errorf("marks = %v", w.scene.Picture.Marks)
	}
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
		w.press(words.Text("pattern.one"))
		w.wantText(words.Text("coach.drill"))
		w = withWins(t, language)
		for _, id := range []string{"kind.far", "coach.habits", "coach.losses", "coach.train", "button.start"} {
			w.press(words.Text(id))
		}
	}
}

// imported gives a win of four far moves, which all take as long.
func imported(player string, day int, pause time.Duration) *replay.Recording {
	rec := fixture.Recording(fixture.Layout("..*.*...*.*...*.*...*.*..", strings.Repeat(".", 25), strings.Repeat(".", 25)),
		fixture.Open(12, 2), fixture.Open(3, 0), fixture.Open(15, 0), fixture.Open(9, 0), fixture.Open(21, 0))
	pause += time.Duration(day) * time.Millisecond
	for i := range rec.Events {
		rec.Events[i].At = time.Duration(i/2) * pause
	}
	rec.Player, rec.Started, rec.Length = player, time.Date(2025, 1, 1+day, 12, 0, 0, 0, time.UTC), 4*pause
	return rec
}

func (w *window) importGames(games ...*replay.Recording) {
	w.t.Helper()
	folder := w.t.TempDir()
	for i, rec := range games {
		if err := format.Save(filepath.Join(folder, strconv.Itoa(i)+".msr"), rec); err != nil {
			w.t.Fatal(err)
		}
	}
	w.do(imports.Start{folder})
	w.turn()
	w.keys("Enter")
}

// withWins shows the coach for 30 wins of Ana's, the later half quicker, and 6 of Bo's between them.
func withWins(t *testing.T, language locale.Language) *window {
	t.Helper()
	var games []*replay.Recording
	for day := range 36 {
		switch {
		case day < 15:
			games = append(games, imported("Ana", day, 2*time.Second))
		case day < 21:
			games = append(games, imported("Bo", day, 200*time.Millisecond))
		default:
			games = append(games, imported("Ana", day, time.Second))
		}
	}
	w := start(t, launch.Options{Language: language})
	w.importGames(games...)
	w.post(command.Coach)
	return w
}

func TestTheCoachComparesAndRestartsChangeNothing(t *testing.T) {
	w := withWins(t, locale.English)
	w.wantText("s less than your first wins.", "Your first wins 8.0", "Now 4.1", "sure")
	before := w.front.Frame().Paint()
	var restarts []*replay.Recording
	for day := range 30 {
		rec := imported("Ana", day, 0)
		rec.Events, rec.Length = rec.Events[:2], time.Duration(day)*time.Millisecond
		restarts = append(restarts, rec)
	}
	w.press("Close")
	w.importGames(restarts...)
	if w.post(command.Coach); len(w.records()) != 66 || !reflect.DeepEqual(w.front.Frame().Paint(), before) {
		t.Errorf("with %d games, the page became %q", len(w.records()), w.reading())
	}
	w.choose("coach.against", "Bo")
	w.wantText("more than the wins of Bo.", "let your eyes go on to the next open edge", "Train will work on “Far moves”")
	w.press("See Example")
	w.wantText("This move took 1 s.", "long way from the move before")
}

// doDrill answers the position on show, of whatever drill, with some time for each click.
func (w *window) doDrill(each time.Duration) {
	w.t.Helper()
	a := w.attempt()
	for clicks := 0; w.attempt() == a && strings.Contains(w.reading(), w.scene.Words.Text("training.show_me")); clicks++ {
		w.wait(each)
		if a.Skill == drill.Patch {
			w.moveByMouse(a.Fewest[clicks])
		} else {
			w.moveByMouse(w.rightMove())
		}
		if w.scene.Picture.Mood == skin.Cool {
			w.wait(1500 * time.Millisecond)
		}
	}
}

func TestARoundOfEachSkillHoldsTheWindowStill(t *testing.T) {
	for name, score := range map[drill.Name]string{drill.Stretch: "5 of 5", drill.NextMove: "10 of 10", drill.LastCell: "10 of 10", drill.Patch: "5 of 5"} {
		w := start(t, launch.Options{Level: "intermediate"})
		w.post(training.Practise{Name: name})
		size := w.sizer.Actual()
		for w.keys("Enter"); !strings.Contains(w.reading(), "Another Round"); {
			if name == drill.Stretch {
				w.doDrill(300 * time.Millisecond)
				w.wantText("Now run it again")
				w.keys("Space")
			}
			if w.doDrill(200 * time.Millisecond); w.sizer.Actual() != size {
				t.Fatalf("%s took the window from %v to %v", name, size, w.sizer.Actual())
			}
		}
		w.wantText(score)
		if w.quit(); len(w.progress().Drills) != 1 || w.progress().Drills[0].Pattern != string(name) {
			t.Errorf("%s stored %+v", name, w.progress())
		}
	}
}

func TestTooManyClicksAndASlowRunAreMisses(t *testing.T) {
	w := start(t, launch.Options{})
	w.post(training.Practise{Name: drill.Patch})
	w.keys("Enter")
	patch := w.attempt().Position
	for _, cell := range patch.Safe {
		w.open(cell.X, cell.Y)
	}
	if w.wantText(fmt.Sprintf("That took %d clicks. Here it is in %d", len(patch.Safe), len(patch.Fewest))); len(w.marked(board.Proof)) == 0 {
		t.Error("no chord is marked")
	}
	w.post(training.Practise{Name: drill.Stretch})
	w.keys("Enter")
	w.doDrill(200 * time.Millisecond)
	w.keys("Space")
	w.doDrill(time.Second)
	w.wantText("and your ghost only", "Position 1 of 6")
}

func TestTrainTakesFiveMinutesAndIsFollowedUp(t *testing.T) {
	w := withWins(t, locale.English)
	w.choose("coach.against", "Bo")
	w.press("Train")
	w.wantText("5:00 left", "Far moves")
	w.wait(time.Minute) // reading is not on the clock
	began, size, asked := w.now, w.sizer.Actual(), map[bool]int{}
	for w.keys("Enter"); !strings.Contains(w.reading(), "Another Round"); w.doDrill(4 * time.Second) {
		if asked[w.attempt().Skill == drill.NextMove]++; w.sizer.Actual() != size || w.now > began+6*time.Minute {
			t.Fatalf("after %v, the window of %v reads %q", w.now-began, w.sizer.Actual(), w.reading())
		}
	}
	if w.now < began+5*time.Minute || asked[true] <= asked[false] || asked[false] == 0 {
		t.Errorf("it took %v, and asked %v", w.now-began, asked)
	}
	w.keys("Esc")
	w.wantText("You trained “Far moves”", "5 more wins will show whether it has fallen.")
	var since []*replay.Recording
	for day := range 8 {
		rec := imported("Ana", day, 400*time.Millisecond)
		rec.Started = w.wall.Add(time.Duration(day+1) * time.Hour)
		since = append(since, rec)
	}
	w.press("Close")
	w.importGames(since...)
	w.post(command.Coach)
	w.wantText("in the 8 wins since. It has fallen.")
}

func TestOldSumsAreMadeAgainAndAGameWithNoReplayKeepsItsOwn(t *testing.T) {
	const version1 = "1AwIBAQAABKAGAAYDAdwLAgYD/BHcCwIOAKAfpA0A"
	w := start(t, launch.Options{})
	w.importGames(imported("Ana", 0, time.Second), imported("Ana", 1, time.Second))
	w.quit()
	path := filepath.Join(w.home, "history.jsonl")
	history, err := os.ReadFile(path)
	history = regexp.MustCompile(`"coach":"[^"]*"`).ReplaceAll(history, []byte(`"coach":"`+version1+`"`))
	if err := errors.Join(err, os.WriteFile(path, history, 0o600), os.Remove(w.records()[0].Replay)); err != nil {
		t.Fatal(err)
	}
	w = start(t, launch.Options{Home: w.home})
	w.wait(time.Minute)
	if games := w.records(); games[0].Review.Coach != version1 || !coach.IsCurrent(games[1].Review.Coach) || len(stats.Games{&games[0], &games[1]}.Coached()) != 2 {
		t.Errorf("the sums are %q and %q", games[0].Review.Coach, games[1].Review.Coach)
	}
	w.post(command.Coach)
	w.wantText("you have 1.")
}

func TestTheCoachReviewsWhatAnotherProgramImports(t *testing.T) {
	w := withWins(t, locale.English)
	w.wait(time.Minute)
	w.press("Close")
	path := filepath.Join(t.TempDir(), "game.msr")
	if err := format.Save(path, imported("Cy", 40, time.Second)); err != nil {
		t.Fatal(err)
	}
	im, err := store.Open(w.home).BeginImport(t.Context(), []string{path})
	for err == nil && !im.Report().Done() {
		err = im.Step(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	w.post(command.Coach)
	w.choose("coach.against", "Cy")
	w.wantText("the wins of Cy.", "too few wins for advice")
}

func TestANotableMoveSeeks(t *testing.T) {
	w := start(t, launch.Options{File: fixture.Recording(fixture.Layout(".*...*.*"), fixture.Open(0, 0), fixture.Open(2, 0), fixture.Open(3, 0), fixture.Open(5, 0))})
	w.press("The move that lost")
	w.wantText("The numbers showed that this cell was a mine.", "Time: 3.000")
	w.press("1.0\u00a0s")
	w.wantText("That guess had a", "Time: 1.000")
}
