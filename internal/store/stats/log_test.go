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

func sampleLines(t testing.TB) [][]byte {
	t.Helper()
	data, err := os.ReadFile("testdata/version1.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	return bytes.Fields(data)
}

func TestVersion1StillReadsAndIsWhatWeWrite(t *testing.T) {
	want := Record{
		ID: "a", Started: time.Date(2026, 3, 1, 12, 0, 0, 0, time.FixedZone("", 3600)),
		RuleSet: edition.RuleSet{Edition: "lastflag", FirstClick: minefield.Opening, NoGuess: true},
		Level:   edition.Expert, Width: 28, Height: 28, Mines: 99, Outcome: Won, Ranked: true, TimeMS: 1234500,
		BV3: 170, Solved: 169, Left: 140, Right: 60, Chord: 40, Player: "玩家", Replay: "replays/a.msr",
	}
	review := Review{Verdict: "won", Guesses: 3, Survived: 3, Predicted: 2.25}
	game, _ := GameLine(want)
	reviewed, _ := ReviewLine("a", review)
	reset, _ := ResetLine(want.Key())
	if written := bytes.Fields(slices.Concat(game, reviewed, reset)); !cmp.Equal(written, sampleLines(t)) {
		t.Errorf("wrote %s", written)
	}

	log := NewLog(0)
	for i, line := range sampleLines(t) {
		if _, quick := log.quick.read(line); quick != (i < 2) || log.Read(line) != nil {
			t.Errorf("line %d: read quickly = %v, or it was refused", i+1, quick)
		}
	}
	want.Review, want.Replay = &review, "/data/replays/a.msr"
	got := log.History([]Record{{ID: "a"}}, func(link string) string { return "/data/" + link })
	if d := cmp.Diff(History{Records: []Record{want}, Resets: map[Key]int{want.Key(): 1}}, got); d != "" {
		t.Error(d)
	}
}

func TestLinesThatArePassedOver(t *testing.T) {
	game, review := string(sampleLines(t)[0]), string(sampleLines(t)[1])
	for line, want := range map[string]error{
		game[:100]:           ErrDamaged,
		game[:100] + game:    ErrDamaged,
		"null":               ErrDamaged,
		`{"v":1}`:            ErrDamaged,
		`{"v":1,"game":{}}`:  ErrDamaged,
		`{"game":[],"v":2}`:  ErrNewer,
		`{"v":2,"league":1}`: ErrNewer,

		strings.Replace(game, `"v":1`, `"v":10`, 1):                  ErrNewer,
		strings.Replace(game, "lastflag", "hexagons", 1):             ErrNewer,
		strings.Replace(game, `"won"`, `"wom"`, 1):                   ErrDamaged,
		strings.Replace(game, `:1234500`, `:-1`, 1):                  ErrDamaged,
		strings.Replace(review, `"survived":3`, `"survived":4`, 1):   ErrDamaged,
		strings.Replace(review, `"predicted":2`, `"predicted":9`, 1): ErrDamaged,
	} {
		log := NewLog(0)
		if err := log.Read([]byte(line)); !errors.Is(err, want) || log.Has("a") {
			t.Errorf("%s: error = %v, want %v", line, err, want)
		}
	}
}

func TestAnyNameComesBackAndNoReplayIsNeeded(t *testing.T) {
	want := game(Won, 1)
	want.Player = "\"<a>\\\n\u2028"
	line, _ := GameLine(want)
	log := NewLog(0)
	if err := log.Read(line); err != nil || !cmp.Equal(log.records, []Record{want}) {
		t.Errorf("read %+v, %v", log.records, err)
	}
}

func FuzzQuickReaderAgreesWithJSON(f *testing.F) {
	for _, line := range sampleLines(f) {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line []byte) {
		log := NewLog(0)
		_ = log.Read(line)
		if got, ok := log.quick.read(line); ok {
			want, err := parseEntry(line)
			if d := cmp.Diff(want, got); err != nil || d != "" {
				t.Error(err, d)
			}
		}
	})
}
