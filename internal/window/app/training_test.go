package app

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/teach/drill"
	"minesweeper/internal/teach/lesson"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/mode/training"
	"minesweeper/minefield"
)

func (w *window) attempt() *drill.Attempt {
	w.t.Helper()
	desk, is := w.top().(interface{ Attempt() *drill.Attempt })
	if !is {
		w.t.Fatalf("no lesson or drill is on: %q", w.reading())
	}
	return desk.Attempt()
}

func (w *window) progress() store.Training {
	w.t.Helper()
	progress, notices, err := store.Open(w.home).ChangeTraining(nil)
	if err != nil || len(notices) > 0 {
		w.t.Fatalf("progress: %v, %v", err, notices)
	}
	return progress
}

// rightMove gives a move towards the goal of the position on show.
func (w *window) rightMove() minefield.Move {
	w.t.Helper()
	a := w.attempt()
	if a.ByChord {
		return minefield.Move{Action: minefield.Chord, Cell: a.Numbers[0]}
	}
	for _, at := range a.Left() {
		move := minefield.Move{Action: minefield.Open, Cell: at}
		if slices.Contains(a.Mines, at) {
			move.Action = minefield.Flag
		}
		if verdict := a.Judge(move); verdict == drill.Proved || verdict == drill.GoodGuess {
			return move
		}
	}
	w.t.Fatalf("nothing is right on %s", w.board())
	return minefield.Move{}
}

// wrongMove gives a click that a real game might have punished.
func (w *window) wrongMove() minefield.Move {
	w.t.Helper()
	a := w.attempt()
	for _, wanted := range []drill.Verdict{drill.OnMine, drill.OnSafe, drill.Miscounted, drill.PoorGuess} {
		for at := range drill.Cells() {
			for _, action := range []minefield.Action{minefield.Open, minefield.Flag} {
				if move := (minefield.Move{Action: action, Cell: at}); a.Judge(move) == wanted {
					return move
				}
			}
		}
	}
	w.t.Fatal("nothing is wrong")
	return minefield.Move{}
}

func (w *window) moveByMouse(m minefield.Move) {
	w.t.Helper()
	w.mouse(w.cell(m.Cell.X, m.Cell.Y), map[minefield.Action][]input.Kind{
		minefield.Open:  {input.LeftDown, input.LeftUp},
		minefield.Flag:  {input.RightDown, input.RightUp},
		minefield.Chord: {input.LeftDown, input.RightDown, input.LeftUp, input.RightUp},
	}[m.Action]...)
}

func (w *window) moveByKeys(m minefield.Move) {
	w.t.Helper()
	w.keys("Home " + strings.Repeat("Up ", drill.Side-1) + strings.Repeat("Right ", m.Cell.X) + strings.Repeat("Down ", m.Cell.Y))
	if m.Action == minefield.Flag {
		w.keys("F")
	} else {
		w.keys("Space")
	}
}

// takeLesson makes one wrong move and asks for one hint in each task, and stops at the lesson's end.
func (w *window) takeLesson(l lesson.Lesson, move func(minefield.Move), goOn func()) {
	w.t.Helper()
	words := w.scene.Words
	for i := range l.Pages {
		w.wantText(words.Say(l.Title()), words.Say(l.Text(i)))
		goOn()
	}
	for i, task := range l.Tasks {
		w.wantText(words.Say(task.Text))
		game, reading := w.attempt().Round.Game, w.reading()
		changes := game.Changes()
		w.keys("PgDn")
		if move(w.wrongMove()); game != w.attempt().Round.Game || game.Changes() != changes || w.reading() == reading {
			w.t.Fatalf("%s: a wrong move was made, or not explained: %q", l.ID, w.reading())
		}
		for w.keys("H"); len(w.attempt().Left()) > 0; {
			move(w.rightMove())
		}
		if i+1 < len(l.Tasks) {
			goOn()
		}
	}
	w.wantText(words.Say(l.Moral()))
}

func TestTheWholeCourseByMouse(t *testing.T) {
	for _, options := range []launch.Options{
		{Language: locale.English}, {Language: locale.Spanish, Edition: "mooncake"}, {Language: "zh-Hans", Edition: "sandstone"}, {Language: "zh-Hant"},
	} {
		t.Run(string(options.Language), func(t *testing.T) {
			t.Parallel()
			w := start(t, options)
			w.keys("L Enter")
			for i, l := range lesson.Course() {
				if i > 0 {
					w.press(w.scene.Words.Text("training.next_lesson"))
				}
				w.takeLesson(l, w.moveByMouse, func() { w.press(w.scene.Words.Text("training.next")) })
			}
			if done := w.progress().Lessons; len(done) != len(lesson.Course()) {
				t.Errorf("finished %q", done)
			}
			w.wantRecords("")
		})
	}
}

func TestTheFirstLessonsByKeyboardAreRemembered(t *testing.T) {
	w := start(t, launch.Options{Edition: "sandstone"}) // which has no flags of its own
	w.keys("L Enter")
	for _, l := range lesson.Course()[:4] {
		w.takeLesson(l, w.moveByKeys, func() { w.keys("Space") })
		w.keys("Enter")
	}
	w = w.restart(launch.Options{})
	w.keys("L")
	w.wantText("Chords Done 5 Your first win 6")
	w.keys("Enter")
	w.wantText("Lesson 5 of 13")
}

func TestAWrongClickInALessonIsExplainedByItsProof(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("L Down Enter Space Space")
	w.moveByMouse(minefield.Move{Action: minefield.Open, Cell: w.attempt().Mines[0]})
	w.wantText("That cell holds a mine.", "This 1 touches only one covered cell", "Right-click to flag it.")
	w.wantState(minefield.Playing)
}

func TestAFirstLessonNamesNoPatternThatComesLater(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("L Down Enter Space")
	w.open(0, 0)
	w.wantText("only an example")
	for w.keys("Space"); ; w.keys("F2") {
		a := w.attempt()
		if _, mines := a.Answer(); slices.ContainsFunc(mines, a.IsBeyond) {
			w.moveByMouse(minefield.Move{Cell: mines[slices.IndexFunc(mines, a.IsBeyond)]})
			break
		}
	}
	w.wantText("takes a harder pattern", "Right-click to flag it.")
	w.wantNoText("Pattern:")
}

func TestTheChordLessonOffersAPlainClickOnlyWhereItWorks(t *testing.T) {
	w := start(t, launch.Options{})
	w.settings.ClickChords = false
	w.keys("L Down Down Down Enter Space Space")
	w.wantText("Chord the framed")
	w.wantNoText("a plain click")
	w.settings.ClickChords = true
	w.keys("F2")
	w.wantText("a plain click")
	w.moveByMouse(minefield.Move{Action: minefield.Open, Cell: w.attempt().Numbers[0]})
	w.wantText("That’s right!")
}

func TestHintsFollowHowThePlayerFlags(t *testing.T) {
	w := start(t, onBoard("..*...*"))
	w.open(0, 0)
	w.open(3, 0)
	w.keys("H")
	w.wantText("Right-click to flag it.")
	w.keys("M")
	w.wantText("is a mine. Click to flag it.")
	w.settings.LongPress = true
	w.keys("M")
	w.wantText("Press and hold to flag it.")
}

func TestALongPressFlagsInALesson(t *testing.T) {
	w := start(t, launch.Options{})
	w.settings.LongPress = true
	w.keys("L Down Enter Space Space")
	mine := w.attempt().Mines[0]
	w.mouse(w.cell(mine.X, mine.Y), input.LeftDown)
	w.wait(time.Second)
	w.mouse(w.cell(mine.X, mine.Y), input.LeftUp)
	w.wantText("That’s right!")
}

func TestFlagModeWorksInALessonAndADrill(t *testing.T) {
	w := start(t, launch.Options{Edition: "sandstone"}) // which has no flags of its own
	w.keys("L Down Enter Space Space M")
	w.wantText("Click to flag it.", "Flag mode is on: a click flags.")
	w.moveByMouse(minefield.Move{Action: minefield.Open, Cell: w.attempt().Mines[0]})
	w.wantText("That’s right!")
	w.keys("Space")
	w.wantNoText("Flag Mode")

	w.settings.FlagButton = true
	w.post(training.Practise{Name: "1-2"})
	w.keys("Enter")
	w.press("Flag Mode")
	w.moveByMouse(minefield.Move{Action: minefield.Open, Cell: w.attempt().Mines[0]})
	w.wantText("Right, in")
}

func TestADrillsClockStopsUnderADialogAndAMenu(t *testing.T) {
	for _, key := range []string{"F1", "F10"} {
		w := start(t, launch.Options{})
		w.post(training.Practise{Name: "1-1"})
		w.keys("Enter " + key)
		w.wait(time.Hour)
		w.keys("Esc")
		w.wait(2 * time.Second)
		w.moveByMouse(w.rightMove())
		w.wantText("Right, in 2.0 s.")
	}
}

func TestAGameWaitsUnderALesson(t *testing.T) {
	w := start(t, launch.Options{Level: "expert"})
	w.begun(time.Second)
	board := w.board()
	w.keys("L Enter F2 Space F2")
	w.wait(time.Minute)
	w.keys("Esc")
	if w.wantBoard(board); w.game().Elapsed() != time.Second {
		t.Errorf("the game's clock shows %v", w.game().Elapsed())
	}
	w.wantRecords("")
}

func TestLessonsAreOfferedUntilTheFirstGame(t *testing.T) {
	w := start(t, launch.Options{}).asNewcomer()
	w.turn()
	w.press("Lessons…", "Close")
	w.lose(time.Second)
	w.keys("F2")
	w.wantNoText("lessons")
}

func TestLessonsWorkBesideANewerFileOfProgress(t *testing.T) {
	home := t.TempDir()
	if err := os.WriteFile(filepath.Join(home, "progress.json"), []byte(`{"version": 3}`), 0o600); err != nil {
		t.Fatal(err)
	}
	w := start(t, launch.Options{Home: home})
	w.keys("L Esc")
	w.wantText("newer version")
	w.keys("L Enter")
	w.takeLesson(lesson.Course()[0], w.moveByMouse, func() { w.keys("Space") })
}

// answer takes some time over the drill's position, and then waits for the next.
func (w *window) answer(d time.Duration) {
	w.t.Helper()
	w.wait(d)
	w.moveByMouse(w.rightMove())
	w.wait(400 * time.Millisecond)
}

func TestADrillIsTimedChartedAndInNoTotal(t *testing.T) {
	w := start(t, launch.Options{})
	w.press("Learn", "Drills…", "Reduction", "Start", "Start")
	missed := w.attempt().Layout
	w.moveByMouse(w.wrongMove())
	w.wantText("Pattern: ", "Position 1 of 11")
	w.wait(time.Minute) // reading is not on the clock
	w.keys("Space")
	for i := range drill.Mix.Length() {
		if i == 2 {
			if w.wantText("You missed this one"); w.attempt().Layout.Measures() != missed.Measures() {
				t.Error("another position came back")
			}
		}
		w.answer(1500 * time.Millisecond)
	}
	w.wantText("9 of 10", "1.5 s")
	if _, timed := w.NextTick(); timed {
		t.Error("the window stays awake after the round")
	}
	w.press("Drills…")
	w.wantText("Reduction 1.5 s 90%", "Reduction, round by round")
	w.wantNoText("No right answers")
	w.quit()
	if got := w.progress().Drills; len(got) != 1 || got[0].MedianMS != 1500 {
		t.Errorf("stored %+v", got)
	}
	w.wantRecords("")
}

func TestAMixThatIsLeftKeepsItsAnswersByPattern(t *testing.T) {
	w := start(t, launch.Options{})
	w.post(training.Practise{Name: "mix"})
	w.keys("Enter")
	first := w.attempt().Pattern
	w.wait(time.Second)
	w.SetMinimised(true)
	w.wait(time.Hour)
	w.SetMinimised(false)
	w.answer(2 * time.Second)
	w.keys("Esc")
	progress := w.progress()
	for _, name := range []string{string(first), "mix"} {
		if got := progress.Of(name); len(got) != 1 || got[0].Right != 1 || got[0].MedianMS != 2000 {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

func TestAFatalPositionComesBackInADrill(t *testing.T) {
	w := start(t, onBoard(
		"*.*.*.*.*.*.", "............", ".*.*.*.*.*.*", "*..*..*.*..*",
		"............", "............", "............", "............", "............", "............"))
	w.open(0, 9)
	w.wait(5 * time.Second)
	w.open(8, 3)
	w.wantState(minefield.Lost)
	w.post(training.Practise{Name: "1-2-1"})
	w.update()
	w.turn()
	w.wantText("gave one position")
	for w.keys("Enter"); !w.attempt().Own; {
		w.answer(time.Second)
	}
	w.wantText("from one of your games")
	if area := w.attempt().Area(); area.Size() != image.Pt(4, 2) && area.Size() != image.Pt(2, 4) {
		t.Errorf("the frame is %v", area)
	}
}

func TestTheDrillsFitInEveryLanguage(t *testing.T) {
	for _, language := range locale.Languages() {
		w := start(t, launch.Options{Language: language, Edition: "mooncake"})
		w.post(training.Practise{Name: "guess"})
		w.keys("Enter H Space")
		w.answer(12 * time.Second)
		w.keys("F2")
		w.press(w.scene.Words.Text("training.drills"))
		w.wantText("50")
	}
}

// show puts a drill's first position on the board, in place of the one that it found.
func (w *window) show(name drill.Name, p drill.Position) {
	w.post(training.Practise{Name: name})
	w.keys("Enter")
	*w.attempt() = *p.Try()
	w.keys("Up")
}

func TestEveryRightMoveInOwnPositionGetsAReply(t *testing.T) {
	layout := fixture.Layout("*.*.*...*", ".........", ".........", ".........", ".........", ".........", ".........", ".........", "*.*......")
	p := drill.Lay(layout.Mine, func(at image.Point) minefield.Cell {
		if layout.Mine(at) || at == image.Pt(1, 0) || at == image.Pt(3, 0) {
			return minefield.Covered
		}
		return 0
	})
	p.Pattern, p.Own, p.Numbers, p.Safe = "one", true, []image.Point{{3, 1}}, []image.Point{{1, 0}}
	w := start(t, launch.Options{})
	w.show("one", p)
	w.flag(8, 0)
	w.wantText("That is right, but it lies outside the frame.")
	w.flag(8, 0)
	w.wantText("That flag is right")
	w.flag(2, 0)
	w.wantText("Right, in")
}

func TestASafestGuessThatWinsLessIsExplained(t *testing.T) {
	for seed := range uint64(200) {
		p, _ := drill.Find(t.Context(), "guess", fixture.Rand(seed))
		odds := p.Try().Odds()
		worse := drill.Where(func(at image.Point) bool {
			return p.Wins[at] > 0 && !slices.Contains(p.Safe, at) && !slices.ContainsFunc(p.Safe, func(best image.Point) bool {
				return odds.RiskAt(best) < odds.RiskAt(at)
			})
		})
		if len(worse) > 0 {
			w := start(t, launch.Options{})
			w.show("guess", p)
			w.open(worse[0].X, worse[0].Y)
			w.wantText("no riskier, but its number would tell you less")
			return
		}
	}
	t.Error("no position had such a guess")
}
