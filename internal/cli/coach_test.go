package cli

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
)

func TestCoach(t *testing.T) {
	enterSampleFolder(t)
	open := fixture.Open
	// One click is wasted, and the last opens a cell that its 1 showed to be a mine.
	rec := fixture.Recording(fixture.Layout(".*...*.*.*.*"), open(0, 0), open(2, 0), open(2, 0), open(3, 0), open(5, 0))
	restart := fixture.Recording(rec.Layout(), open(0, 0), open(1, 0))
	rec.Events[len(rec.Events)-1].At, rec.Length = 6*time.Second, 6*time.Second
	if os.Mkdir("games", 0o755) != nil || format.Save("games/lost.msr", rec) != nil || format.Save("games/restart.msr", restart) != nil {
		t.Fatal("cannot save the game")
	}
	home := t.TempDir()
	check := func(args ...string) {
		t.Helper()
		var got coachJSON
		o := runIn(home, "", args...)
		if err := json.Unmarshal([]byte(o.stdout), &got); err != nil || got.Games != 1 || !got.Rough || len(got.Losses) != 1 {
			t.Fatalf("%v printed %s%s", args, o.stdout, o.stderr)
		}
		// The game cleared two fifths of its board.
		if wasted := got.Costs[1]; wasted.Cause != "wasted_clicks" || wasted.Family != nil || wasted.Moves != 1 || wasted.MSPerGame != 2500 {
			t.Errorf("%v: the second cost is %+v", args, wasted)
		}
		if loss := got.Losses[0]; loss.Pattern != "one" || loss.Examples[0].TimeMS != 6000 {
			t.Errorf("%v: the loss is %+v", args, loss)
		}
	}
	check("coach", "--json", "games")
	runIn(home, "", "import", "games")
	check("coach", "--json")
	if o := run(t, "coach", "games"); !strings.Contains(o.stdout, "this advice is rough") || !strings.Contains(o.stdout, "Wasted clicks: Click a number") {
		t.Errorf("printed %s", o.stdout)
	}
	if o := run(t, "coach", "games", "--result", "won", "--json"); o.stdout != `{"games":0,"rough":true,"costs":[],"losses":[],"wins":0,"time_ms":null,"account":[]}`+"\n" {
		t.Errorf("with no game left, printed %s", o.stdout)
	}
	if o := run(t, "coach", "games", "局面.txt"); o.status != exitFailure || !strings.Contains(o.stderr, "not a replay") || !strings.Contains(o.stdout, "Games: 1") {
		t.Errorf("with a board among the games: %+v", o)
	}
}

func TestCoachComparesAndAddsUp(t *testing.T) {
	t.Chdir(t.TempDir())
	for folder, pace := range map[string]time.Duration{"mine": 333, "theirs": 200} {
		for i := range time.Duration(10) {
			rec := fixture.Recording(fixture.Layout(".*.*.*."), fixture.Open(0, 0), fixture.Open(2, 0), fixture.Open(4, 0), fixture.Open(6, 0))
			for e := range rec.Events {
				rec.Events[e].At = time.Duration(e/2) * (pace - i*i) * time.Millisecond
			}
			rec.Started, rec.Length = time.Unix(int64(1e9+i), 0), 3*(pace-i*i)*time.Millisecond
			if os.MkdirAll(folder, 0o755) != nil || format.Save(fmt.Sprintf("%s/%d.msr", folder, i), rec) != nil {
				t.Fatal("cannot save the game")
			}
		}
	}
	for flag, want := range map[string][4]int64{
		"--against=theirs": {10, 914, 10, 515}, "--against-earlier": {2, 782, 2, 998}, "--against-best": {2, 782, 1, 756},
	} {
		var got coachJSON
		o := run(t, "coach", "mine", flag, "--json")
		if err := json.Unmarshal([]byte(o.stdout), &got); err != nil || got.Against == nil {
			t.Fatalf("%s: %+v", flag, o)
		}
		own, gap := *got.TimeMS, *got.TimeMS-*got.Against.TimeMS
		for _, entry := range got.Account {
			own -= entry.MSPerGame
		}
		for _, step := range got.Difference {
			gap -= step.ByCountMS + step.ByPaceMS
		}
		if own != 0 || gap != 0 || want != [4]int64{int64(got.Wins), *got.TimeMS, int64(got.Against.Wins), *got.Against.TimeMS} {
			t.Errorf("%s: %s", flag, o.stdout)
		}
	}
	if o := run(t, "coach", "mine", "--against-best"); !strings.Contains(o.stdout, "too few wins for advice") {
		t.Errorf("printed %s", o.stdout)
	}
	if o := run(t, "coach", "mine", "--against-best", "--against-earlier"); o.status != exitUsage {
		t.Errorf("two comparisons at once: %+v", o)
	}
}
