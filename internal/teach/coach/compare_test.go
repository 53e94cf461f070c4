package coach

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/teach/drill"
	"minesweeper/minefield"
)

func TestEachClickTakesTheTimeBeforeIt(t *testing.T) {
	open, flag := fixture.Open, fixture.Flag
	rec := fixture.Recording(fixture.Layout(".*.*.*.*.*."), open(0, 0), flag(1, 0), open(0, 0), open(2, 0), open(4, 0), open(6, 0), flag(3, 0), open(8, 0), flag(5, 0), open(10, 0))
	rec.StatedTime = new(9*time.Second + 7*time.Millisecond)
	got := Read([]Game{gameOf(t, rec, 0)}).WinsAt(rec.Level).Account()
	want := []Entry{
		{Next, 1, time.Second}, {Near, 2, 2 * time.Second}, {Kind: Far}, {Kind: Pattern}, {Guess, 4, 4 * time.Second},
		{Last, 1, 1007 * time.Millisecond}, {Idle, 1, time.Second},
	}
	if !slices.Equal(got.Entries, want) || got.Time != *rec.StatedTime {
		t.Errorf("the account is %+v", got)
	}
}

func wantExact(t *testing.T, c Comparison) {
	t.Helper()
	left := c.Now.Time - c.Against.Time
	for _, step := range c.Steps {
		left -= step.Time()
	}
	for _, a := range []Account{c.Now, c.Against} {
		for _, e := range a.Entries {
			a.Time -= e.Time
		}
		if a.Time != 0 || left != 0 {
			t.Errorf("%v of an account and %v of the difference are left over in %+v", a.Time, left, c)
		}
	}
}

func TestThePlantedDifferenceIsTheStepThatIsNamed(t *testing.T) {
	plain := player{}.wins(t, 100, 25)
	for name, test := range map[string]struct {
		player  player
		kind    Kind
		byCount bool
		drill   drill.Name
	}{
		"slow beside":  {player{beside: 80}, Next, false, drill.Stretch},
		"slow afar":    {player{afar: 600}, Far, false, drill.NextMove},
		"slow pattern": {player{slowAt: pattern.Reduction}, Pattern, false, drill.Mix},
		"strays":       {player{strays: true}, Far, true, drill.NextMove},
		"taps":         {player{taps: true}, Idle, true, drill.Patch},
		"flags all":    {player{flagsAll: true}, Next, true, drill.Patch},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wins := test.player.wins(t, 0, 25)
			c := Compare(wins, plain, locale.Message{})
			wantExact(t, c)
			step, found := c.Weakest()
			if !found || step.Kind != test.kind || step.isByCount() != test.byCount || Games(wins).Plan(c).Drills[0] != test.drill {
				t.Errorf("the weakest step is %+v", step)
			}
		})
	}
}

func TestPlayersWhoDifferInNothingGetNoAdvice(t *testing.T) {
	wins := player{msPerCell: 40}.wins(t, 0, 120)
	for pair := range slices.Chunk(wins, 40) {
		c := Compare(pair[:20], pair[20:], locale.Message{})
		if step, found := c.Weakest(); found {
			t.Errorf("the weakest step is %+v", step)
		}
		wantExact(t, c)
	}
	// Nor do larger boards pass for a weakness.
	slices.SortFunc(wins, func(a, b *Game) int { return b.BV3 - a.BV3 })
	c := Compare(wins[:40], wins[80:], locale.Message{})
	if gap, boards := c.Now.Time-c.Against.Time, c.Steps[Boards]; (boards.ByCount-gap).Abs() > gap/5 || boards.ByPace != 0 {
		t.Errorf("the boards explain %v of %v", boards.ByCount, gap)
	}
}

func TestTooFewWinsGetNoAdvice(t *testing.T) {
	slow, plain := player{beside: 900}.wins(t, 0, FewWins-1), player{}.wins(t, 0, 20)
	c := Compare(slow, plain, locale.Message{})
	if _, found := c.Weakest(); found || c.Enough() || Games(slow).Plan(c).Why.ID != "plan.too_few" {
		t.Errorf("the comparison is %+v", c)
	}
	for wins := range 4 {
		wantExact(t, plain[:wins].AgainstEarlier())
		wantExact(t, plain[:wins].AgainstBest())
	}
}

func TestTrainingIsJudgedByTheGamesSince(t *testing.T) {
	aim, day := Aim{Kind: "far", Level: intermediate()}, time.Time{}.AddDate(0, 0, 20)
	before := player{afar: 1500}.games(t, intermediate(), 0, 20)
	for want, since := range map[string][]Game{
		"2 more wins will show": player{}.games(t, intermediate(), 20, 3),
		"It has fallen.":        player{}.games(t, intermediate(), 20, 20),
		"may still be chance":   player{afar: 1500}.games(t, intermediate(), 20, 20),
	} {
		if got := Read(slices.Concat(before, since)).Since(aim, day).Error(); !strings.Contains(got, want) {
			t.Errorf("%q lacks %q", got, want)
		}
	}
}

func TestABeginnerWhoMostlyLosesTrainsWhatTheyLoseTo(t *testing.T) {
	wall := fixture.Layout("......", "......", "*..*.*")
	lost := gameOf(t, fixture.Recording(wall, fixture.Open(0, 0), fixture.Flag(2, 2), fixture.Chord(1, 1)), 0)
	games := append(slices.Repeat([]Game{lost}, 12), player{}.games(t, minefield.Level{Size: image.Pt(9, 9), Mines: 10}, 1, 10)...)
	plan := Read(games).Plan()
	if !slices.Equal(plan.Patterns, []pattern.Name{pattern.OneOne}) || plan.Drills[0] != "1-1" {
		t.Fatalf("the plan is %+v", plan)
	}
	if got := Read(games).Since(plan.Aim, games[12].Started).Error(); !strings.Contains(got, "100% of games before, and 0% of the 10 since. It has fallen.") {
		t.Errorf("since then: %s", got)
	}
}
