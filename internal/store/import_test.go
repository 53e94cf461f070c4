package store

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/store/stats"
)

func importAll(s *Store, paths ...string) (ImportReport, error) {
	im, err := s.BeginImport(context.Background(), paths)
	if err != nil {
		return ImportReport{}, err
	}
	for err == nil && !im.Report().Done() {
		err = im.Step(context.Background())
	}
	return im.Report(), err
}

func wantImport(t *testing.T, s *Store, path string, imported, duplicates, failed int) ImportReport {
	t.Helper()
	got, err := importAll(s, path)
	if err != nil || got.Imported != imported || got.Duplicates != duplicates || got.Failed != failed {
		t.Fatalf("import = %+v, %v; want %d, %d and %d", got, err, imported, duplicates, failed)
	}
	return got
}

func export(t *testing.T, path string, rec replay.Recording) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, format.Save(path, &rec))
}

func TestAnImportKeepsDatesAndPlayersAndPassesOverDuplicates(t *testing.T) {
	s, folder := Open(t.TempDir()), t.TempDir()
	undated := played("c", 3)
	undated.Started = time.Time{}
	export(t, filepath.Join(folder, "1", "deep", "a.evf"), won("a"))
	export(t, filepath.Join(folder, "2.MSR"), won("same"))
	export(t, filepath.Join(folder, "3.msr"), played("b", 2))
	export(t, filepath.Join(folder, "4.msr"), undated)
	export(t, filepath.Join(folder, "board.txt"), won(""))
	write(t, filepath.Join(folder, "0.rmv"), "rubbish")
	saved := time.Date(2019, 5, 6, 7, 8, 9, 0, time.UTC)
	must(t, os.Chtimes(filepath.Join(folder, "4.msr"), saved, saved))

	wantError(t, wantImport(t, s, folder, 3, 1, 1).Problems[0], "0.rmv")
	wantImport(t, s, folder, 0, 4, 1)
	wantError(t, wantImport(t, s, filepath.Join(folder, "board.txt"), 0, 0, 1).Problems[0], "no game")
	must(t, os.RemoveAll(folder))

	history := wantPlayers(t, s, "a b c")
	a, b, c := history.Records[0], history.Records[1], history.Records[2]
	if !a.Imported || a.Known || a.Outcome != stats.Won || !a.Started.Equal(won("").Started) || b.Outcome != stats.Abandoned || !c.Started.Equal(saved) {
		t.Errorf("records = %+v", history.Records)
	}
	if rec, err := format.Open(a.Replay); err != nil || rec.Player != "a" || len(bestTimes(history, a.Key()))+len(history.Select(stats.Counted())) > 0 {
		t.Errorf("the copy cannot be read, or an imported game counts: %v", err)
	}
}

func TestAGamePlayedHereIsADuplicateThoughItsRecordIsOld(t *testing.T) {
	s, path := Open(t.TempDir()), filepath.Join(t.TempDir(), "a.evf")
	win(t, s, "a")
	export(t, path, won("a"))
	wantImport(t, s, path, 0, 1, 0)
	line, _, _ := strings.Cut(read(t, s.path(historyFile)), `,"details"`)
	write(t, s.path(historyFile), line+"}}\n")
	wantImport(t, s, path, 0, 1, 0)
}

func TestAnImportThatFillsTheDiskAtAnyStepIsFinishedByTheNext(t *testing.T) {
	folder := t.TempDir()
	for i, player := range []string{"a", "b"} {
		export(t, filepath.Join(folder, fmt.Sprint(i, ".msr")), played(player, i+3))
	}
	for steps := int32(0); ; steps++ {
		s := Open(t.TempDir())
		var taken atomic.Int32
		inject(s, func(string, string) error {
			if taken.Add(1) > steps {
				return syscall.ENOSPC
			}
			return nil
		})
		_, err := importAll(s, folder)
		if err == nil {
			return
		}
		wantError(t, err, "the disk is full")
		next := Open(s.data)
		wantImport(t, next, folder, 2, 0, 0)
		for _, r := range wantPlayers(t, next, "a b").Records {
			_, err := format.Open(r.Replay)
			must(t, err)
		}
		if files := below(next.ReplayFolder()); len(files) != 2 {
			t.Errorf("after %d steps the replays are %q", steps, files)
		}
	}
}

func wantMended(t *testing.T, s *Store, path string, want int) {
	t.Helper()
	if got := wantImport(t, s, path, 0, 1, 0).Mended; got != want {
		t.Errorf("%d were mended, want %d", got, want)
	}
}

func TestImportingAgainRestoresAMissingOrDamagedReplay(t *testing.T) {
	s, path := Open(t.TempDir()), filepath.Join(t.TempDir(), "a.evf")
	export(t, path, won("a"))
	wantImport(t, s, path, 1, 0, 0)
	stored := wantPlayers(t, s, "a").Records[0].Replay
	whole, history := read(t, stored), read(t, s.path(historyFile))
	wantMended(t, s, path, 0)
	for name, harm := range map[string]func(){
		"deleted": func() { must(t, os.RemoveAll(s.ReplayFolder())) },
		"empty":   func() { write(t, stored, "") },
		"cut":     func() { write(t, stored, whole[:len(whole)-1]) },
	} {
		harm()
		wantMended(t, s, path, 1)
		if read(t, stored) != whole || read(t, s.path(historyFile)) != history {
			t.Errorf("%s: the replay is not as it was, or the history changed", name)
		}
	}
	write(t, stored, replay.Magic+"\x63later")
	wantMended(t, s, path, 0)
	if read(t, stored) != replay.Magic+"\x63later" {
		t.Error("a replay from a newer version was replaced")
	}
}

func TestImportingAgainCorrectsARecordAndNeverClearsIt(t *testing.T) {
	plain, replayed, noGuess := won("a"), won("other"), won("other")
	replayed.Given, noGuess.Mode, noGuess.RuleSet.NoGuess = true, 7, true
	folder := t.TempDir()
	paths := []string{filepath.Join(folder, "1.msr"), filepath.Join(folder, "2.msr"), filepath.Join(folder, "3.msr")}
	for i, rec := range []replay.Recording{plain, replayed, noGuess} {
		export(t, paths[i], rec)
	}
	oneByOne, together := Open(t.TempDir()), Open(t.TempDir())
	wantImport(t, oneByOne, paths[0], 1, 0, 0)
	if !wantPlayers(t, oneByOne, "a").Records[0].FairWin() {
		t.Error("the plain game cannot be a record")
	}
	wantMended(t, oneByOne, paths[1], 1)
	wantMended(t, oneByOne, paths[2], 1)
	wantMended(t, oneByOne, paths[0], 0)
	wantImport(t, together, folder, 1, 2, 0)
	for _, s := range []*Store{oneByOne, together} {
		r := wantPlayers(t, s, "a").Records[0]
		rec, err := format.Open(r.Replay)
		must(t, err)
		if !r.Known || !r.NoGuess || r.FairWin() || !rec.Given || !rec.RuleSet.NoGuess || rec.Mode != 7 || rec.Player != "a" {
			t.Errorf("record %+v, header %+v", r, rec.Header)
		}
	}
}

func TestAnImportNeverCorrectsAGamePlayedHere(t *testing.T) {
	s, path := Open(t.TempDir()), filepath.Join(t.TempDir(), "a.msr")
	before, cheat := win(t, s, "a"), won("a")
	cheat.Helped = true
	export(t, path, cheat)
	wantMended(t, s, path, 0)
	if after := wantPlayers(t, s, "a").Records[0]; after != before {
		t.Errorf("record = %+v", after)
	}
}

// archive writes so many different games.
func archive(t *testing.T, games int) string {
	t.Helper()
	folder := t.TempDir()
	for i := range games {
		rec := won(fmt.Sprint("p", i))
		rec.StatedTime = new(time.Duration(i+1) * time.Minute)
		write(t, filepath.Join(folder, fmt.Sprintf("%03d.msr", i)), string(replay.Encode(&rec)))
	}
	return folder
}

func TestImportsOfOneFolderTakeTurns(t *testing.T) {
	const games = 2*ImportBatch + 3
	folder, home, ctx := archive(t, games), t.TempDir(), context.Background()
	var imported atomic.Int64
	var imports []*Import
	for range 3 { // each begins before any has written
		im, err := Open(home).BeginImport(ctx, []string{folder})
		must(t, err)
		imports = append(imports, im)
	}
	var running sync.WaitGroup
	for _, im := range imports {
		running.Go(func() {
			for !im.Report().Done() {
				if err := im.Step(ctx); err != nil {
					t.Error(err)
					return
				}
			}
			imported.Add(int64(im.Report().Imported))
		})
	}
	running.Wait()
	if lines := strings.Count(read(t, filepath.Join(home, historyFile)), "\n"); lines != games || imported.Load() != games {
		t.Errorf("%d lines and %d imported, want %d", lines, imported.Load(), games)
	}
}

func TestAnImportSaysThatItWaitsForItsTurnAndGivesUpInTheEnd(t *testing.T) {
	s, path := Open(t.TempDir()), filepath.Join(t.TempDir(), "a.evf")
	export(t, path, won("a"))
	other, err := s.disk.awaitLock(s.path(importLock), lockPatience)
	must(t, err)
	synctest.Test(t, func(t *testing.T) {
		if _, err := importAll(s, path); err == nil || !strings.Contains(err.Error(), "another import") {
			t.Errorf("err = %v", err)
		}
		im, err := s.BeginImport(t.Context(), []string{path})
		must(t, err)
		if must(t, im.Step(t.Context())); !im.Report().Waiting || im.Report().Done() {
			t.Errorf("report = %+v", im.Report())
		}
		unlock(other)
		if must(t, im.Step(t.Context())); im.Report().Waiting || !im.Report().Done() || im.Report().Imported != 1 {
			t.Errorf("report = %+v", im.Report())
		}
	})
}
