package stats

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"minesweeper/internal/game/edition"
	"minesweeper/minefield"
)

func sampleLines(t testing.TB, version string) [][]byte {
	t.Helper()
	data, err := os.ReadFile("testdata/version" + version + ".jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return bytes.Fields(data)
}

func sample() (Record, Review) {
	return Record{
		ID: "a", Started: time.Date(2026, 3, 1, 12, 0, 0, 0, time.FixedZone("", 3600)),
		RuleSet: edition.RuleSet{Edition: "lastflag", FirstClick: minefield.Opening, NoGuess: true},
		Level:   edition.Expert, Width: 28, Height: 28, Mines: 99, Outcome: Won, Ranked: true, TimeMS: 1234500,
		BV3: 170, Solved: 169, Left: 140, Right: 60, Chord: 40, Player: "玩家", Replay: "replays/a.msr",
	}, Review{Verdict: "won", Guesses: 3, Survived: 3, Predicted: 2.25}
}

// wantSample reads the lines, of which so many must take the quick way.
func wantSample(t *testing.T, lines [][]byte, quickly int, want Record) {
	t.Helper()
	log := NewLog(0)
	for i, line := range lines {
		if _, quick := new(quickReader).read(line); quick != (i < quickly) || feed(log.Take, line) != nil {
			t.Errorf("line %d: read quickly = %v, or it was refused", i+1, quick)
		}
	}
	got := log.History([]Record{{ID: "a"}})
	whole := History{Records: []Record{want}, Resets: map[Key]int{want.Key(): 1}}
	if want.Claim == Claimed {
		whole.HasClaims, whole.MainName = true, want.Player
	}
	if d := cmp.Diff(whole, got); d != "" {
		t.Error(d)
	}
}

func TestVersion1StillReads(t *testing.T) {
	want, review := sample()
	want.Review = &review
	wantSample(t, sampleLines(t, "1"), 2, want)
}

func sample2() (Record, Review) {
	want, review := sample()
	want.NoFlags, want.Grade, want.Range = true, edition.Hard, edition.BV3Range{Min: 100, Max: 200}
	want.Imported, want.Daily, review.Coach = true, "2026-03-01", "1;a"
	review.Unavoidable = true
	want.Details = Details{"00ff00ff00ff00ff", true, 12, 20, 190, 55, true, 4321.5, 120, 125, false, false}
	return want, review
}

func TestVersion2StillReads(t *testing.T) {
	want, review := sample2()
	want.Known, want.Player, want.Review = false, "Ana", &review
	wantSample(t, sampleLines(t, "2"), 3, want)
}

func TestVersion3StillReads(t *testing.T) {
	want, review := sample2()
	want.Started, want.Helped, want.Unranked = want.Started.Add(time.Millisecond), true, true
	want.Player, want.Forgiving, want.Review = "Ana", true, &review
	wantSample(t, sampleLines(t, "3"), 3, want)
}

func TestVersion4StillReadsAndIsWhatWeWrite(t *testing.T) {
	want, review := sample2()
	want.Started, want.Helped, want.Unranked = want.Started.Add(time.Millisecond), true, true
	game, _ := GameLine(want)
	reviewed, _ := ReviewLine("a", review)
	want.Known, want.Player = false, "Ana"
	detailed, _ := DetailsLine("a", want.Details)
	named, _ := NameLine("a", "Ana")
	want.Known, want.Forgiving = true, true
	corrected, _ := CorrectionLine(&want)
	reset, _ := ResetLine(want.Key())
	claimed, _ := ClaimLine([]string{"Ana", ""}, true)
	givenUp, _ := ClaimLine([]string{""}, false)
	written := slices.Concat(game, reviewed, detailed, named, corrected, reset, claimed, givenUp)
	if !cmp.Equal(bytes.Fields(written), sampleLines(t, "4")) {
		t.Errorf("wrote %s", written)
	}
	want.Review, want.Claim = &review, Claimed
	wantSample(t, sampleLines(t, "4"), 3, want)
}

func TestPracticeThatVersion2CalledFreshIsKnown(t *testing.T) {
	line := strings.NewReplacer(`"practice":false`, `"practice":true`, `"known":true`, `"known":false`).Replace(string(sampleLines(t, "2")[0]))
	log := NewLog(0)
	if err := feed(log.Take, []byte(line)); err != nil || len(log.History(nil).Select(Filter{Known: Yes})) != 1 {
		t.Errorf("it is fresh, or was refused: %v", err)
	}
}

func TestLinesThatArePassedOver(t *testing.T) {
	game, review := string(sampleLines(t, "1")[0]), string(sampleLines(t, "1")[1])
	for line, want := range map[string]error{
		game[:100]:           ErrDamaged,
		game[:100] + game:    ErrDamaged,
		"null":               ErrDamaged,
		`{"v":1}`:            ErrDamaged,
		`{"v":1,"game":{}}`:  ErrDamaged,
		`{"game":[],"v":5}`:  ErrNewer,
		`{"v":5,"league":1}`: ErrNewer,

		strings.Replace(game, `"v":1`, `"v":10`, 1):                  ErrNewer,
		strings.Replace(game, "lastflag", "hexagons", 1):             ErrNewer,
		strings.Replace(game, `"won"`, `"wom"`, 1):                   ErrDamaged,
		strings.Replace(game, `:1234500`, `:-1`, 1):                  ErrDamaged,
		strings.Replace(review, `"survived":3`, `"survived":4`, 1):   ErrDamaged,
		strings.Replace(review, `"predicted":2`, `"predicted":9`, 1): ErrDamaged,
	} {
		log := NewLog(0)
		if err := feed(log.Take, []byte(line)); !errors.Is(err, want) || len(log.records) > 0 {
			t.Errorf("%s: error = %v, want %v", line, err, want)
		}
	}
}

func TestAnyNameComesBackAndNoReplayIsNeeded(t *testing.T) {
	want := game(Won, 1)
	want.Player = "\"<a>\\\n\u2028"
	line, _ := GameLine(want)
	log := NewLog(0)
	if err := feed(log.Take, line); err != nil || !cmp.Equal(log.records, []Record{want}) {
		t.Errorf("read %+v, %v", log.records, err)
	}
}

func FuzzQuickReaderAgreesWithJSON(f *testing.F) {
	for _, line := range append(sampleLines(f, "1"), sampleLines(f, "2")...) {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		log := NewLog(0)
		_ = feed(log.Take, line)
		// The quick reader lets a control character stand in a text.
		if got, ok := new(quickReader).read(line); ok && !bytes.ContainsFunc(line, func(r rune) bool { return r < ' ' }) {
			want, err := parseEntry(line)
			if d := cmp.Diff(want, got); err != nil || d != "" {
				t.Error(err, d)
			}
		}
	})
}

func feed(take func(Entry), line []byte) error {
	e, err := new(Parser).Parse(line)
	if err == nil {
		take(e)
	}
	return err
}
