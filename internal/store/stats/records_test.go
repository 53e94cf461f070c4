package stats

import (
	"cmp"
	"slices"
	"strconv"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/measure"
)

// someLines draws a history of many ties, with claims, corrections and resets among its games.
func someLines(t *rapid.T) (lines [][]byte) {
	add := func(line []byte, err error) {
		if err != nil {
			t.Fatal(err)
		}
		lines = append(lines, line)
	}
	name := rapid.SampledFrom([]string{"", "Ana", "Bo"})
	var games []Record
	for i := range rapid.IntRange(0, 60).Draw(t, "lines") {
		r := game(Won, rapid.Int64Range(0, 6).Draw(t, "seconds"), on(rapid.IntRange(1, 2).Draw(t, "day")))
		r.ID, r.BV3, r.Left = strconv.Itoa(i), rapid.IntRange(2, 4).Draw(t, "3BV"), rapid.IntRange(1, 6).Draw(t, "clicks")
		r.Solved, r.Board, r.NoFlag = r.BV3, "b", rapid.Bool().Draw(t, "no flag")
		if rapid.Bool().Draw(t, "imported") {
			r.Imported, r.Ranked, r.Player = true, false, name.Draw(t, "player")
		}
		spoilers := []func(*Record){unranked, practice, noGuess, func(r *Record) { r.Outcome = Lost }}
		switch kind := rapid.IntRange(0, 24).Draw(t, "kind"); {
		case kind < len(spoilers):
			spoilers[kind](&r)
		case kind == 4:
			add(ResetLine(beginner()))
		case kind < 9:
			add(ClaimLine([]string{name.Draw(t, "name")}, kind != 8))
		case kind < 12 && games != nil:
			if old := &games[rapid.IntRange(0, len(games)-1).Draw(t, "game")]; old.Imported {
				old.NoGuess, old.Helped = old.NoGuess != (kind < 11), old.Helped || kind == 11
				add(CorrectionLine(old))
			}
		}
		games = append(games, r)
		add(GameLine(r))
	}
	return lines
}

// ranking is the plain way to rank: by sorting all the wins that take part.
func ranking(wins Games, c Category, bv3 int) (ranked Games) {
	n := NumberNamed(c.By)
	valueOf := n.ForPeople()
	for _, r := range wins {
		if _, has := valueOf(r); has && (r.NoFlag || !c.NoFlag) && (r.BV3 == bv3 || !c.EachBV3) {
			ranked = append(ranked, r)
		}
	}
	slices.SortStableFunc(ranked, func(a, b *Record) int {
		x, _ := valueOf(a)
		y, _ := valueOf(b)
		return cmp.Or(cmp.Compare(x, y)*map[bool]int{true: 1, false: -1}[n.Lower], a.Started.Compare(b.Started))
	})
	return ranked
}

func TestPlacesAndRecordsAreThoseOfSortingOnesOwnWins(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		log, digest := NewLog(0), NewDigest()
		for _, line := range someLines(t) {
			if err := cmp.Or(feed(log.Take, line), feed(digest.Take, line)); err != nil {
				t.Fatal(err)
			}
		}
		h := log.History(nil)
		for i := range h.Records {
			r := &h.Records[i]
			own := slices.DeleteFunc(h.SinceReset(r.Key(), Filter{Mine: Yes}), func(r *Record) bool { return !r.FairWin() })
			var want Place
			for _, c := range Categories() {
				ranked := ranking(own, c, r.BV3)
				at := slices.Index(ranked, r)
				if c == ByTime() && at >= 0 {
					want.Number, want.Of = at+1, len(own)
				}
				if at == 0 && (len(ranked) > 1 || !c.EachBV3) {
					want.Records = append(want.Records, c)
				}
				if best := own.Best(c); !c.EachBV3 && !slices.Equal(best, ranked[:min(len(ranked), Places)]) {
					t.Fatalf("the best by %+v are %s, want %s", c, ids(best), ids(ranked))
				}
			}
			if d := gocmp.Diff(want, digest.PlaceOf(r, nil)); d != "" {
				t.Fatalf("game %s: %s", r.ID, d)
			}
		}
		own, here := plainBeginner(), h.Select(plainBeginner()).Summary()
		own.Imported, own.Mine = Either, Yes
		all := h.Select(own).Overview(own)
		if ever := digest.Standing(beginner(), day(1), nil).Ever; ever.Games != here.Games || ever.Wins != here.Wins ||
			ever.BestTime != all.BestTime || ever.BestSpeed != all.BestSpeed {
			t.Fatalf("the digest has %+v, the history %+v and %+v", ever, here, all)
		}
	})
}

func TestAWinThatIsNotWrittenYetHasItsPlace(t *testing.T) {
	d, further := NewDigest(), history(game(Won, 5), game(Won, 9), game(Won, 7), game(Won, 7)).Records
	for _, r := range further[:2] {
		line, _ := GameLine(r)
		_ = feed(d.Take, line)
	}
	if p := d.PlaceOf(&further[3], further[1:]); p.Number != 3 || p.Of != 4 {
		t.Errorf("place = %+v, want 3 of 4", p)
	}
}

func TestGamesWhoseLossesMayBeMissingGiveNoRateStreakOrLuck(t *testing.T) {
	lucky := reviewed(Review{Guesses: 2, Survived: 2, Predicted: 1})
	h := history(game(Won, 9), game(Lost, 9), game(Won, 9, imported, lucky), game(Won, 9, imported, lucky))
	if s := h.Select(Filter{}).Overview(Filter{}); s.Games != 4 || s.Wins != 3 || s.Rated != 2 || s.WinRate != 0.5 || s.LongestStreak != 1 || s.Guesses != 0 {
		t.Errorf("for people: %+v", s)
	}
	if s := h.Select(Filter{}).Summary(); s.WinRate != 0.75 || s.Streak != 2 || s.Guesses != 4 {
		t.Errorf("for scripts: %+v", s)
	}
	quick, _ := ParseCondition("time_ms<10000")
	for _, f := range []Filter{{Outcome: Won}, {Where: []Condition{quick}}, {Restart: No}} {
		if s := h.Select(f).Overview(f); s.Games == 0 || s.Rated != 0 {
			t.Errorf("%+v gives %+v", f, s)
		}
	}
}

func TestAGameOfOneClickHasNoRatesForPeople(t *testing.T) {
	r := game(Won, 0, func(r *Record) { r.TimeMS, r.BV3, r.Solved, r.Left = 25, 1, 1, 1 })
	for _, name := range []measure.Name{measure.Speed, measure.STNB} {
		_, shown := NumberNamed(name).ForPeople()(&r)
		if value, listed := NumberNamed(name).ForScripts()(&r); shown || !listed || value < 40 {
			t.Errorf("%s: shown %v; for scripts %v, %v", name, shown, value, listed)
		}
	}
}

func TestASpreadOfWholeNumbersHasWholeBins(t *testing.T) {
	var records []Record
	for i := range 30 {
		records = append(records, game(Won, 9, func(r *Record) { r.BV3 = 10 + i%3 }))
	}
	s := history(records...).Select(Filter{}).Spread(measure.BV3, 50)
	if from, to := s.Bin(1); !slices.Equal(s.Counts, []int{10, 10, 10}) || from != 11 || to != 11 {
		t.Errorf("spread = %+v", s)
	}
}

func TestConditionsChooseByTheNumbersThatScriptsSee(t *testing.T) {
	h := history(
		game(Won, 60, func(r *Record) { r.BV3, r.Left = 60, 72 }),
		game(Lost, 30, func(r *Record) { r.BV3, r.Left = 70, 60 }, reviewed(Review{Guesses: 3})),
		game(Lost, 0, func(r *Record) { r.BV3, r.Solved = 50, 0 }),
	)
	for text, want := range map[string]string{
		"time_ms<60000": "12", "time_ms<=60000": "012", "Time_MS = 6e4": "0", "solved_share>0.8": "01", "solved_share>=1": "0",
		"ioe=0.833333": "0", "ioe>0.833333": "1", "bv3_per_s>=0": "01", "estimated_ms=35000": "1", "guesses<9": "1", "zini>=0": "", "mines>-1": "012",
	} {
		c, err := ParseCondition(text)
		if got := ids(h.Select(Filter{Where: []Condition{c}})); err != nil || got != want {
			t.Errorf("%s gives %s, %v; want %s", text, got, err, want)
		}
	}
}

func FuzzParseCondition(f *testing.F) {
	for _, seed := range []string{"time_ms<60000", "ioe>=1", "=<", "bv3=NaN", "bv3==1", "x"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := ParseCondition(text)
		if err != nil {
			return
		}
		spelled := c.Number.Key + string(c.Relation) + strconv.FormatFloat(c.Value, 'g', -1, 64)
		if again, err := ParseCondition(spelled); err != nil || again != c {
			t.Errorf("%q became %q, which gives %+v, %v", text, spelled, again, err)
		}
	})
}

func TestADayIsComparedWithTheWinsBeforeItWhateverTheDates(t *testing.T) {
	at := func(day, hour int) func(*Record) {
		return func(r *Record) { r.Started = time.Date(2026, 3, day, hour, 30, 0, 0, time.Local).UTC() }
	}
	records := []Record{
		game(Won, 12, at(2, 23)), game(Won, 15, at(2, 0)), game(Won, 1, at(2, 9), unranked), game(Lost, 9, at(2, 9), func(r *Record) { r.Left = 9 }),
		game(Lost, 1, at(2, 9), func(r *Record) { r.Solved = 0 }), game(Won, 3, at(2, 9), func(r *Record) { r.Level = edition.Expert }),
		game(Won, 8, at(3, 0)),
	}
	for _, seconds := range []int64{10, 20, 20, 30, 40} {
		records = append(records, game(Won, seconds, at(1, 23)))
	}
	from := time.Date(2026, 3, 2, 0, 0, 0, 0, time.Local)
	days := history(records...).Days(Filter{From: from, To: from.AddDate(0, 0, 1)})
	if len(days) != 2 || days[1].Level != edition.Expert || days[1].Comparison().Error() != "No other day has a win to compare with." {
		t.Fatalf("days = %+v", days)
	}
	d := days[0]
	if d.Games != 5 || d.Restarts != 1 || d.Wins != 3 || d.Best != 12*time.Second || d.Median != 13500*time.Millisecond {
		t.Errorf("the day is %+v", d)
	}
	if got := d.Comparison().Error(); got != "The day’s median is 6.5 s faster than that of the 5 wins before. Its best time is the 3rd of 8." {
		t.Error(got)
	}
}
