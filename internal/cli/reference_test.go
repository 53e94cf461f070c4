package cli

import (
	"encoding/json"
	"path/filepath"
	"testing"

	"minesweeper/internal/dev/fixture"
)

// The reference set is players' own replays, which are not ours to ship, with the figures that
// the community's tools give for them. A null is a figure on which those tools disagree.
func TestAnalyzeMatchesTheReferenceSet(t *testing.T) {
	fixture.EachReferenceReplay(t, "expected.jsonl", func(t *testing.T, path string, want map[string]any) {
		wantFigures(t, path, want)
		if _, isReplay := want["won"]; !isReplay {
			return
		}
		for _, extension := range []string{".evf", ".msr"} {
			converted := filepath.Join(t.TempDir(), "converted"+extension)
			if o := run(t, "convert", path, converted); o.status != exitOK {
				t.Fatal(o.stderr)
			}
			wantFigures(t, converted, want)
		}
	})
}

// wantFigures checks every value of want that is not null against the analysis of a file.
func wantFigures(t *testing.T, path string, want map[string]any) {
	t.Helper()
	o := run(t, "analyze", "--json", path)
	var got map[string]any
	if err := json.Unmarshal([]byte(o.stdout), &got); err != nil {
		t.Fatal(err, o.stderr)
	}
	for key, value := range want {
		if value != nil && got[key] != value {
			t.Errorf("%s: %s = %v, want %v", filepath.Base(path), key, got[key], value)
		}
	}
}
