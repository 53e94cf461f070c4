package store

import (
	"cmp"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"minesweeper/internal/store/stats"
)

func TestTheOrderOfPlayOutlastsAClockChange(t *testing.T) {
	s := Open(t.TempDir())
	win(t, s, "a")
	earlier := won("b")
	earlier.Started = earlier.Started.Add(-time.Hour)
	_, err := s.NewGame().Finish(earlier, true)
	must(t, err)
	if r := wantPlayers(t, s, "a b").Records[1]; r.TimeMS != 3000 {
		t.Errorf("time = %d ms, want 3000", r.TimeMS)
	}
}

func TestAHistoryCutAtAnyLengthKeepsItsWholeLines(t *testing.T) {
	t.Parallel()
	s := Open(t.TempDir())
	win(t, s, "a")
	first := len(read(t, s.path(historyFile)))
	win(t, s, "b")
	whole := read(t, s.path(historyFile))
	line, err := stats.GameLine(win(t, s, "c"))
	must(t, err)
	inject(s, func(string, string) error { return nil }) // hundreds of real syncs would be slow
	for cut := first + 1; cut < len(whole); cut++ {
		write(t, s.path(historyFile), whole[:cut])
		players, notices := "a", []string{"Line 2 of"}
		if cut == len(whole)-1 { // only the line end is gone
			players, notices = "a b", nil
		}
		wantPlayers(t, s, players, notices...)
		must(t, s.appendLine(line))
		wantPlayers(t, s, players+" c", notices...)
		if !strings.HasPrefix(read(t, s.path(historyFile)), whole[:cut]+"\n") {
			t.Fatalf("cut at %d: the torn line was not kept", cut)
		}
	}
}

func TestDamagedAndNewerLinesAreSkippedKeptAndTold(t *testing.T) {
	s := Open(t.TempDir())
	win(t, s, "a")
	text := read(t, s.path(historyFile)) + "\n\xff\x00rubbish\n" + `{"v":99,"game":"other"}` + "\n" + strings.Repeat("x", 1<<17) + "\n"
	write(t, s.path(historyFile), text)
	win(t, s, "b")
	wantPlayers(t, s, "a b", "2 lines of “"+s.path(historyFile)+"” are damaged and were skipped, the first being line 3", "newer version")
	if !strings.HasPrefix(read(t, s.path(historyFile)), text) {
		t.Error("old lines changed")
	}
}

func TestAHistorySavedByAnEditorReadsAndGrows(t *testing.T) {
	for name, resave := range map[string]func(string) string{
		"mark":   func(s string) string { return "\ufeff" + s },
		"CR LF":  strings.NewReplacer("\n", "\r\n").Replace,
		"CR":     strings.NewReplacer("\n", "\r").Replace,
		"spaces": strings.NewReplacer(`":`, `": `, "\n", " \n\n").Replace,
		"twice":  func(s string) string { return s + s },
		"UTF-16": func(s string) string {
			wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return wide
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := Open(t.TempDir())
			win(t, s, "a")
			win(t, s, "玩家")
			write(t, s.path(historyFile), resave(read(t, s.path(historyFile))))
			wantPlayers(t, s, "a 玩家")
			win(t, s, "c")
			wantPlayers(t, s, "a 玩家 c")
		})
	}
}

func TestTheDigestFollowsAnotherWindowAndAnEditor(t *testing.T) {
	s := Open(t.TempDir())
	other := Open(s.data)
	key := new(stats.NewRecord(new(won("")), true)).Key()
	wantWins := func(want int) {
		t.Helper()
		if got, _, err := s.Standing(key, time.Time{}); err != nil || got.Ever.Wins != want {
			t.Fatalf("%d wins, want %d; %v", got.Ever.Wins, want, err)
		}
	}
	wantWins(0)
	win(t, other, "a")
	wantWins(1)
	lineOfA := read(t, s.path(historyFile))

	// Were the first line read again, this change to it would show.
	win(t, other, "b")
	wantWins(2)
	write(t, s.path(historyFile), strings.Replace(read(t, s.path(historyFile)), `"won"`, `"wom"`, 1))
	win(t, other, "c")
	wantWins(3)

	win(t, other, "d")
	win(t, other, "e")
	write(t, s.path(historyFile), read(t, s.path(historyFile))[len(lineOfA):])
	wantWins(4)
	wantPlayers(t, s, "b c d e")
	must(t, os.Remove(s.path(historyFile)))
	wantWins(0)
}

func TestANameReachesTheRecordAndTheReplay(t *testing.T) {
	s := Open(t.TempDir())
	g := s.NewGame()
	_, err := g.Finish(won(""), true)
	must(t, cmp.Or(err, g.SetPlayer("Ana")))
	wantStored(t, s, wantPlayers(t, s, "Ana").Records[0])
}

func TestResetClearsBestTimesAndKeepsGames(t *testing.T) {
	s := Open(t.TempDir())
	a := win(t, s, "a")
	must(t, s.ResetBestTimes(a.Key()))
	b := win(t, s, "b")
	history := wantPlayers(t, Open(s.data), "a b")
	if best := bestTimes(history, a.Key()); len(best) != 1 || best[0].ID != b.ID || place(t, s, b) != 1 {
		t.Errorf("best times = %+v, want b alone", bestTimes(history, a.Key()))
	}
}

func TestReplaysMoveWithTheFolderAndGoOnlyWhenAsked(t *testing.T) {
	t.Chdir(t.TempDir())
	a := win(t, Open("old"), "a")
	b := win(t, Open("old"), "b")
	must(t, os.Rename("old", "new"))
	s := Open("new")
	wantPlayers(t, s, "a b")
	must(t, s.DeleteReplay(a.ID))
	must(t, s.DeleteReplay(a.ID))
	records := wantPlayers(t, s, "a b").Records
	if records[0].Replay != "" || exists(s.path(stats.ReplayLink(a.ID))) || !filepath.IsAbs(records[1].Replay) {
		t.Errorf("replays = %q and %q, want none and an absolute path", records[0].Replay, records[1].Replay)
	}
	wantStored(t, s, records[1])

	write(t, s.path(historyFile), strings.Replace(read(t, s.path(historyFile)), stats.ReplayLink(b.ID), "replays/../history.jsonl", 1))
	write(t, s.path("other.msr"), "")
	must(t, s.DeleteReplay("../other"))
	if wantPlayers(t, s, "a b").Records[1].Replay != "" || !exists(s.path("other.msr")) {
		t.Error("a link or an ID led out of the replays")
	}
}

func TestAHistoryThatCannotBeReadIsAnError(t *testing.T) {
	s := Open(t.TempDir())
	write(t, s.path(historyFile, "x"), "")
	_, _, err := s.History()
	wantError(t, err, "history.jsonl” cannot be read")
}

func TestALongHistoryKeepsItsOrderAndItsLineNumbers(t *testing.T) {
	s, r := Open(t.TempDir()), stats.NewRecord(new(won("")), true)
	var text []byte
	var players []string
	for i := range 3000 {
		r.ID, r.Player, r.Replay = strconv.Itoa(i), strconv.Itoa(i), "gone"
		game, _ := stats.GameLine(r)
		review, _ := stats.ReviewLine(strconv.Itoa(i/2), stats.Review{Guesses: i})
		text, players = append(append(text, game...), review...), append(players, r.Player)
	}
	for _, end := range []string{"\n", "\r\n", "\r"} {
		write(t, s.path(historyFile), strings.ReplaceAll(string(text)+"\ntorn", "\n", end))
		for i, r := range wantPlayers(t, s, strings.Join(players, " "), "Line 6002 of").Records[:1500] {
			if r.Review.Guesses != 2*i+1 {
				t.Fatalf("game %d has the review %+v", i, r.Review)
			}
		}
	}
}

func TestALineThatWasCutOffAndWrittenAgainIsNoDamage(t *testing.T) {
	s := Open(t.TempDir())
	win(t, s, "a")
	line := read(t, s.path(historyFile))
	write(t, s.path(historyFile), line[:100])
	wantPlayers(t, s, "", "Line 1 of")
	must(t, s.appendLine([]byte(line)))
	wantPlayers(t, s, "a")
}
