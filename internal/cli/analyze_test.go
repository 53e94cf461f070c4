package cli

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
)

// enterArchive makes a folder of replays and other files, and works beside it.
func enterArchive(t *testing.T) {
	t.Helper()
	t.Chdir(t.TempDir())
	game := fixture.Recording(fixture.Layout("..*."), fixture.Open(0, 0), fixture.Flag(2, 0), fixture.Open(3, 0))
	game.Player, game.Started = "=1+1", time.Date(2024, 5, 6, 7, 8, 9, 0, time.UTC)
	for _, err := range []error{
		os.MkdirAll("games/2024/empty", 0o700),
		format.Save("games/2024/a.MSR", game), format.Save("games/b.msr", game), format.Save("games/board.txt", game),
		os.WriteFile("games/._b.msr", []byte("attributes"), 0o600),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestAnalyzeSearchesAFolderForReplaysAndWritesCSV(t *testing.T) {
	enterArchive(t)
	const game = ",4,1,1,2,1,1,2,2,'=1+1,true,2000,2,2,1,0,2024-05-06T07:08:09Z,3,1,false,48," +
		"0.666667,1,0.666667,2,1.624505,,2000\n"
	want := analysisHeading + "\n" + filepath.FromSlash("games/2024/a.MSR"+game+"games/b.msr"+game) +
		"games/board.txt,4,1,1,2,1,1,2,2" + strings.Repeat(",", 19) + "\n"
	if o := run(t, "analyze", "--csv", "games", "games/board.txt"); o.stdout != want || o.status != exitOK {
		t.Errorf("status %d, %s with\n%swant\n%s", o.status, o.stderr, o.stdout, want)
	}
	run(t, "analyze", "games/2024/empty").wantError(t, exitFailure, "no replays", "games/2024/empty")
	run(t, "analyze", "--csv", "--json", "games").wantError(t, exitUsage, "--csv and --json")
}

func TestAnalyzeHasAColumnForEveryKey(t *testing.T) {
	enterArchive(t)
	var got map[string]any
	if err := json.Unmarshal([]byte(run(t, "analyze", "--json", "games/b.msr").stdout), &got); err != nil {
		t.Fatal(err)
	}
	keys, columns := slices.Sorted(maps.Keys(got)), slices.Sorted(strings.SplitSeq(analysisHeading, ","))
	if !slices.Equal(keys, columns) {
		t.Errorf("keys %v, columns %v", keys, columns)
	}
}
