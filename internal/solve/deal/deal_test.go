package deal

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/noguess"
	"minesweeper/minefield"
)

func level(width, height, mines int) minefield.Level {
	return minefield.Level{Size: image.Pt(width, height), Mines: mines}
}

func between(least, most int) edition.BV3Range { return edition.BV3Range{Min: least, Max: most} }

func checksum(layout *minefield.Layout) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(strings.Join(layout.Rows(), ""))))
}

func TestBoardsKeepEveryPromiseOfTheirRules(t *testing.T) {
	type order struct {
		level minefield.Level
		rules edition.RuleSet
	}
	orders := []order{
		{level(9, 9, 10), edition.RuleSet{Range: between(30, 30)}},
		{level(9, 9, 10), edition.RuleSet{Range: between(1, 1), FirstClick: minefield.Opening}},
		{level(9, 9, 10), edition.RuleSet{Range: between(50, 60), NoGuess: true}},
		{level(16, 16, 40), edition.RuleSet{Range: between(40, 50), Grade: edition.Hard}},
		{level(60, 60, 700), edition.RuleSet{Grade: edition.Easy}},
		{level(9, 9, 80), edition.RuleSet{Grade: edition.Easy}},
	}
	for _, grade := range edition.Grades() {
		for _, l := range []minefield.Level{level(9, 9, 10), level(16, 16, 40), level(30, 16, 99), level(30, 16, 150)} {
			orders = append(orders, order{l, edition.RuleSet{Grade: grade}})
		}
	}
	rng := fixture.Rand(1)
	for _, o := range orders {
		start := image.Pt(rng.IntN(o.level.Size.X), rng.IntN(o.level.Size.Y))
		layout, err := Board(t.Context(), o.level, start, o.rules, rng)
		if err != nil {
			t.Fatalf("%+v: %v", o, err)
		}
		grade, bv3 := noguess.Grade(t.Context(), layout, start), layout.Measures().BV3
		startsWell := !layout.Mine(start) && (o.rules.FirstClick != minefield.Opening || layout.Cell(start) == 0)
		gradedWell := (o.rules.Grade == "" || grade == o.rules.Grade) && (grade != "" || !o.rules.NoGuess)
		if layout.Level() != o.level || !startsWell || !gradedWell || !o.rules.Range.Holds(bv3) {
			t.Errorf("%+v from %v: grade %q and 3BV %d:\n%s", o, start, grade, bv3, strings.Join(layout.Rows(), "\n"))
		}
	}
}

// Scripts rely on a seed's boards. The first three are those of release 1.0.0.
func TestASeedKeepsItsBoards(t *testing.T) {
	for _, test := range []struct {
		mines int
		rules edition.RuleSet
		want  string
	}{
		{99, edition.RuleSet{}, "59a93a1c"},
		{99, edition.RuleSet{NoGuess: true}, "f3d3facf"},
		{170, edition.RuleSet{NoGuess: true}, "5bc15ca9"},
		{99, edition.RuleSet{Grade: edition.Easy}, "662ac2fd"},
		{99, edition.RuleSet{Grade: edition.Evil}, "c87a06c4"},
		{99, edition.RuleSet{Range: between(120, 130)}, "76994fe7"},
	} {
		layout, err := Board(t.Context(), level(30, 16, test.mines), image.Pt(15, 8), test.rules, fixture.Rand(1))
		if err != nil || checksum(layout) != test.want {
			t.Errorf("%+v: board %s, %v", test, checksum(layout), err)
		}
	}
}

// Players compare their daily boards across systems and releases: never change these.
func TestDailyBoardsNeverChange(t *testing.T) {
	for text, want := range map[string]string{
		"2027-01-04": "easy (3,8) 428984b1",
		"2027-01-05": "easy (8,14) 2ebe7975",
		"2027-01-06": "medium (4,14) a5eb51a4",
		"2027-01-07": "medium (3,10) f84e6f83",
		"2027-01-08": "hard (6,8) f13cff05",
		"2027-01-09": "hard (12,6) 5ac19830",
		"2027-01-10": "evil (4,6) 6e7d5e24",
		"1970-01-01": "medium (9,11) 53802d6f",
		"2028-02-29": "easy (4,11) ad9d94d4",
		"2040-12-30": "evil (14,10) 9396a083",
		"2100-08-01": "evil (6,2) 68265d3e",
	} {
		date, err := ParseDate(text)
		if err != nil {
			t.Fatal(err)
		}
		earlyFarEast := time.Date(date.Year(), date.Month(), date.Day(), 0, 30, 0, 0, time.FixedZone("", 14*3600))
		day, err := Daily(t.Context(), earlyFarEast)
		if err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprint(day.Grade, " ", day.Start, " ", checksum(day.Layout)); got != want {
			t.Errorf("%s: %s, want %s", text, got, want)
		}
		if grade := noguess.Grade(t.Context(), day.Layout, day.Start); grade != day.Grade || day.Layout.Cell(day.Start) != 0 {
			t.Errorf("%s: the board is %q, and starts on a %d", text, grade, day.Layout.Cell(day.Start))
		}
	}
}

func TestASearchEndsWithItsWork(t *testing.T) {
	for _, rules := range []edition.RuleSet{{Grade: edition.Evil}, {Range: between(7, 7)}} {
		_, err := newSearch(t.Context(), level(3, 3, 1), image.Point{}, rules, fixture.Rand(1)).run(workLimit / 50)
		if !errors.Is(err, noguess.ErrNotFound) {
			t.Errorf("%+v: error %v, want that none was found", rules, err)
		}
	}
}

func TestAFailureNamesWhatWasWanted(t *testing.T) {
	for want, rules := range map[string]edition.RuleSet{
		"a 3BV of 9 is out of reach: this level allows from 1 to at most 8":                {Range: between(9, 20)},
		"could not find a no-guess board graded hard with a 3BV from 2 to 4 at this level": {Range: between(2, 4), Grade: edition.Hard},
	} {
		if _, err := Board(t.Context(), level(9, 9, 73), image.Pt(4, 4), rules, fixture.Rand(1)); err == nil || err.Error() != want {
			t.Errorf("error %v, want %q", err, want)
		}
	}
	got := locale.Load(locale.English, "").Say(NotFound(edition.RuleSet{Range: between(5, 5)}))
	if want := "Could not find a board with a 3BV of 5. Choose another range in Options, or another level."; got != want {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestCancelStopsASearch(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, rules := range []edition.RuleSet{{Grade: edition.Evil}, {Range: between(1, 2)}} {
		if _, err := Board(ctx, level(30, 16, 99), image.Point{}, rules, fixture.Rand(1)); !errors.Is(err, context.Canceled) {
			t.Errorf("%+v: error %v, want the context's", rules, err)
		}
	}
}
