package store

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"minesweeper/internal/game/edition"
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
	s.disk.flush = func(file *os.File, data []byte) error { // hundreds of syncs would be slow
		_, err := file.Write(data)
		return err
	}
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
	text := read(t, s.path(historyFile)) + "\n\xff\x00rubbish\n" + `{"v":2,"game":"other"}` + "\n" + strings.Repeat("x", 1<<17) + "\n"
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

func TestHistoryFollowsAnotherWindowAndAnEditor(t *testing.T) {
	s := Open(t.TempDir())
	other := Open(s.data)
	wantPlayers(t, s, "")
	a := win(t, other, "a")
	before := wantPlayers(t, s, "a")
	lineOfA := read(t, s.path(historyFile))

	// Were the first line read again, this change to it would show.
	win(t, other, "b")
	wantPlayers(t, s, "a b")
	write(t, s.path(historyFile), strings.Replace(read(t, s.path(historyFile)), `"player":"a"`, `"player":"x"`, 1))
	review := stats.Review{Verdict: "won", Guesses: 3, Survived: 3, Predicted: 1.5}
	must(t, other.AddReview(a.ID, review))
	if got := wantPlayers(t, s, "a b").Records[0].Review; got == nil || *got != review || before.Records[0].Review != nil {
		t.Errorf("review = %v, and %v in the earlier history", got, before.Records[0].Review)
	}

	win(t, other, "c")
	win(t, other, "d")
	write(t, s.path(historyFile), read(t, s.path(historyFile))[len(lineOfA):])
	wantPlayers(t, s, "b c d")
	must(t, os.Remove(s.path(historyFile)))
	wantPlayers(t, s, "")
}

func TestResetClearsBestTimesAndKeepsGames(t *testing.T) {
	s := Open(t.TempDir())
	a := win(t, s, "a")
	must(t, s.ResetBestTimes(a.Key()))
	b := win(t, s, "b")
	history := wantPlayers(t, Open(s.data), "a b")
	if history.Place(a.ID) != 0 || history.Place(b.ID) != 1 {
		t.Errorf("best times = %+v, want b alone", history.BestTimes(a.Key()))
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
	if records[0].Replay != "" || exists(s.path(replayLink(a.ID))) || !filepath.IsAbs(records[1].Replay) {
		t.Errorf("replays = %q and %q, want none and an absolute path", records[0].Replay, records[1].Replay)
	}
	wantStored(t, s, records[1])

	write(t, s.path(historyFile), strings.Replace(read(t, s.path(historyFile)), replayLink(b.ID), "replays/../history.jsonl", 1))
	s = Open("new")
	must(t, s.DeleteReplay(b.ID))
	wantPlayers(t, s, "a b")
}

func TestAHistoryThatCannotBeReadIsAnError(t *testing.T) {
	s := Open(t.TempDir())
	write(t, s.path(historyFile, "x"), "")
	_, _, err := s.History()
	wantError(t, err, "history.jsonl” cannot be read")
}

// BenchmarkStatistics100k opens a history of 100,000 reviewed games with replays, and sums it.
func BenchmarkStatistics100k(b *testing.B) {
	const games = 100_000
	s := Open(b.TempDir())
	record := stats.NewRecord(new(won("Player")), true)
	var text []byte
	for i := range games {
		record.ID, record.Level = fmt.Sprintf("20260301-120000-%010x", i), edition.Standard()[i%3]
		record.Outcome, record.TimeMS = []stats.Outcome{stats.Won, stats.Lost}[i%2], int64(10_000+i*7919%90_000)
		record.Replay = replayLink(record.ID)
		game, _ := stats.GameLine(record)
		review, _ := stats.ReviewLine(record.ID, stats.Review{Verdict: "forced_guess", Guesses: 3, Survived: 2, Predicted: 2 + 1/float64(i+3)})
		text = append(append(text, game...), review...)
		write(b, s.path(record.Replay), "")
	}
	write(b, s.path(historyFile), string(text))
	sum := func(b *testing.B, s *Store) {
		history, _, err := s.History()
		total := 0
		for _, key := range history.Keys() {
			total += history.Summary(key).Games
			history.BestTimes(key)
		}
		if err != nil || total != games {
			b.Fatal(total, err)
		}
	}
	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			sum(b, Open(s.data))
		}
	})
	b.Run("after a review", func(b *testing.B) {
		sum(b, s)
		for b.Loop() {
			must(b, s.AddReview(record.ID, stats.Review{Verdict: "forced_guess"}))
			sum(b, s)
		}
	})
	for _, start := range []struct{ name, home string }{{"start", s.data}, {"start with no games", b.TempDir()}} {
		b.Run(start.name, func(b *testing.B) {
			for b.Loop() {
				s := Open(start.home)
				s.Settings()
				s.Resume()
			}
		})
	}
}
