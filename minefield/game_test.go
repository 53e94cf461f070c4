package minefield_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/minefield"
)

type moves = []minefield.Move

var open, flag, chord = fixture.Open, fixture.Flag, fixture.Chord

func mark(x int) minefield.Move {
	return minefield.Move{Action: minefield.Mark, Cell: image.Pt(x, 0)}
}

// played makes the moves, one a second, on a board whose rows are split by "/".
func played(board string, rules minefield.Rules, script ...minefield.Move) *minefield.Game {
	layout := fixture.Layout(strings.Split(board, "/")...)
	g := minefield.NewGame(layout.Level(), rules)
	g.Lay(layout)
	for i, m := range script {
		g.Apply(m, time.Duration(i+1)*time.Second)
	}
	return g
}

type story struct {
	name   string
	board  string
	script moves
	want   string
	state  minefield.State
}

func tell(t *testing.T, rules minefield.Rules, stories ...story) {
	t.Helper()
	for _, s := range stories {
		t.Run(s.name, func(t *testing.T) {
			g := played(s.board, rules, s.script...)
			if got := strings.ReplaceAll(g.View().String(), "\n", "/"); got != s.want || g.State() != s.state {
				t.Errorf("board %q in state %d, want %q in state %d", got, g.State(), s.want, s.state)
			}
		})
	}
}

const (
	ready, playing, won, lost = minefield.Ready, minefield.Playing, minefield.Won, minefield.Lost
)

func TestClassicRules(t *testing.T) {
	tell(t, minefield.Rules{},
		story{"a number opens alone", "*..*.", moves{open(1, 0)}, "#1###", playing},
		story{"a zero floods", "...*.", moves{open(0, 0)}, "001##", playing},
		story{"the flood turns corners", "..*./..../*...", moves{open(0, 0)}, "01##/12##/####", playing},
		story{"a flag blocks opening", "*..", moves{flag(0, 0), open(0, 0)}, "F##", ready},
		story{"a flag stops the flood and stays", "....*", moves{flag(2, 0), open(0, 0)}, "00F##", playing},
		story{"a question mark stops nothing", "...*.", moves{mark(1), mark(1), open(0, 0)}, "001##", playing},
		story{"marks cycle", "...*", moves{mark(0), mark(1), mark(1), mark(2), mark(2), mark(2)}, "F?##", ready},
		story{"a flag move flags a question mark", ".*", moves{mark(0), mark(0), flag(0, 0)}, "F#", ready},
		story{"a win flags the mines", "..*", moves{open(0, 0)}, "01F", won},
		story{"flags alone do not win", "*..*.", moves{open(1, 0), flag(0, 0), flag(3, 0)}, "F1#F#", playing},
		story{"a loss shows mines and judges flags", "*.*.*.", moves{flag(0, 0), flag(1, 0), open(2, 0)}, "FX!#*#", lost},
		story{"the board locks at the end", "*.*.", moves{open(0, 0), open(1, 0), flag(3, 0)}, "!#*#", lost},
		story{"a chord opens the rest", "*..*.", moves{open(1, 0), flag(0, 0), chord(1, 0)}, "F11##", playing},
		story{"a chord needs enough flags", "*..*.", moves{open(1, 0), chord(1, 0)}, "#1###", playing},
		story{"a chord refuses too many flags", "*../...", moves{open(1, 0), flag(0, 0), flag(2, 0), chord(1, 0)}, "F1F/###", playing},
		story{"a question mark is no flag to a chord", "*..*.", moves{open(1, 0), mark(0), mark(0), chord(1, 0)}, "?1###", playing},
		story{"a wrong chord hits every mine and opens the rest", "*.*/...", moves{open(1, 0), flag(0, 1), flag(1, 1), chord(1, 0)}, "!2!/XX1", lost},
		story{"moves off the board do nothing", ".*", moves{open(-1, 0), flag(2, 0), chord(0, 1)}, "##", ready},
		story{"a board with no mines is won at once", "../..", moves{open(1, 1)}, "00/00", won},
		story{"columns and rows are not swapped", ".../..*", moves{open(2, 0), open(0, 1)}, "011/01F", won},
	)
}

func TestNoFlags(t *testing.T) {
	tell(t, minefield.Rules{NoFlags: true}, story{"", "*..*.", moves{open(1, 0), flag(0, 0), mark(2)}, "#1###", playing})
}

func TestNoChords(t *testing.T) {
	tell(t, minefield.Rules{NoChords: true}, story{"", "*..*.", moves{open(1, 0), flag(0, 0), chord(1, 0)}, "F1###", playing})
}

func TestFourWayFlood(t *testing.T) {
	tell(t, minefield.Rules{FourWayFlood: true}, story{"", "..*/.../*..", moves{open(0, 0)}, "01#/1##/###", playing})
}

func TestFlagChecksNumber(t *testing.T) {
	tell(t, minefield.Rules{FlagChecksNumber: true},
		story{"a wrong flag loses", "*..*.", moves{open(1, 0), flag(2, 0), flag(1, 0)}, "*1X*#", lost},
		story{"a wrong flag loses even when too few", "*.*/...", moves{open(1, 0), flag(1, 1), flag(1, 0)}, "*2*/#X#", lost},
		story{"right flags open the rest", "*..*.", moves{open(1, 0), flag(0, 0), flag(1, 0)}, "F11##", playing},
		story{"too few flags do nothing", "*.*/...", moves{open(1, 0), flag(0, 0), flag(1, 0)}, "F2#/###", playing},
	)
}

func TestLimitFlags(t *testing.T) {
	tell(t, minefield.Rules{LimitFlags: true},
		story{"one too many is refused", "*...", moves{flag(1, 0), flag(2, 0)}, "#F##", ready},
		story{"a flag can be moved", "*...", moves{flag(1, 0), flag(1, 0), flag(2, 0)}, "##F#", ready},
	)
}

func TestLastFlagEnds(t *testing.T) {
	tell(t, minefield.Rules{LastFlagEnds: true},
		story{"right flags win", "*..*.", moves{open(1, 0), flag(0, 0), flag(3, 0)}, "F1#F#", won},
		story{"a wrong last flag loses", "*..*.", moves{open(1, 0), flag(0, 0), flag(4, 0)}, "F1#*X", lost},
		story{"an earlier wrong flag loses too", "*..*.", moves{open(1, 0), flag(4, 0), flag(0, 0)}, "F1#*X", lost},
		story{"opening everything wins", "..*", moves{open(0, 0)}, "01F", won},
		story{"no flag before the first click", "*..", moves{flag(0, 0)}, "###", ready},
	)
}

func TestExactFlagsWin(t *testing.T) {
	tell(t, minefield.Rules{ExactFlagsWin: true},
		story{"right flags win", "*..*.", moves{open(1, 0), flag(0, 0), flag(3, 0)}, "F1#F#", won},
		story{"a wrong flag goes on", "*..*.", moves{open(1, 0), flag(4, 0), flag(0, 0)}, "F1##F", playing},
		story{"no flag before the first click", "*..", moves{flag(0, 0)}, "###", ready},
	)
}

func TestWinNeedsFlags(t *testing.T) {
	tell(t, minefield.Rules{WinNeedsFlags: true},
		story{"opening is not enough", "..*", moves{open(0, 0)}, "01#", playing},
		story{"the last flag wins", "..*", moves{open(0, 0), flag(2, 0)}, "01F", won},
		story{"flags are not enough", "*..*.", moves{open(1, 0), flag(0, 0), flag(3, 0)}, "F1#F#", playing},
	)
}

func TestUncoverAtEnd(t *testing.T) {
	tell(t, minefield.Rules{UncoverAtEnd: true},
		story{"lost", "*.*..*", moves{flag(0, 0), open(2, 0)}, "*2!11*", lost},
		story{"won", "..*", moves{open(0, 0)}, "01*", won},
	)
}

func TestShowMinesAtWin(t *testing.T) {
	tell(t, minefield.Rules{ShowMinesAtWin: true}, story{"", "..*", moves{open(0, 0)}, "01*", won})
}

func TestLossNamesItsCause(t *testing.T) {
	for name, c := range map[string]struct {
		rules  minefield.Rules
		script moves
		want   minefield.Loss
	}{
		"open":      {script: moves{open(3, 0)}, want: minefield.Loss{Cell: image.Pt(3, 0)}},
		"chord":     {script: moves{open(1, 0), flag(2, 0), chord(1, 0)}, want: minefield.Loss{Cell: image.Pt(0, 0), WrongFlag: true}},
		"last flag": {minefield.Rules{LastFlagEnds: true}, moves{open(1, 0), flag(2, 0), flag(0, 0)}, minefield.Loss{Cell: image.Pt(2, 0), WrongFlag: true}},
	} {
		if got := played("*..*.", c.rules, c.script...).Loss(); got != c.want {
			t.Errorf("%s: loss = %+v, want %+v", name, got, c.want)
		}
	}
}

func TestClockRunsFromFirstOpenToLast(t *testing.T) {
	if got := played("*.*.", minefield.Rules{}, flag(0, 0)).Elapsed(time.Hour); got != 0 {
		t.Errorf("after a flag the clock reads %v", got)
	}
	g := played("*.*.", minefield.Rules{}, flag(0, 0), open(1, 0), flag(2, 0), open(3, 0), flag(2, 0))
	if got := g.Elapsed(time.Hour); got != 2*time.Second {
		t.Errorf("the game took %v, want 2s", got)
	}
}

func TestCounterGoesNegative(t *testing.T) {
	if got := played("*...", minefield.Rules{}, flag(1, 0), flag(2, 0), flag(3, 0)).MinesLeft(); got != -2 {
		t.Errorf("counter = %d, want -2", got)
	}
}

func TestLayRefusesALayoutThatContradictsTheBoard(t *testing.T) {
	g := played("*...*", minefield.Rules{}, open(1, 0))
	if g.Lay(fixture.Layout("...**")) || g.Lay(fixture.Layout("*....")) {
		t.Error("a layout with another number or mine count was laid")
	}
	if !g.Lay(fixture.Layout("..*.*")) || g.Layout().Mine(image.Pt(0, 0)) {
		t.Error("a layout that agrees with the board was not laid")
	}
}

func TestAMillionCellsFlood(t *testing.T) {
	level := minefield.Level{Size: image.Pt(1000, 1000), Mines: 1}
	g := minefield.NewGame(level, minefield.Rules{})
	g.Lay(minefield.Deal(level, image.Point{}, minefield.Opening, fixture.Rand(1)))
	g.Apply(open(0, 0), 0)
	if g.State() != won || g.Opened() != 999_999 {
		t.Errorf("state %d with %d cells open", g.State(), g.Opened())
	}
}
