package cli

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
)

func TestCoach(t *testing.T) {
	enterSampleFolder(t)
	open := fixture.Open
	// One click is wasted, and the last opens a cell that its 1 showed to be a mine.
	rec := fixture.Recording(fixture.Layout(".*...*.*"), open(0, 0), open(2, 0), open(2, 0), open(3, 0), open(5, 0))
	if os.Mkdir("games", 0o755) != nil || format.Save("games/lost.msr", rec) != nil {
		t.Fatal("cannot save the game")
	}
	home := t.TempDir()
	check := func(args ...string) {
		t.Helper()
		var got adviceJSON
		o := runIn(home, "", args...)
		if err := json.Unmarshal([]byte(o.stdout), &got); err != nil || got.Games != 1 || !got.Rough || len(got.Losses) != 1 {
			t.Fatalf("%v printed %s%s", args, o.stdout, o.stderr)
		}
		if first := got.Costs[0]; first.Cause != "wasted_clicks" || first.Family != nil || first.Moves != 1 || first.MSPerGame != 1000 {
			t.Errorf("%v: the first cost is %+v", args, first)
		}
		if loss := got.Losses[0]; loss.Pattern != "one" || loss.Examples[0].TimeMS != 4000 {
			t.Errorf("%v: the loss is %+v", args, loss)
		}
	}
	check("coach", "--json", "games")
	runIn(home, "", "import", "games")
	check("coach", "--json")
	if o := run(t, "coach", "games"); !strings.Contains(o.stdout, "this advice is rough") || !strings.Contains(o.stdout, "Wasted clicks: Click a number") {
		t.Errorf("printed %s", o.stdout)
	}
	if o := run(t, "coach", "games", "--result", "won", "--json"); o.stdout != `{"games":0,"rough":true,"costs":[],"losses":[]}`+"\n" {
		t.Errorf("with no game left, printed %s", o.stdout)
	}
	if o := run(t, "coach", "games", "局面.txt"); o.status != exitFailure || !strings.Contains(o.stderr, "not a replay") || !strings.Contains(o.stdout, "Games: 1") {
		t.Errorf("with a board among the games: %+v", o)
	}
}
