package stats

import (
	"strconv"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/minefield"
)

func beginner() Key { return Key{Level: edition.Beginner, RuleSet: edition.DefaultRuleSet()} }

func plainBeginner() Filter {
	f := Counted()
	f.Level, f.Rules = edition.Beginner, new(edition.DefaultRuleSet())
	return f
}

// game is a ranked beginner game with 60 3BV solved.
func game(outcome Outcome, seconds int64, changes ...func(*Record)) Record {
	r := Record{
		ID: "id", Level: edition.Beginner, RuleSet: edition.DefaultRuleSet(), Width: 9, Height: 9, Mines: 10,
		Outcome: outcome, Ranked: true, TimeMS: seconds * 1000, Solved: 60,
	}
	for _, change := range changes {
		change(&r)
	}
	return r
}

func unranked(r *Record)   { r.Ranked = false }
func practice(r *Record)   { r.Practice = true }
func imported(r *Record)   { r.Imported = true }
func noGuess(r *Record)    { r.NoGuess = true }
func withReplay(r *Record) { r.Replay = "/a.msr" }

func reviewed(review Review) func(*Record) { return func(r *Record) { r.Review = &review } }

func history(records ...Record) History {
	for i := range records {
		records[i].ID = strconv.Itoa(i)
	}
	return History{Records: records}
}

func TestNewRecordPlaysTheRecording(t *testing.T) {
	layout := fixture.Layout(".*...", ".....")
	for outcome, moves := range map[Outcome][]minefield.Move{
		Abandoned: {fixture.Open(4, 0), fixture.Flag(1, 0), fixture.Chord(2, 0)},
		Lost:      {fixture.Open(4, 0), fixture.Flag(0, 0), fixture.Open(1, 0)},
		Won:       {fixture.Open(4, 0), fixture.Flag(1, 0), fixture.Chord(2, 0), fixture.Chord(1, 1)},
	} {
		rec := fixture.Recording(layout, moves...)
		rec.Player, rec.Started = "Ana", time.Unix(100, 5).UTC()
		rec.Length += time.Second
		want := Record{
			Started: time.Unix(100, 0), RuleSet: edition.DefaultRuleSet(), Level: "5x2/1", Width: 5, Height: 2, Mines: 1,
			Outcome: outcome, Ranked: true, TimeMS: 3000, BV3: 4, Right: 1, Left: 1, Player: "Ana",
		}
		switch outcome {
		case Abandoned:
			want.Solved, want.Chord = 2, 1
		case Lost:
			want.Solved, want.Left, want.TimeMS = 1, 2, 2000
		case Won:
			want.Solved, want.Chord = 4, 2
		}
		if d := gocmp.Diff(want, NewRecord(rec, true), cmpopts.IgnoreTypes(Details{})); d != "" {
			t.Errorf("%s:\n%s", outcome, d)
		}
	}
}

func TestPracticeIsNeverRankedAndAnyDateCanBeStored(t *testing.T) {
	rec := fixture.Recording(fixture.Layout("*.."), fixture.Open(2, 0))
	rec.Practice, rec.Started = true, time.Date(12345, 1, 1, 0, 0, 0, 0, time.UTC)
	r := NewRecord(rec, true)
	r.ID = "a"
	if _, err := GameLine(r); err != nil || r.Ranked || !r.Practice {
		t.Errorf("record = %+v, %v", r, err)
	}
}

func TestSummary(t *testing.T) {
	h := history(
		game(Won, 30, reviewed(Review{Verdict: "won", Guesses: 2, Survived: 2, Predicted: 1.25})),
		game(Won, 10, withReplay),
		game(Lost, 1, practice, withReplay), // breaks no streak
		game(Lost, 1, noGuess),
		game(Won, 2, unranked),
		game(Lost, 5, withReplay, reviewed(Review{Verdict: "forced_guess", Guesses: 1, Predicted: 0.5})),
		game(Won, 20),
		game(Abandoned, 1),
		game(Lost, 5),
		game(Won, 60),
	)
	h.Resets = map[Key]int{beginner(): 5}
	want := Summary{
		Games: 8, Wins: 5, Losses: 2, Abandoned: 1, Rated: 8, WinRate: 0.625, Streak: 1, LongestStreak: 3,
		RankedWins: 4, BestTime: 10 * time.Second, MedianTime: 25 * time.Second, BestSpeed: 6, MedianSpeed: 2.5,
		Verdicts: map[string]int{"forced_guess": 1}, Causes: map[string]int{"forced_guess": 1},
		Guesses: 3, Survived: 2, Predicted: 1.75, Unreviewed: 1,
	}
	if d := gocmp.Diff(want, h.Select(plainBeginner()).Summary()); d != "" {
		t.Error(d)
	}
}

func TestAbandoningEndsAStreakAndAWinInNoTimeHasNoSpeed(t *testing.T) {
	s := history(game(Won, 0), game(Abandoned, 1), game(Won, 10)).Select(plainBeginner()).Summary()
	if s.LongestStreak != 1 || s.BestTime != 0 || s.MedianSpeed != 6 {
		t.Errorf("summary = %+v", s)
	}
	if d := gocmp.Diff(Summary{Verdicts: map[string]int{}, Causes: map[string]int{}}, History{}.Select(plainBeginner()).Summary()); d != "" {
		t.Error(d)
	}
}

func TestKeysComeInMenuOrderWithoutPractice(t *testing.T) {
	var records []Record
	var want []Key
	for _, change := range []func(*Record){
		func(*Record) {},
		func(r *Record) { r.Forgiving = true },
		noGuess,
		func(r *Record) { r.FirstClick = minefield.Opening },
		func(r *Record) { r.Level = edition.Intermediate },
		func(r *Record) { r.Level = edition.Expert },
		func(r *Record) { r.Level = "9x9/20" },
		func(r *Record) { r.Level = "10x10/20" },
		func(r *Record) { r.Edition = "buscaminas" },
	} {
		r := game(Lost, 1, change)
		records, want = append([]Record{r, r}, records...), append(want, r.Key())
	}
	records = append(records, game(Won, 1, practice, func(r *Record) { r.Edition = "pebbles" }))
	if d := gocmp.Diff(want, history(records...).Select(Counted()).Keys()); d != "" {
		t.Error(d)
	}
}
