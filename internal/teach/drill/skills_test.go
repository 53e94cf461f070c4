package drill

import (
	"image"
	"slices"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

func (a *Attempt) make(move minefield.Move, at time.Duration) (verdict Verdict) {
	kinds := map[minefield.Action][2]input.Kind{
		minefield.Open: {input.LeftDown, input.LeftUp}, minefield.Flag: {input.RightDown, input.RightUp},
		minefield.Chord: {input.MiddleDown, input.MiddleUp},
	}[move.Action]
	for _, kind := range kinds {
		_, v := a.Handle(input.Event{Kind: kind, At: at, Pos: a.Round.Recording.Centre(move.Cell)})
		verdict = max(verdict, v)
	}
	return verdict
}

func generated(t *testing.T, name Name, check func(*Attempt)) {
	t.Helper()
	for seed := range uint64(9) {
		p, err := Generate(t.Context(), name, StandardNear(image.Pt(9+10*int(seed%3), 9+3*int(seed%3))), fixture.Rand(seed))
		if err != nil || p.Name() != name || p.Own || p.Round().Game.State() != minefield.Playing {
			t.Fatalf("%s: error %v with\n%v", name, err, p.View)
		}
		check(p.Turned(int(seed) % Turns).Try())
	}
}

func TestASearchHasASafeCellAndNoneNearTheLastMove(t *testing.T) {
	for _, name := range []Name{NextMove, LastCell} {
		generated(t, name, func(a *Attempt) {
			safe := a.Left()
			if len(safe) == 0 || slices.ContainsFunc(safe, func(at image.Point) bool { return grid.Distance(at, a.From) <= Reach }) {
				t.Fatalf("%s: from %v, the safe cells are %v", name, a.From, safe)
			}
			move := minefield.Move{Cell: safe[0]}
			if !a.IsAnswered(move, a.make(move, 0)) {
				t.Errorf("%s: %v is no answer", name, move)
			}
			if name == LastCell && len(safe) == 1 && a.Round.Game.State() != minefield.Won {
				t.Errorf("the last cell left\n%v", a.Round.Game.View())
			}
		})
	}
}

func TestAPatchTakesTheClicksThatItSays(t *testing.T) {
	generated(t, Patch, func(a *Attempt) {
		for _, move := range a.Fewest {
			if verdict := a.make(move, 0); verdict != Proved {
				t.Fatalf("%v got verdict %d in\n%v", move, verdict, a.Round.Game.View())
			}
		}
		if len(a.Left()) > 0 || a.Clicks() != len(a.Fewest) || a.Clicks() >= len(a.Safe) {
			t.Errorf("%d clicks for %d cells left %v", a.Clicks(), len(a.Safe), a.Left())
		}
	})
}

func TestAStretchNeedsNoGuessAndIsTimedFromItsFirstMove(t *testing.T) {
	generated(t, Stretch, func(a *Attempt) {
		for now := time.Minute; a.Run.Last().Solved < a.Target; now += time.Second {
			a.make(minefield.Move{Cell: a.Left()[0]}, now)
		}
		if a.Target < 3 || a.Run.Last().At != time.Duration(len(a.Run)-1)*time.Second {
			t.Errorf("%d 3BV took %v", a.Target, a.Run)
		}
	})
}

func TestTheGhostIsTheSlowestStretchOfTheGame(t *testing.T) {
	rec := script(StandardNear(image.Pt(30, 16)), false, fixture.Rand(1))
	for i := range rec.Events {
		rec.Events[i].At = time.Duration(i+3*min(max(i-60, 0), 40)) * 100 * time.Millisecond
	}
	found, err := Harvest(t.Context(), rec, []Name{Stretch})
	if err != nil || len(found) != 1 || !found[0].Own {
		t.Fatalf("harvested %v, %v", found, err)
	}
	if ghost := found[0].Ghost; ghost.Last().At < time.Duration(len(ghost)-1)*300*time.Millisecond || ghost.Last().Solved != found[0].Target {
		t.Errorf("the ghost is %v", ghost)
	}
}

func TestTheBestGuessIsTakenAndNotOnlyTheSafest(t *testing.T) {
	p := Position{View: fixture.View(18,
		"112F3F###", "2F213F4#2", "F210112#1", "1211001#1", "12F1012#1", "1F2223F#1", "2211FF33#", "F102332##", "1101F11##")}
	p.takeBestGuesses(t.Context())
	for _, cell := range p.Safe {
		if p.Wins[cell] != 0.6 {
			t.Errorf("%v is taken, and wins %v", cell, p.Wins[cell])
		}
	}
	if !slices.Contains(p.Safe, image.Pt(7, 8)) {
		t.Errorf("it takes %v", p.Safe)
	}
}

func TestAHintIsAboutTheFramedNumber(t *testing.T) {
	for seed := range uint64(20) {
		p, _ := FindGlance(t.Context(), fixture.Rand(seed), func(glances []pattern.Step) []pattern.Step { return glances[len(glances)-1:] })
		if a := p.Try(); !slices.Equal(a.Prove(image.Point{}, a.Left()...).Numbers(), p.Numbers) {
			t.Errorf("the hint is not about %v in\n%v", p.Numbers, p.View)
		}
	}
}
