package store

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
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
	if rec, err := format.Open(a.Replay); err != nil || rec.Player != "a" || len(history.BestTimes(a.Key()))+len(history.Keys()) > 0 {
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

func TestAnImportThatDiesAtAnyStepIsFinishedByTheNext(t *testing.T) {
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
