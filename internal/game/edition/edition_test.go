package edition_test

import (
	"fmt"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
)

func TestTheLevelsOfEachEdition(t *testing.T) {
	want := map[string]string{
		"classic":    "9x9/10-10 16x16/40-40 30x16/99-99",
		"buscaminas": "10x10/10-20 15x15/30-45 20x20/60-80",
		"lastflag":   "9x9/9-9 16x16/40-40 28x28/99-99",
		"pebbles":    "30x30/50-50 30x30/50-50 30x30/50-50",
		"mooncake":   "9x9/10-10 16x16/40-40 28x28/99-99",
		"sandstone":  "10x10/10-10 10x10/10-10 10x10/10-10",
	}
	rng := fixture.Rand(1)
	for _, e := range edition.All() {
		var got []string
		for _, name := range edition.Standard() {
			fewest, most := e.Level(name, rng), 0
			for range 500 {
				mines := e.Level(name, rng).Mines
				fewest.Mines, most = min(fewest.Mines, mines), max(most, mines)
			}
			got = append(got, fmt.Sprintf("%v-%d", fewest, most))
		}
		if strings.Join(got, " ") != want[e.Name] {
			t.Errorf("%s: %q, want %q", e.Name, got, want[e.Name])
		}
	}
}

func TestEqualLevelsShareTheirRecords(t *testing.T) {
	for _, c := range [][3]string{
		{"classic", "30x16/99", "expert"}, {"classic", "16x30/99", "16x30/99"}, {"pebbles", "expert", "beginner"},
		{"buscaminas", "expert", "expert"}, {"buscaminas", "10x10/10", "10x10/10"},
	} {
		e, _ := edition.Find(c[0])
		if got := e.Canonical(edition.LevelName(c[1])); string(got) != c[2] {
			t.Errorf("%s %s is kept under %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestParseLevel(t *testing.T) {
	for text, want := range map[string]string{
		" Expert": "expert", "030X16/99": "30x16/99", "9 × 9 / 10": "9x9/10",
		"9x9/81": "from 1 to 80", "1001x9/1": "from 1 to 1000", "9x9": "not a level", "9x9/1/2": "not a level", "": "not a level",
	} {
		name, err := edition.ParseLevel(text)
		if err == nil && string(name) != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %q, %v; want %q", text, name, err, want)
		}
	}
}

func FuzzParseLevel(f *testing.F) {
	f.Add("30x16/99")
	f.Fuzz(func(t *testing.T, text string) {
		if name, err := edition.ParseLevel(text); err == nil {
			if err := edition.Default().Level(name, nil).Check(); err != nil {
				t.Errorf("%q was accepted, but %v", text, err)
			}
		}
	})
}
