package cli

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
	"minesweeper/internal/store"
	"minesweeper/internal/store/stats"
)

// noon is by this computer's clock, but is told in another zone.
func noon() time.Time {
	return time.Date(2026, 3, 1, 12, 0, 0, 0, time.Local).In(time.FixedZone("", 3600))
}

// homeWithGames holds a ranked win for each player, and then an unranked, reviewed loss.
func homeWithGames(t *testing.T, players ...string) string {
	t.Helper()
	home := t.TempDir()
	s := store.Open(home)
	finish := func(player string, lastCell int, ranked bool) stats.Record {
		rec := fixture.Recording(fixture.Layout(".*."), fixture.Open(0, 0), fixture.Open(lastCell, 0))
		rec.Player, rec.Started = player, noon()
		record, err := s.NewGame().Finish(*rec, ranked)
		if err != nil {
			t.Fatal(err)
		}
		return record
	}
	for _, player := range players {
		finish(player, 2, true)
	}
	if err := s.AddReview(finish("", 1, false).ID, stats.Review{Verdict: "certain_mine", Guesses: 2, Survived: 1, Predicted: 0.5}); err != nil {
		t.Fatal(err)
	}
	return home
}

// firstObject gives the first line of JSON that a command printed.
func firstObject(t *testing.T, o outcome) map[string]any {
	t.Helper()
	var object map[string]any
	if err := json.NewDecoder(strings.NewReader(o.stdout)).Decode(&object); err != nil || o.status != exitOK {
		t.Fatalf("%v in %+v", err, o)
	}
	return object
}

func TestRecordCommandsWithNoGamesSaySoAndCreateNothing(t *testing.T) {
	home := t.TempDir()
	for args, want := range map[string]string{
		"history": noGames, "stats": noGames, "history --json": "", "stats --json": "", "history --csv": stats.CSVHeading + "\n",
	} {
		if got := runIn(home, "", strings.Fields(args)...); got != (outcome{stdout: want}) {
			t.Errorf("%s: %+v, want %q", args, got, want)
		}
	}
	if entries, _ := os.ReadDir(home); len(entries) > 0 {
		t.Errorf("created %v", entries)
	}
}

func TestHistoryHasThePromisedKeysInJSONAndCSV(t *testing.T) {
	home := homeWithGames(t, "Ana")
	object := firstObject(t, runIn(home, "", "history", "--json"))
	rows, err := csv.NewReader(strings.NewReader(runIn(home, "", "history", "--csv").stdout)).ReadAll()
	if err != nil || len(rows) != 3 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for key, want := range map[string]any{
		"started": noon().Format(time.RFC3339), "edition": "classic", "width": 3.0, "height": 1.0, "mines": 1.0,
		"outcome": "won", "ranked": true, "time_ms": 1000.0, "bv3": 2.0, "bv3_solved": 2.0, "left": 2.0, "right": 0.0,
		"chord": 0.0, "imported": false, "known": true, "zini": 2.0, "hzini": 2.0, "ce": 2.0, "flags": 0.0, "no_flag": true,
		"path": 32.0, "ioe": 1.0, "correctness": 1.0, "throughput": 1.0, "rqp": 0.5, "qg": 0.5, "stnb": nil, "estimated_ms": 1000.0,
		"details": nil, "replay": filepath.Join(home, "replays", fmt.Sprint(object["id"], ".msr")),
	} {
		if object[key] != want {
			t.Errorf("%s = %v, want %v", key, object[key], want)
		}
	}
	for i, key := range rows[0] {
		if value := object[key]; value != nil && rows[1][i] != fmt.Sprint(value) || value == nil && rows[1][i] != "" && key != "no_flags" {
			t.Errorf("%s is %q in CSV and %v in JSON", key, rows[1][i], object[key])
		}
	}
	if got := strings.Join(rows[2][21:25], ","); got != "certain_mine,2,1,0.5" {
		t.Errorf("review = %s", got)
	}
}

func TestHistoryCSVHoldsNoFormula(t *testing.T) {
	for player, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@A1": "'@A1", " =1": "' =1", "＝1": "'＝1", "a;=1": "a;'=1",
		"\t=1": "\ufffd=1", "a\n=1": "a\ufffd=1", `Ana-María, "A"`: `Ana-María, "A"`,
	} {
		rows, err := csv.NewReader(strings.NewReader(runIn(homeWithGames(t, player), "", "history", "--csv").stdout)).ReadAll()
		if err != nil || rows[1][20] != want {
			t.Errorf("%q: %q, %v, want %q", player, rows, err, want)
		}
	}
}

func TestHistoryAndStatsForPeople(t *testing.T) {
	home := homeWithGames(t, "\x1b[2JAna")
	for command, want := range map[string]string{
		"history": `Started           Level  Rules    Outcome                           Time  3BV  3BV/s  Clicks  Player
2026-03-01 12:00  3x1/1  classic  won                            1.000 s  2/2   2.00       2  �[2JAna
2026-03-01 12:00  3x1/1  classic  lost: certain mine (unranked)  1.000 s  1/2   1.00       2
`,
		"stats": `3x1/1 (classic)
  Games       2: 1 won (50.0%), 1 lost, 0 abandoned
  Streak      0 now, 1 at the longest
  Time        best 1.000 s, median 1.000 s
  3BV/s       best 2.00, median 2.00
  Losses      certain mine 1
  Guesses     1 of 2 survived; their risks predict 0.5
  Unreviewed  1, left out of verdicts and guesses
  Best times   1.    1.000 s  2026-03-01  �[2JAna
`,
	} {
		if d := cmp.Diff(want, runIn(home, "", command).stdout); d != "" {
			t.Errorf("%s:\n%s", command, d)
		}
	}
}

func TestStatsJSONHasNullTimesWithNoRankedWin(t *testing.T) {
	const want = `{"level":"3x1/1","edition":"classic","first_click":"safe","no_guess":false,"forgiving":false,` +
		`"games":1,"wins":0,"losses":1,"abandoned":0,"win_rate":0,"streak":0,"longest_streak":0,"ranked_wins":0,` +
		`"best_time_ms":null,"median_time_ms":null,"best_bv3_per_s":null,"median_bv3_per_s":null,"best_times":[],` +
		`"losses_by_verdict":{"certain_mine":1},"guesses":2,"survived":1,"predicted":0.5,"unreviewed":0}` + "\n"
	if d := cmp.Diff(want, runIn(homeWithGames(t), "", "stats", "--json").stdout); d != "" {
		t.Error(d)
	}
	if got := firstObject(t, runIn(homeWithGames(t, "Ana"), "", "stats", "--json"))["best_time_ms"]; got != 1000.0 {
		t.Errorf("best time = %v, want 1000", got)
	}
}

func TestHistoryTellsOfDamageAndOfWrongCalls(t *testing.T) {
	home := t.TempDir()
	path := filepath.Join(home, "history.jsonl")
	if err := os.WriteFile(path, []byte("\nrubbish\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	runIn(home, "", "history", "--json").wantError(t, exitOK, "Line 2", path)
	runIn(home, "", "history", "--json", "--csv").wantError(t, exitUsage, "--csv and --json")

	home = t.TempDir()
	if err := os.Mkdir(filepath.Join(home, "history.jsonl"), 0o700); err != nil {
		t.Fatal(err)
	}
	runIn(home, "", "stats").wantError(t, exitFailure, "history.jsonl” cannot be read")
}

func TestImportAndTheFilters(t *testing.T) {
	home, folder := homeWithGames(t, "Ana"), t.TempDir()
	rec := fixture.Recording(fixture.Layout(".*.*."), fixture.Open(0, 0), fixture.Flag(1, 0), fixture.Open(2, 0), fixture.Open(4, 0))
	rec.Player, rec.Started = "Bo", time.Date(2020, 6, 15, 12, 0, 0, 0, time.Local)
	rec.Given = false
	if err := errors.Join(format.Save(filepath.Join(folder, "a.evf"), rec), os.WriteFile(filepath.Join(folder, "b.avf"), nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	before := runIn(home, "", "stats", "--json")
	if o := runIn(home, "", "import", folder, "--json"); o.stdout != `{"imported":1,"duplicates":0,"failed":1,"mended":0,"players":[{"name":"Bo","games":1,"mine":false}]}`+"\n" ||
		o.status != exitFailure || !strings.Contains(o.stderr, "b.avf") {
		t.Errorf("import gave %+v", o)
	}
	if after := runIn(home, "", "stats", "--json"); after != before {
		t.Errorf("stats counts an imported game: %+v", after)
	}
	for args, want := range map[string]int{
		"history": 3, "history --source imported": 1, "history --source here --result lost": 1, "history --player Ana": 1,
		"history --from 2020-06-15 --to 2020-06-15": 1, "history --to 2020-06-14": 0, "history --style flags": 1,
		"history --boards known": 2, "history --level 5x1/2": 1, "history --rules classic": 3,
		"history --rules classic,hard,3bv=1-9": 0, "stats --source all": 2, "stats --player Bo": 0,
	} {
		if o := runIn(home, "", strings.Fields(args+" --json")...); o.status != exitOK || strings.Count(o.stdout, "\n") != want {
			t.Errorf("%s: %+v, want %d lines", args, o, want)
		}
	}
	for args, want := range map[string]string{
		"--from 15/6/2020": "YYYY-MM-DD", "--from 2021-01-01 --to 2020-01-01": "before --from", "--source there": "imported", "--rules soft": "“soft”",
	} {
		runIn(home, "", strings.Fields("history "+args)...).wantError(t, exitUsage, want)
	}
}

func TestAnImportedGameKeepsItsMode(t *testing.T) {
	for name, want := range map[string]struct {
		listed string
		timed  bool
	}{
		"mode-replayed.evf": {"classic  won (imported, known board)", false},
		"hinted.rawvf":      {"classic  won (imported, helped)", false},
		"mode-no-guess.evf": {"classic, no-guess  won (imported)", true},
	} {
		home := t.TempDir()
		runIn(home, "", "import", "../game/format/testdata/"+name)
		if o := runIn(home, "", "history"); !strings.Contains(o.stdout, want.listed) {
			t.Errorf("%s: %+v, want %q", name, o, want.listed)
		}
		if best := firstObject(t, runIn(home, "", "stats", "--json", "--source", "all"))["best_time_ms"]; best != nil != want.timed {
			t.Errorf("%s: the best time is %v", name, best)
		}
	}
}

func TestTimesForPeopleAreByThisComputersClock(t *testing.T) {
	home, path := t.TempDir(), filepath.Join(t.TempDir(), "a.msr")
	rec := fixture.Recording(fixture.Layout(".*."), fixture.Open(0, 0), fixture.Open(2, 0))
	local := time.Date(2026, 12, 25, 22, 54, 0, 0, time.Local)
	_, offset := local.Zone()
	rec.Started = local.In(time.FixedZone("", offset+10*3600))
	if err := format.Save(path, rec); err != nil {
		t.Fatal(err)
	}
	runIn(home, "", "import", path)
	if o := runIn(home, "", "history", "--from", "2026-12-25", "--to", "2026-12-25"); !strings.Contains(o.stdout, "2026-12-25 22:54") {
		t.Errorf("history gave %+v", o)
	}
}
