package app

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/view/board"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

func noGuess(level edition.LevelName) launch.Options {
	on := true
	return launch.Options{Level: level, NoGuess: &on, Scale: 1}
}

// marked lists the cells that carry a sign.
func (w *window) marked(sign board.Kind) (cells []image.Point) {
	for _, m := range w.scene.Picture.Marks {
		if m.Kind == sign && !slices.Contains(cells, m.Cell) {
			cells = append(cells, m.Cell)
		}
	}
	return cells
}

func TestHintsAloneClearANoGuessBoardInEveryEdition(t *testing.T) {
	for _, e := range edition.All() {
		t.Run(e.Name, func(t *testing.T) {
			options := noGuess(edition.Intermediate)
			options.Edition = e.Name
			w := start(t, options)
			w.open(4, 4)
			for w.game().Running() {
				changes := w.game().Game.Changes()
				for w.keys("H"); strings.Contains(w.reading(), "Next (") && len(w.marked(board.Safe)) == 0; {
					w.keys("H")
				}
				safe, mines := w.marked(board.Safe), w.marked(board.Danger)
				for _, p := range safe {
					if w.game().Game.Cell(p).CanOpen() {
						w.open(p.X, p.Y)
					}
				}
				for _, p := range mines {
					if w.game().Running() && w.game().Game.Cell(p).CanOpen() {
						w.flag(p.X, p.Y)
					}
				}
				if w.game().Game.Changes() == changes {
					t.Fatalf("the hint %q led nowhere on %s", w.reading(), w.board())
				}
			}
			w.wantState(minefield.Won)
		})
	}
}

func TestDealingIsOffTheClockAndCanBeCancelled(t *testing.T) {
	w := start(t, noGuess(edition.Expert))
	w.holdJobs = true
	w.open(5, 5)
	w.wait(time.Second)
	w.wantText("Looking for a board", "Esc cancels")
	w.keys("Esc")
	w.jobs.Finish()
	w.wantState(minefield.Ready)

	w.open(5, 5)
	w.wait(3 * time.Second)
	w.flag(29, 15) // at a board that does not show yet
	w.holdJobs = false
	w.turn()
	if g := w.game(); g.Elapsed() != 0 || g.Game.Flags() != 0 || !g.Game.Cell(image.Pt(5, 5)).IsOpen() {
		t.Errorf("%v on the clock, on %s", g.Elapsed(), w.board())
	}
	w.win(time.Second)
	if r := w.records()[0]; r.TimeMS != 1000 || !r.NoGuess || !r.Ranked {
		t.Errorf("record = %+v", r)
	}
}

func TestWhereNoBoardIsFoundThePlayerIsTold(t *testing.T) {
	w := start(t, noGuess("2x2/1")) // the first number touches every other cell
	w.open(0, 0)
	w.wantText("No board that needs no guess was found.")
	w.wantState(minefield.Ready)
}

func TestAHintAboutAnOlderPositionIsDropped(t *testing.T) {
	w := start(t, onBoard("..*..*..."))
	w.open(0, 0)
	w.holdJobs = true
	w.keys("H")
	w.open(3, 0)
	w.holdJobs = false
	w.turn()
	if marks := w.scene.Picture.Marks; len(marks) > 0 {
		t.Errorf("marks = %v", marks)
	}
}

func TestHintsPointOutAWrongFlagAndTheCount(t *testing.T) {
	w := start(t, onBoard("..*....."))
	w.open(0, 0)
	w.flag(2, 0)
	w.keys("H")
	w.wantText("Every mine is found")
	w.flag(7, 0)
	w.keys("H")
	if w.wantText("flag is wrong"); !slices.Equal(w.marked(board.Doubt), []image.Point{{7, 0}}) {
		t.Errorf("doubted %v", w.marked(board.Doubt))
	}
}

func TestAHintTeachesStepByStepAndKeepsItsMarks(t *testing.T) {
	w := start(t, onBoard("*.*...*."))
	w.open(1, 0)
	w.open(3, 0)
	w.keys("H")
	w.wantText("This 2 touches only two covered cells, so both are mines. Right-click to flag them.", "Next (1/2)")
	if w.flag(0, 0); !slices.Equal(w.marked(board.Danger), []image.Point{{2, 0}}) {
		t.Errorf("after one flag, the marked mines are %v", w.marked(board.Danger))
	}
	w.flag(2, 0)
	w.wantText("This 1 already touches its mine", "Click the ticked cell")
	if w.open(4, 0); len(w.scene.Picture.Marks) > 0 {
		t.Errorf("marks = %v", w.scene.Picture.Marks)
	}
}

func TestOddsShowTheBestGuessAndA5050(t *testing.T) {
	w := start(t, onBoard("*.."))
	w.open(1, 0)
	w.keys("O")
	w.mouse(w.cell(0, 0))
	w.wantText("a 50/50 that no number can ever settle")
	w.mouse(w.cell(1, 0))
	w.wantText("wins 50% of the time")
}

func TestOddsGiveTheFigureUnderThePointerEvenWithTheStripHidden(t *testing.T) {
	options := onBoard("*....*..")
	options.Home = withSettings(t, "status_strip = false")
	w := start(t, options)
	w.open(1, 0)
	w.keys("O")
	w.mouse(w.cell(0, 0))
	w.wantText("risk is 50.000%")
	w.mouse(w.cell(7, 0))
	w.wantText("risk is 20.000%")
	w.open(2, 0)
	w.mouse(w.cell(0, 0))
	w.wantText("sure to be a mine")
	if w.keys("O"); w.scene.Picture.Odds != nil {
		t.Error("the odds stayed on")
	}
}

// forced gives a forgiving game in which both covered cells are even odds, and the one with the mine.
func forced(t *testing.T) (w *window, mine image.Point) {
	t.Helper()
	w = start(t, launch.Options{Home: withSettings(t, "forgive = true"), Level: "3x1/1"})
	w.open(1, 0)
	w.now += time.Second
	return w, w.cells(true)[0]
}

func TestAForcedGuessIsForgivenAndReplays(t *testing.T) {
	w, mine := forced(t)
	w.holdJobs = true
	w.open(mine.X, 0)
	w.wait(time.Second)
	w.wantState(minefield.Playing)
	w.holdJobs = false
	w.turn()
	w.wantState(minefield.Won)
	w.wantText("You won in 1.000 s", "it was forgiven")
	if !w.records()[0].Forgiving {
		t.Error("the game is not in a list of its own")
	}
	w.Drop([]string{w.records()[0].Replay})
	w.wait(2 * time.Second)
	if w.wantState(minefield.Won); !w.watching() {
		t.Error("no replay is on show")
	}
}

func TestInputWaitsForTheDealerInOrder(t *testing.T) {
	w := start(t, launch.Options{Home: withSettings(t, "forgive = true"), Level: "30x16/300"})
	w.open(10, 10)
	mines := w.cells(true)
	first, last := mines[0], mines[len(mines)-1]
	w.holdJobs = true
	w.open(first.X, first.Y)
	w.flag(last.X, last.Y)
	if w.game().Game.Flags() != 0 {
		t.Error("a flag overtook the move before it")
	}
	w.holdJobs = false
	w.wait(time.Second)
	before := w.board()
	if g := w.game().Game; !g.Cell(first).IsOpen() || g.Cell(last) != minefield.Flagged {
		t.Fatalf("board = %s", before)
	}
	w = w.restart(launch.Options{})
	w.wantBoard(before)
}

func TestAMineThatWasProvedIsNotForgiven(t *testing.T) {
	w := start(t, launch.Options{Home: withSettings(t, "forgive = true"), Level: "8x1/3", FirstClick: minefield.Opening})
	for w.open(0, 0); !w.game().Running(); w.open(0, 0) {
		w.keys("F2")
	}
	mine := w.cells(true)[0] // it ends the flood, so the number before it proves it
	w.mouse(w.cell(mine.X, 0), input.LeftDown, input.LeftUp)
	w.wantState(minefield.Lost)
}

func TestAGameThatEndsInMidPauseShowsItsEnd(t *testing.T) {
	w, mine := forced(t)
	w.holdJobs = true
	w.open(mine.X, 0)
	w.keys("P")
	w.holdJobs = false
	w.turn()
	if w.wantRecords("won?"); w.scene.Picture.Hidden {
		t.Error("the board is still hidden")
	}
}

func TestABoardDealtWhileTheWindowIsAwayWaitsForIt(t *testing.T) {
	w := start(t, noGuess(edition.Expert))
	w.holdJobs = true
	w.open(5, 5)
	w.SetMinimised(true)
	w.holdJobs = false
	w.wait(time.Minute)
	if w.SetMinimised(false); w.game().Elapsed() != 0 || !w.game().Ticking() {
		t.Errorf("the clock reads %v, ticking %v", w.game().Elapsed(), w.game().Ticking())
	}
}

func TestOtherRulesWaitForTheNextGameOnceTheMinesAreLaid(t *testing.T) {
	w := start(t, launch.Options{})
	w.inOptions("Game", "Off", "Any grade")
	w.begun(time.Second)
	w.inOptions("Game", "Forgive a guess when no cell is sure to be safe")
	w.wantText("from the next game")
	w.win(time.Second)
	if r := w.records()[0]; !r.NoGuess || r.Forgiving {
		t.Errorf("rule set = %+v", r.RuleSet)
	}
}
