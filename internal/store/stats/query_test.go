package stats

import (
	"encoding/json"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/sys/number"
)

func day(n int) time.Time { return time.Date(2026, 3, n, 12, 0, 0, 0, time.UTC) }

func on(n int) func(*Record) { return func(r *Record) { r.Started = day(n) } }

func detailed(d Details) func(*Record) {
	d.Board = "b"
	return func(r *Record) { r.Details = d }
}

func ids(games Games) (all string) {
	for _, r := range games {
		all += r.ID
	}
	return all
}

func library() History {
	return history(
		game(Won, 30, on(3), detailed(Details{NoFlag: true, Path: 9})),
		game(Abandoned, 0, on(4), detailed(Details{Known: true})),
		game(Won, 10, on(1), imported, func(r *Record) { r.Player, r.Level = "Ana", edition.Expert }),
		game(Lost, 2, on(4), noGuess, practice),
		game(Won, 20, on(2), detailed(Details{Path: 5})),
	)
}

func TestEachFilterChoosesItsGames(t *testing.T) {
	for want, f := range map[string]Filter{
		"01234": {}, "2": {Level: edition.Expert, Player: new("Ana"), Imported: Yes}, "0124": {Rules: new(edition.DefaultRuleSet())},
		"024": {Outcome: Won}, "04": {From: day(2), To: day(4)}, "0134": {Player: new("")}, "0": {NoFlag: Yes},
		"14": {NoFlag: No}, "0234": {Known: No}, "3": {Practice: Yes}, "014": {Board: "b"},
	} {
		if got := ids(library().Select(f)); got != want {
			t.Errorf("%+v gives %s, want %s", f, got, want)
		}
	}
}

func TestSortingPutsTheBestWinsOnTop(t *testing.T) {
	for _, c := range []struct {
		by             measure.Name
		want, reversed string
	}{
		{measure.Time, "24013", "04231"}, {measure.Speed, "24031", "04231"}, {"path", "40123", "04123"}, {ByDate, "31042", "24013"},
		{ByLevel, "43102", "20134"}, {ByPlayer, "43102", "20134"}, {ByRules, "42103", "30124"}, {ByResult, "42031", "13024"},
	} {
		for reversed, want := range map[bool]string{false: c.want, true: c.reversed} {
			games := library().Select(Filter{})
			if games.Sort(c.by, reversed); ids(games) != want {
				t.Errorf("by %s, reversed %v: %s, want %s", c.by, reversed, ids(games), want)
			}
		}
	}
}

func TestEveryMeasureIsANumberOrMissing(t *testing.T) {
	for _, r := range append(library().Records, game(Won, 0, func(r *Record) { r.Solved = 0 })) {
		for _, m := range Numbers() {
			if value, ok := m.ForScripts()(&r); ok && (math.IsNaN(value) || math.IsInf(value, 0)) {
				t.Errorf("%s of game %s = %v", m.Name, r.ID, value)
			}
		}
	}
}

func TestASeriesFollowsTheDatesWithItsMedianAndRecords(t *testing.T) {
	var records []Record
	for i := range 60 {
		records = append(records, game(Won, int64(100-i+50*(i%2)), on(100-i)), game(Lost, 1, on(i)))
	}
	points := history(records...).Select(Filter{}).Series(measure.Time)
	var values []float64
	for i, p := range points {
		best := i == 0 || p.Value < slices.Min(values)
		values = append(values, p.Value)
		want := number.Median(slices.Clone(values[max(i+1-MedianOver, 0):]))
		if p.Median != want || p.Best != best || i > 0 && p.Game.Started.Before(points[i-1].Game.Started) {
			t.Errorf("point %d = %+v, want the median %v and best %v", i, p, want, best)
		}
	}
	if len(points) != 60 {
		t.Errorf("%d points, want 60", len(points))
	}
}

func TestBestTimesBy3BVAndTheSpread(t *testing.T) {
	bv3 := func(n int) func(*Record) { return func(r *Record) { r.BV3 = n } }
	if got := ids(history(game(Won, 9, bv3(7)), game(Won, 8, bv3(7)), game(Lost, 1, bv3(7)), game(Won, 9, bv3(3))).Select(Filter{}).Best(Category{EachBV3: true})); got != "31" {
		t.Errorf("best by 3BV = %s, want 31", got)
	}
	records := []Record{game(Won, 5000), game(Lost, 1)}
	for i := range int64(100) {
		records = append(records, game(Won, 40+i%40))
	}
	if s := history(records...).Select(Filter{}).Spread(measure.Time, 4); s.From != 40 || s.Width != 10 || !slices.Equal(s.Counts, []int{30, 30, 20, 21}) {
		t.Errorf("spread = %+v", s)
	}
}

func TestARecordWithoutDetailsListsThemAsNull(t *testing.T) {
	text, _ := json.Marshal(Listing{Record: new(game(Won, 10, reviewed(Review{Coach: "secret"})))})
	for _, want := range []string{`"ce":null`, `"zini":null`, `"throughput":null`, `"rqp":1.666667`, `"imported":false`} {
		if !strings.Contains(string(text), want) || strings.Contains(string(text), "secret") {
			t.Errorf("%s lacks %s, or has the coach's sums", text, want)
		}
	}
}

func TestTheDigestKnowsTodayAndWhatGamesLack(t *testing.T) {
	d := NewDigest()
	for _, r := range history(game(Won, 5, on(1)), game(Won, 9, on(2), practice), game(Won, 7, on(2), detailed(Details{})), game(Lost, 1, on(2))).Records {
		r.Replay = ReplayLink(r.ID)
		line, _ := GameLine(r)
		_ = feed(d.Take, line)
		if r.ID >= "2" {
			line, _ = ReviewLine("2", Review{Coach: "2"})
			_ = feed(d.Take, line)
		}
	}
	s := d.Standing(beginner(), day(2), []Record{game(Won, 6, on(2))})
	if s.Today.Games != 3 || s.Today.Wins != 2 || s.Today.BestTime != 6*time.Second || s.Ever.BestTime != 5*time.Second {
		t.Errorf("standing = %+v", s)
	}
	if s := d.Standing(beginner(), day(3), nil); s.Today.Games != 0 || s.Ever.Games != 3 {
		t.Errorf("a day later, standing = %+v", s)
	}
	first, rest := d.Lacking(LacksDetails, math.MaxInt, 2)
	second, end := d.Lacking(LacksDetails, rest, 2)
	reviews, _ := d.Lacking(LacksReview, math.MaxInt, 9)
	if got := strings.Join(slices.Concat(first, second, []string{" "}, reviews), ""); got != "310 30" || end != 0 {
		t.Errorf("lacking = %q, with %d left", got, end)
	}
}

func TestOnlyTheFirstAttemptCountsAndNoClockBreaksAStreak(t *testing.T) {
	daily := func(n int) func(*Record) { return func(r *Record) { r.Daily = day(n).Format(time.DateOnly) } }
	d := NewDigest().Dailies([]Record{
		game(Won, 1, daily(1)), game(Won, 1, daily(2)), game(Won, 1, daily(3)), game(Lost, 1, daily(4)), game(Won, 1, daily(4)),
		game(Won, 1, daily(6)), game(Won, 1, daily(5)), game(Lost, 1, daily(5)),
		game(Won, 1, daily(7), detailed(Details{Known: true})), game(Won, 1, daily(7), imported), game(Won, 1, daily(20)),
	})
	for today, want := range map[int]int{3: 3, 4: 0, 6: 2, 7: 2, 8: 0, 20: 1} {
		if now, longest := d.Streaks(day(today)); now != want || longest != 3 {
			t.Errorf("on day %d the streaks are %d and %d, want %d and 3", today, now, longest, want)
		}
	}
}

func TestOnlyAFairWinIsARecord(t *testing.T) {
	var games Games
	for i, r := range []Record{
		{TimeMS: 9000, Details: Details{Helped: true}}, {TimeMS: 20000, Ranked: true}, {TimeMS: 8000},
		{TimeMS: 7000, Imported: true, Details: Details{Known: true}}, {TimeMS: 6000, Imported: true, Details: Details{Helped: true}},
		{TimeMS: 5000, Imported: true, Details: Details{Unranked: true}}, {TimeMS: 15000, Imported: true},
	} {
		r.Outcome, r.Started = Won, day(i+1)
		games = append(games, &r)
	}
	var steps []float64
	for _, p := range games.Series(measure.Time) {
		if p.Best {
			steps = append(steps, p.Value)
		}
	}
	if best := games.Best(Category{EachBV3: true}); !slices.Equal(steps, []float64{20, 15}) || best[0].TimeMS != 15000 || games.Summary().BestTime != 15*time.Second {
		t.Errorf("the record goes %v; the best are %v and %v", steps, best[0].TimeMS, games.Summary().BestTime)
	}
}
