package drill_test

import (
	"context"
	"errors"
	"image"
	"slices"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/teach/drill"
	"minesweeper/minefield"
)

func find(t *testing.T, name pattern.Name, seed uint64) drill.Position {
	t.Helper()
	p, err := drill.Find(t.Context(), name, fixture.Rand(seed))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// wantSound checks a position against a real game, the solver and the classifier.
func wantSound(t *testing.T, p drill.Position) {
	t.Helper()
	if game := p.Round().Game; game.View().String() != p.View.String() || game.State() != minefield.Playing {
		t.Fatalf("no running game looks like\n%v", p.View)
	}
	odds, _ := solve.Solve(t.Context(), p.View, solve.WindowBudget)
	for at := range drill.Cells() {
		if p.View.At(at) == minefield.Flagged && !odds.IsMine(at) {
			t.Errorf("the flag at %v is not provable in\n%v", at, p.View)
		}
	}
	named := false
	for _, at := range p.Goal() {
		proof, _ := pattern.Classify(t.Context(), p.View, at, solve.WindowBudget)
		if named = named || proof.Name == p.Pattern; proof.Name.Proves() == p.IsGuess() || proof.Mine != slices.Contains(p.Mines, at) {
			t.Errorf("%v is %q, mine %v, in this %s:\n%v", at, proof.Name, proof.Mine, p.Pattern, p.View)
		}
	}
	if !named {
		t.Errorf("no cell of %v takes %s in\n%v", p.Goal(), p.Pattern, p.View)
	}
}

func TestAPositionTakesItsPatternAndNothingSimpler(t *testing.T) {
	for _, name := range pattern.Names() {
		for seed := range uint64(2) {
			p := find(t, name, seed)
			wantSound(t, p)
			for _, at := range slices.Concat(p.Answer()) {
				if proof, _ := pattern.Classify(t.Context(), p.View, at, solve.WindowBudget); proof.Name.Family() < name.Family() {
					t.Errorf("%v takes only %s in this %s:\n%v", at, proof.Name, name, p.View)
				}
			}
		}
	}
}

func TestEachTurnLooksNewAndAsksTheSame(t *testing.T) {
	p, looks := find(t, pattern.OneTwo, 1), map[string]bool{}
	for turn := range drill.Turns {
		wantSound(t, p.Turned(turn))
		if p.Turned(turn).Wins != nil {
			t.Errorf("turn %d knows chances to win that the position does not", turn)
		}
		looks[p.Turned(turn).View.String()] = true
	}
	if len(looks) != drill.Turns {
		t.Errorf("%d different looks", len(looks))
	}
}

func TestCancelStopsFinding(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, name := range []pattern.Name{pattern.Single, pattern.Chain} {
		if _, err := drill.Find(ctx, name, fixture.Rand(1)); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: error %v", name, err)
		}
	}
}

func TestNoClickCanLoseOrMisplaceAFlag(t *testing.T) {
	rng, seen := fixture.Rand(1), map[drill.Verdict]bool{}
	for _, name := range slices.Repeat([]pattern.Name{pattern.Single, pattern.Reduction, pattern.Count, pattern.Guess}, 4) {
		a := find(t, name, rng.Uint64()).Try()
		for range 1500 {
			before := a.Round.Game.Changes()
			at := image.Pt(rng.IntN(drill.Side+2)-1, rng.IntN(drill.Side+2)-1)
			_, verdict := a.Handle(input.Event{Kind: input.Kind(rng.IntN(int(input.DirectOpen) + 1)), Pos: a.Round.Recording.Centre(at)})
			if seen[verdict] = true; (a.Round.Game.Changes() > before) != (verdict == drill.Proved) {
				t.Fatalf("verdict %d at %v disagrees with the board:\n%v", verdict, at, a.Round.Game.View())
			}
		}
		for at := range drill.Cells() {
			if look := a.Round.Game.Cell(at); look == minefield.HitMine || look == minefield.Flagged && !a.Layout.Mine(at) {
				t.Errorf("%v in\n%v", at, a.Round.Game.View())
			}
		}
	}
	for _, verdict := range []drill.Verdict{drill.Proved, drill.OnMine, drill.OnSafe, drill.Unproved, drill.GoodGuess, drill.PoorGuess, drill.Unflagging} {
		if !seen[verdict] {
			t.Errorf("no click got verdict %d", verdict)
		}
	}
}

func neverMissed(drill.Name) float64 { return 0 }

func round(name drill.Name, source drill.Source) *drill.Session {
	s := drill.NewSession(source)
	s.Add(name, name.Length())
	return s
}

func TestAMissComesBackTurnedAndScoresOnce(t *testing.T) {
	s, missed := round("hole", drill.Source{Missed: neverMissed, Rand: fixture.Rand(1)}), find(t, pattern.Hole, 1)
	s.Miss(missed)
	s.Right(time.Second)
	s.Right(3 * time.Second)
	q := s.Questions[s.Answered]
	again, _ := q.Position(t.Context())
	if !q.Again || again.View.String() == missed.View.String() || again.Layout.Measures() != missed.Layout.Measures() {
		t.Errorf("after two more came\n%v\nfor\n%v", again.View, missed.View)
	}
	s.Miss(again)
	if total := s.Total(); len(s.Questions) != drill.Mix.Length()+1 || total.Missed != 1 || total.Median() != 2*time.Second {
		t.Errorf("%d questions, and %+v", len(s.Questions), total)
	}
}

func TestAMixFavoursWhatWasMissedAndTakesAFewOwnPositions(t *testing.T) {
	own := find(t, pattern.OneOne, 1)
	own.Own = true
	missed := func(name drill.Name) float64 { return map[drill.Name]float64{"hole": 1}[name] }
	asked, rng := map[drill.Name]int{}, fixture.Rand(1)
	for range 200 {
		for _, q := range round(drill.Mix, drill.Source{Missed: missed, Rand: rng}).Questions {
			asked[q.Name]++
		}
	}
	if len(asked) != len(drill.Mixed()) || asked["hole"] < 4*asked["chain"] || asked["hole"] > 6*asked["chain"] {
		t.Errorf("asked %v", asked)
	}
	owned := 0
	for _, q := range round("1-1", drill.Source{Missed: neverMissed, Own: slices.Repeat([]drill.Position{own}, 20), Rand: rng}).Questions {
		if p, _ := q.Position(t.Context()); p.Own {
			owned++
		}
	}
	if owned != 4 {
		t.Errorf("%d own positions, want 4", owned)
	}
}

func TestHarvestFillsASmallBoardOut(t *testing.T) {
	layout := fixture.Layout("*.*.*.*.", "........", "*..*.*.*", "........", "........", "........", "........", "........")
	found, err := drill.Harvest(t.Context(), fixture.Recording(layout, fixture.Open(0, 7), fixture.Open(5, 2)), drill.Mix.Parts())
	if err != nil || len(found) != 1 {
		t.Fatalf("harvested %v, %v", found, err)
	}
	wantSound(t, found[0])
}

func TestHarvestCutsOutTheSlowPatternAndTheFatalOne(t *testing.T) {
	// The first click opens a wall of 1 1 1 1 1 1 1 2 1 1 1 1, in which a 1-2-1 begins at column 6.
	layout := fixture.Layout(
		"*.*.*.*.*.*.", "............", ".*.*.*.*.*.*", "*..*..*.*..*",
		"............", "............", "............", "............", "............", "............")
	idle := func(moves ...minefield.Move) []minefield.Move { // five seconds of clicks that change nothing
		return append(slices.Repeat([]minefield.Move{fixture.Open(0, 9)}, 5), moves...)
	}
	start, quick := []minefield.Move{fixture.Open(0, 9)}, []minefield.Move{fixture.Open(2, 3), fixture.Open(9, 3)}
	for want, moves := range map[string][]minefield.Move{
		"":      slices.Concat(start, quick),
		"1-2-1": slices.Concat(start, []minefield.Move{fixture.Open(8, 3)}),
		"1-1":   slices.Concat(start, idle(fixture.Open(2, 3), fixture.Flag(8, 3), fixture.Flag(6, 3))),
	} {
		found, err := drill.Harvest(t.Context(), fixture.Recording(layout, moves...), drill.Mix.Parts())
		got := ""
		for _, p := range found {
			if got += string(p.Pattern); !p.Own {
				t.Error("the position is not marked as the player's own")
			}
			wantSound(t, p)
		}
		if got != want || err != nil {
			t.Errorf("harvested %q, %v; want %q", got, err, want)
		}
	}
}
