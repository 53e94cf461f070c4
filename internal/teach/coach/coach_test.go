package coach

import (
	"image"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/solve/pattern"
	"minesweeper/minefield"
)

func intermediate() minefield.Level { return minefield.Level{Size: image.Pt(16, 16), Mines: 45} }

func TestThePlantedWeaknessComesFirst(t *testing.T) {
	for want, p := range map[Cause]player{
		Travel:                   {msPerCell: 100},
		Wasted:                   {msPerCell: 10, taps: true},
		Surplus:                  {msPerCell: 10, flagsAll: true},
		Returned:                 {msPerCell: 40, strays: true},
		Cause(pattern.OneOne):    {msPerCell: 10, slowAt: pattern.OneOne},
		Cause(pattern.Reduction): {msPerCell: 10, slowAt: pattern.Reduction},
		Cause(pattern.Guess):     {msPerCell: 10, slowAt: pattern.Guess},
	} {
		t.Run(string(want), func(t *testing.T) {
			games, length := p.games(t, intermediate(), FewGames)
			advice := Advise(games)
			if first := advice.Costs[0]; first.Cause != want || len(first.Examples) != maxExamples || advice.Rough() {
				t.Fatalf("costs = %+v", advice.Costs)
			}
			var total time.Duration
			for _, cost := range advice.Costs {
				total += cost.PerGame
				planted := 2 * time.Second * time.Duration(cost.Moves) / FewGames
				if cost.Cause != want {
					planted = 0
				}
				if _, isPattern := cost.Cause.Pattern(); isPattern && (cost.PerGame-planted).Abs() > 2*noise {
					t.Errorf("%s costs %v, but %v was planted", cost.Cause, cost.PerGame, planted)
				}
			}
			if total > length {
				t.Errorf("the costs come to %v of a game of %v", total, length)
			}
		})
	}
}

func TestAPlayerWithNoWeaknessIsToldOfNone(t *testing.T) {
	games, _ := player{}.games(t, intermediate(), FewGames)
	if first := Advise(games).Costs[0]; first.PerGame > 2*noise {
		t.Errorf("the first cost is %+v", first)
	}
	if !Advise(games[1:]).Rough() {
		t.Error("19 games passed for enough")
	}
}

func TestNoSecondIsCountedTwice(t *testing.T) {
	// Both play the same moves, so all that one loses to the other has to show, and just once.
	sum := func(p player) (costs, length time.Duration) {
		games, length := p.games(t, intermediate(), FewGames)
		for _, cost := range Advise(games).Costs {
			costs += cost.PerGame
		}
		return costs, length
	}
	quickCosts, quick := sum(player{})
	slowCosts, slow := sum(player{taps: true, slowAt: pattern.Reduction})
	if found, lost := slowCosts-quickCosts, slow-quick; (found - lost).Abs() > lost/20 {
		t.Errorf("%v was found of %v lost", found, lost)
	}
}

func TestTheTrendFollowsTheDates(t *testing.T) {
	before, _ := player{taps: true}.games(t, intermediate(), 10)
	after, _ := player{}.games(t, intermediate(), 10)
	for i := range after {
		after[i].Started = after[i].Started.AddDate(1, 0, 0)
	}
	if first := Advise(slices.Concat(after, before)).Costs[0]; first.Cause != Wasted || first.Direction() != -1 || first.Examples[0].Game < 10 {
		t.Errorf("the first cost is %+v", first)
	}
}

func TestScatterIsNoTrend(t *testing.T) {
	for want, trends := range map[int][][]int{
		0:  {nil, {300}, {100, 500, 100, 100, 900, 200}, {1000, 1000, 1050, 1050}},
		1:  {{200, 250, 230, 400, 380, 420}},
		-1: {{900, 300}, {600, 500, 400, 300, 200, 100}},
	} {
		for _, trend := range trends {
			var cost Cost
			for _, ms := range trend {
				cost.Trend = append(cost.Trend, Period{PerGame: time.Duration(ms) * time.Millisecond})
			}
			if got := cost.Direction(); got != want {
				t.Errorf("%d: direction %d, want %d", trend, got, want)
			}
		}
	}
}

func TestLossesAreSortedByTheirPattern(t *testing.T) {
	open, flag, chord := fixture.Open, fixture.Flag, fixture.Chord
	wall := []string{"......", "......", "*..*.*"}
	for want, script := range map[pattern.Name]struct {
		rows  []string
		moves []minefield.Move
		at    time.Duration
	}{
		pattern.Single:     {[]string{".*.*."}, []minefield.Move{open(0, 0), open(1, 0)}, time.Second},
		pattern.FiftyFifty: {[]string{"*.."}, []minefield.Move{open(1, 0), open(0, 0)}, time.Second},
		pattern.Guess:      {[]string{"*....*"}, []minefield.Move{open(1, 0), open(0, 0)}, time.Second},
		pattern.OneOne:     {wall, []minefield.Move{open(0, 0), flag(2, 2), chord(1, 1)}, time.Second},
	} {
		rec := fixture.Recording(fixture.Layout(script.rows...), script.moves...)
		losses := Advise([]Game{{Sums: Sums(rec, mustReview(t, rec))}}).Losses
		if len(losses) != 1 || losses[0].Pattern != want || losses[0].Examples[0].Time != script.at {
			t.Errorf("losses = %+v, want one to %s at %v", losses, want, script.at)
		}
	}
}

func TestEveryPatternIsACauseWithAdvice(t *testing.T) {
	for _, name := range pattern.Names() {
		if !slices.Contains(causes(), Cause(name)) {
			t.Errorf("%s is no cause", name)
		}
	}
	for _, cause := range causes() {
		if title, advice := cause.Title(), cause.Advice(); title.Error() == title.ID || advice.Error() == advice.ID {
			t.Errorf("%s lacks its words", cause)
		}
	}
}

// sampleOfVersion1 is what a history holds of a lost game, which must stay readable.
const sampleOfVersion1 = "1AwIBAQAABKAGAAYDAdwLAgYD/BHcCwIOAKAfpA0A"

func TestStoredSumsOfVersion1(t *testing.T) {
	want := sums{
		surplus: 3, moves: []moveSum{{Travel, 0, 4, 800, 0}, {"1-2", 3, 1, 1500, 2}},
		worst: []moment{{"1-2", 3, 2300, 1500, 2}}, fatal: &moment{cause: "50-50", at: 4000, ms: 1700},
	}
	got, ok := decode(sampleOfVersion1)
	if !ok || got.surplus != want.surplus || !slices.Equal(got.moves, want.moves) || !slices.Equal(got.worst, want.worst) || *got.fatal != *want.fatal {
		t.Errorf("read as %+v; the sums would now be written as %s", got, want.encode())
	}
	if games := Advise([]Game{{Sums: "2" + sampleOfVersion1[1:]}, {Sums: ""}, {Sums: sampleOfVersion1[:20]}}).Games; games != 0 {
		t.Errorf("%d newer or damaged sums were counted", games)
	}
}

func FuzzSums(f *testing.F) {
	f.Add(sampleOfVersion1)
	f.Fuzz(func(t *testing.T, text string) {
		s, ok := decode(text)
		if again, same := decode(s.encode()); ok && (!same || again.encode() != s.encode()) {
			t.Errorf("%q does not survive being written", text)
		}
		if advice := Advise([]Game{{Sums: text}}); (advice.Games == 1) != ok {
			t.Errorf("%q counts as %d games", text, advice.Games)
		}
	})
}
