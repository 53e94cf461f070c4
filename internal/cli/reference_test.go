package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The reference set is players' own replays, which are not ours to ship, with the figures that
// the community's tools give for them. A null is a figure on which those tools disagree.
func TestAnalyzeMatchesTheReferenceSet(t *testing.T) {
	reference := os.Getenv("MINESWEEPER_REFERENCE")
	if reference == "" {
		t.Skip("MINESWEEPER_REFERENCE does not name a folder that holds replays/expected.jsonl")
	}
	expected, err := os.ReadFile(filepath.Join(reference, "replays", "expected.jsonl"))
	if err != nil || len(expected) == 0 {
		t.Fatalf("no expected figures: %v", err)
	}
	for line := range strings.Lines(string(expected)) {
		var want map[string]any
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		name, _ := want["file"].(string)
		delete(want, "file")
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(reference, "replays", name)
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
