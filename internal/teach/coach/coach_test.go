package coach

import (
	"image"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/teach/drill"
	"minesweeper/minefield"
)

func intermediate() minefield.Level { return minefield.Level{Size: image.Pt(16, 16), Mines: 45} }

func TestThePlantedHabitComesFirst(t *testing.T) {
	for want, p := range map[Cause]player{
		Travel:                   {msPerCell: 100},
		Wasted:                   {msPerCell: 10, taps: true},
		Surplus:                  {msPerCell: 10, flagsAll: true},
		Returned:                 {msPerCell: 80, strays: true},
		Cause(pattern.OneOne):    {msPerCell: 10, slowAt: pattern.OneOne},
		Cause(pattern.Reduction): {msPerCell: 10, slowAt: pattern.Reduction},
		Cause(pattern.Guess):     {msPerCell: 10, slowAt: pattern.Guess},
	} {
		t.Run(string(want), func(t *testing.T) {
			t.Parallel()
			wins := p.wins(t, 0, FewGames)
			costs := Games(wins).Costs()
			if first := costs[0]; first.Cause != want || len(first.Examples) != maxExamples {
				t.Fatalf("the first cost is %+v", first)
			}
			var total time.Duration
			for _, cost := range costs {
				total += cost.PerGame
				planted := 2 * time.Second * time.Duration(cost.Moves) / FewGames
				if cost.Cause != want {
					planted = 0
				}
				if _, isPattern := cost.Cause.Pattern(); isPattern && (cost.PerGame-planted).Abs() > duration(2*noise) {
					t.Errorf("%s costs %v, but %v was planted", cost.Cause, cost.PerGame, planted)
				}
			}
			if length := wins.Account().Time; total > length {
				t.Errorf("the costs come to %v of a game of %v", total, length)
			}
		})
	}
}

func costOf(games Games, cause Cause) Cost {
	costs := games.Costs()
	if i := slices.IndexFunc(costs, func(c Cost) bool { return c.Cause == cause }); i >= 0 {
		return costs[i]
	}
	return Cost{}
}

func TestOneFlagIsOneClickMoreOnTheSameYardstick(t *testing.T) {
	rec := player{}.play(t, intermediate(), fixture.Rand(1))
	plain := Read([]Game{gameOf(t, rec, 0)})
	var mine image.Point
	for !rec.Layout().Mine(mine) {
		mine.X++
	}
	rec.Events = slices.Insert(rec.Events, 2, input.Event{Kind: input.DirectFlag, Pos: rec.Centre(mine)})
	without, with := costOf(plain, Surplus).Moves, costOf(Read([]Game{gameOf(t, rec, 0)}), Surplus).Moves
	if without != 0 || with != 1 {
		t.Errorf("%d surplus clicks with no flag, and %d with one", without, with)
	}
}

func TestAPlayerWithNoHabitIsToldOfNone(t *testing.T) {
	games := Games(player{}.wins(t, 0, FewGames))
	if first := games.Costs()[0]; first.PerGame > duration(2*noise) || games.Rough() || !games[1:].Rough() {
		t.Errorf("the first cost is %+v", first)
	}
}

func TestTheAdviceOnAvoidableClicksFollowsWhatTheyWere(t *testing.T) {
	for want, move := range map[Cause]minefield.Move{spareFlag: fixture.Flag(2, 0), spareOpen: fixture.Open(3, 0)} {
		rec := fixture.Recording(fixture.Layout("..*.."), fixture.Open(0, 0), move, fixture.Open(4, 0))
		if cost := costOf(Read([]Game{gameOf(t, rec, 0)}), Surplus); cost.Remedy.ID != want.Remedy().ID || cost.Examples[0].Time != time.Second {
			t.Errorf("%v costs %+v", move, cost)
		}
	}
}

func TestALostGameCountsForTheShareThatItCleared(t *testing.T) {
	p := player{taps: true}
	games := p.games(t, intermediate(), 0, 10)
	whole := costOf(Read(games), Wasted).PerGame
	for day := range 10 {
		rec := p.play(t, intermediate(), fixture.Rand(uint64(day)))
		rec.Events = rec.Events[:len(rec.Events)/2]
		games = append(games, gameOf(t, rec, day))
	}
	if mixed := costOf(Read(games), Wasted).PerGame; (mixed - whole).Abs() > whole/10 {
		t.Errorf("half games took the cost from %v to %v", whole, mixed)
	}
}

func TestComingBackIsOnlyToAMoveThatCouldBeMade(t *testing.T) {
	returns := 0
	for seed := range uint64(10) {
		rec := player{strays: true}.play(t, intermediate(), fixture.Rand(seed))
		game, trail, moves := play.NewPlayer(rec), newTrail(rec.Level.Size), mustReview(t, rec).Moves
		var after []*solve.Odds
		for i, move := range moves {
			game.SeekBefore(move.Event)
			targets := game.Game.Targets(move.Move)
			if i > 0 && move.Proof.Name == pattern.Single && trail.wasLeft(move) {
				left := i - 1
				for !moves[left].Cell.In(grid.One(move.Cell).Inset(-2)) {
					left--
				}
				if returns++; !after[left].IsSafe(move.Cell) {
					t.Errorf("game %d: %v could not be proved when it was left", seed, move.Cell)
				}
			}
			game.Step()
			trail.follow(i, move, targets, game.Game)
			odds, _ := solve.Solve(t.Context(), game.Game.View(), solve.WindowBudget)
			after = append(after, odds)
		}
	}
	if returns < 50 {
		t.Errorf("only %d moves came back", returns)
	}
}

func TestExamplesAreRecentTypicalAndTrue(t *testing.T) {
	p := player{msPerCell: 100}
	wins := p.wins(t, 0, 30)
	pace := wins.Account().Entries[Far]
	for _, e := range wins.Examples(Far) {
		day := e.Game.Started.YearDay() - 1
		moves := mustReview(t, p.play(t, intermediate(), fixture.Rand(uint64(day)))).Moves
		i := slices.IndexFunc(moves, func(m pattern.Move) bool { return m.Time == e.Time })
		if day < 15 || moves[i].Pause != e.Pause || grid.Distance(moves[i].Cell, moves[i-1].Cell) <= 3.2 ||
			math.Abs(e.Pause.Seconds()*pace.Moves/pace.Time.Seconds()-1) > 0.3 {
			t.Errorf("the example of day %d is %+v", day, moves[i])
		}
	}
}

func TestTheTrendsWordAgreesWithItsEnds(t *testing.T) {
	for want, all := range map[int][][2]float64{0: {{2420, 2360}, {20, 60}}, 1: {{200, 400}}, -1: {{16300, 12800}}} {
		for _, ends := range all {
			var samples []sample
			for i := range 240 {
				level := ends[0] + (ends[1]-ends[0])*math.Sqrt(float64(i)/239)
				samples = append(samples, sample{level * (0.9 + 0.05*float64(i%5)), 1})
			}
			if got := trendOf(samples).Direction(); got != want {
				t.Errorf("%v: direction %d, want %d", ends, got, want)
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
		losses := Read([]Game{gameOf(t, rec, 0)}).Losses()
		if len(losses) != 1 || losses[0].Pattern != want || losses[0].Examples[0].Time != script.at {
			t.Errorf("losses = %+v, want one to %s at %v", losses, want, script.at)
		}
	}
}

func TestLuckLeavesOutTheGuessesThatARestartWouldHide(t *testing.T) {
	rec := fixture.Recording(fixture.Layout(".*"+strings.Repeat(".*", 14)), fixture.Open(0, 0), fixture.Open(4, 0), fixture.Open(8, 0), fixture.Open(13, 0))
	rec.Events[6].At, rec.Events[7].At = RestartTime, RestartTime
	game := gameOf(t, rec, 0)
	risk := mustReview(t, rec).Fatal.Risk
	if survived, predicted := Read([]Game{game}).Luck(); survived != 0 || math.Abs(predicted-(1-risk)) > 0.001 {
		t.Errorf("survived %d of %v, where the one late guess had a risk of %v", survived, predicted, risk)
	}
	game.Imported = true
	if _, predicted := Read([]Game{game}).Luck(); predicted != 0 {
		t.Error("an imported game counts")
	}
}

func TestEveryCauseAndKindHasItsWordsAndADrill(t *testing.T) {
	var messages []locale.Message
	for _, name := range pattern.Names() {
		if !slices.Contains(causes(), Cause(name)) {
			t.Errorf("%s is no cause", name)
		}
	}
	for _, cause := range causes() {
		if cause != Surplus {
			messages = append(messages, cause.Remedy())
		}
		if cause == spareOpen || cause == spareFlag {
			continue
		}
		if messages = append(messages, cause.Title(), cause.Drill().Ask()); !slices.Contains(drill.Names(), cause.Drill()) {
			t.Errorf("%s has no drill", cause)
		}
	}
	for kind := range Kind(kinds) {
		messages = append(messages, kind.Title(), kind.Meaning(), Step{Kind: kind, ByPace: 1}.Remedy(), Step{Kind: kind, ByCount: 1}.Remedy())
	}
	for _, m := range messages {
		if m.Error() == m.ID {
			t.Errorf("%s has no text", m.ID)
		}
	}
}

// What a history holds of a lost game in each version, which must stay readable.
const (
	sampleOfVersion1 = "1AwIBAQAABKAGAAYDAdwLAgYD/BHcCwIOAKAfpA0A"
	sampleOfVersion2 = "2AwIBAQEB3AsABLj4AegHmwMB3AsAmwP8EdwLgAegH6QN"
)

func TestStoredSumsOfEachVersion(t *testing.T) {
	pair, fatal := class{"1-2", Pattern, 3}, &moment{class{cause: "50-50"}, 4000, 1700}
	for text, want := range map[string]sums{
		sampleOfVersion1: {surplus: 3, fatal: fatal, moves: []moveSum{
			{class{cause: Travel}, 4, 800, 0}, {class: idleClass()}, {class{cause: "1-2", band: 3}, 1, 500, 0}, {idleClass(), 2, 1000, 0},
		}},
		sampleOfVersion2: {
			exact: true, surplus: 3, spareFlags: 1, survived: 1, predicted: 1500, fatal: fatal, typical: []moment{{pair, 2300, 1500}},
			moves: []moveSum{{class{cause: Travel}, 4, 31800, 1000}, {pair, 1, 1500, 0}},
		},
	} {
		if got, ok := decode(text); !ok || !reflect.DeepEqual(got, want) {
			t.Errorf("read as %+v; the sums would now be written as %s", got, want.encode())
		}
	}
	if games := Read([]Game{{Sums: "3" + sampleOfVersion2[1:]}, {Sums: ""}, {Sums: sampleOfVersion1[:20]}}); len(games) != 0 {
		t.Errorf("%d newer or damaged sums were counted", len(games))
	}
	if IsCurrent(sampleOfVersion1) || !IsCurrent(sampleOfVersion2) || !IsCurrent("3") {
		t.Error("only the sums of version 1 are to be made again")
	}
}

func FuzzSums(f *testing.F) {
	f.Add(sampleOfVersion1)
	f.Add(sampleOfVersion2)
	f.Fuzz(func(t *testing.T, text string) {
		s, ok := decode(text)
		if again, same := decode(s.encode()); ok && (!same || again.encode() != s.encode()) {
			t.Errorf("%q does not survive being written", text)
		}
		games := Read([]Game{{Sums: text, Won: true, BV3: 1}})
		games.Costs()
		if games.Plan(games.WinsAt(minefield.Level{}).AgainstEarlier()); (len(games) == 1) != ok {
			t.Errorf("%q counts as %d games", text, len(games))
		}
	})
}
