package cli

import (
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/format"
)

// homeWithImports holds wins by Ana in 30 s, Ana 2 in 10 s and Bo in 5 s, and then a restart of Ana's.
func homeWithImports(t *testing.T) string {
	t.Helper()
	home, folder := t.TempDir(), t.TempDir()
	for i, player := range []string{"Ana", "Ana 2", "Bo", "Ana"} {
		rec := fixture.Recording(fixture.Layout(".*."), fixture.Open(0, 0), fixture.Open(2, 0))
		if i == 3 {
			rec = fixture.Recording(fixture.Layout(".*.*.*.*."), fixture.Open(0, 0))
		}
		rec.Player, rec.Started, rec.Given = player, noon().Add(time.Duration(i)*time.Minute), false
		rec.StatedTime = new([]time.Duration{30, 10, 5, 0}[i] * time.Second)
		if err := format.Save(filepath.Join(folder, strconv.Itoa(i)+".msr"), rec); err != nil {
			t.Fatal(err)
		}
	}
	wantOutput(t, runIn(home, "", "import", folder), "Imported: 4.", "Ana 2 no", "Bo 1 no", "players --me NAME")
	return home
}

// wantOutput looks for some texts, in which any run of spaces and line ends counts as one space.
func wantOutput(t *testing.T, o outcome, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(strings.Join(strings.Fields(o.stdout), " "), part) || o.status != exitOK {
			t.Errorf("%+v lacks %q", o, part)
		}
	}
}

func TestHistoryChoosesSortsAndLimitsByAnyNumber(t *testing.T) {
	home := homeWithImports(t)
	for flags, want := range map[string]string{
		"":                                        "30000 10000 5000 0",
		"--where time_ms<30000 --where left>1":    "10000 5000",
		"--sort bv3_per_s":                        "30000 10000 5000 0",
		"--sort bv3_per_s --reverse":              "5000 10000 30000 0",
		"--sort time_ms --limit 2":                "0 5000",
		"--reverse --limit 1 --restarts none":     "5000",
		"--where solved_share<0.25":               "0",
		"--sort started --reverse --whose mine":   "",
		"--sort estimated_ms --where bv3_per_s>0": "5000 10000 30000",
	} {
		o := runIn(home, "", append([]string{"history", "--csv", "--columns", "time_ms"}, strings.Fields(flags)...)...)
		if got := strings.Join(strings.Fields(o.stdout)[1:], " "); got != want {
			t.Errorf("%s gives %+v, want %s", flags, o, want)
		}
	}
	wantOutput(t, runIn(home, "", "history", "--json", "--columns", "player,bv3_per_s,restart,clicks"),
		`{"player":"Bo","bv3_per_s":0.4,"restart":false,"clicks":2} {"player":"Ana","bv3_per_s":null,"restart":true,"clicks":1}`)
	wantOutput(t, runIn(home, "", "history", "--columns", "started,bv3_per_s"), "started bv3_per_s 2026-03-01 12:00 0.067", "12:03 -")
}

func TestAWrongQuestionIsExplained(t *testing.T) {
	for flags, cause := range map[string]string{
		"--where time_ms": "has none of", "--where speed>1": "bv3_per_s", "--where bv3<many": "“many” is not a number",
		"--sort player": "not one of the numbers", "--limit -1": "from 0", "--columns id,nope": "“nope”",
	} {
		run(t, append([]string{"history"}, strings.Fields(flags)...)...).wantError(t, exitUsage, cause)
	}
}

func TestClaimsChangeOnlyWhatAsksForThem(t *testing.T) {
	home := homeWithImports(t)
	scripts := func() (all string) {
		for _, call := range []string{"history", "stats", "stats --source imported", "coach"} {
			all += runIn(home, "", strings.Fields(call+" --json")...).stdout
		}
		return all
	}
	before := scripts()
	runIn(home, "", "players", "--me", "Anna").wantError(t, exitFailure, "no imported game has the player “Anna”")
	wantOutput(t, runIn(home, "", "players", "--me", "Ana", "--me", "Ana 2", "--me", "Bo"), "Bo 1 yes")
	wantOutput(t, runIn(home, "", "players", "--not-me", "Bo", "--json"), `{"name":"Ana 2","games":1,"mine":true} {"name":"Bo","games":1,"mine":false}`)
	if after := scripts(); after != before {
		t.Errorf("%s\nbecame\n%s", before, after)
	}
	wantOutput(t, runIn(home, "", "stats", "--whose", "mine"), "Games 2: 2 won, 0 lost", "Best times 1. 10.000 s")
	wantOutput(t, runIn(home, "", "history"), "won (rival)", "abandoned (restart, imported)")
	wantOutput(t, runIn(home, "", "days"), "2026-03-01 3x1/1 classic 2 0 2 10.000 s 20.000 s - 1st of 2")
	wantOutput(t, runIn(home, "", "days", "--whose", "all", "--json"), `"games":3,"restarts":0,"wins":3,"best_time_ms":5000,"median_time_ms":10000,"usual_time_ms":null`)
}

func TestStatsAfterAnImportNamesTheFlagAndGivesNoRate(t *testing.T) {
	home := homeWithImports(t)
	wantOutput(t, runIn(home, "", "stats"), "Add --source imported for the 4 imported.")
	if o := runIn(home, "", "stats", "--source", "imported"); !strings.Contains(o.stdout, "3 won") || strings.ContainsAny(o.stdout, "%") || strings.Contains(o.stdout, "Streak") {
		t.Errorf("stats gave %+v", o)
	}
}

func TestImportCanClaimWhatItFindsAndAnEVFIsNotForRanking(t *testing.T) {
	home, out := t.TempDir(), filepath.Join(t.TempDir(), "a.evf")
	wantOutput(t, runIn(home, "", "convert", "../game/format/testdata/mode-no-guess.evf", out), "Ranking sites will not take it")
	wantOutput(t, runIn(home, "", "import", "--me", "--json", out), `"mine":true`)
	wantOutput(t, runIn(home, "", "players"), "1 yes")
	runIn(home, "", "import", "--watch", "nowhere").wantError(t, exitFailure, "nowhere", "no such file")
}
