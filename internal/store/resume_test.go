package store

import (
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/store/stats"
)

// resume checks that a player's game comes back after so many moves, or with 0 that none does.
func resume(t *testing.T, s *Store, player string, moves int, notices ...string) *Game {
	t.Helper()
	g, rec, told := s.Resume()
	wantNotices(t, told, notices...)
	if g != nil {
		t.Cleanup(g.Release)
	}
	if (g == nil) != (moves == 0) || (g == nil) != (rec == nil) ||
		g != nil && !slices.Equal(replay.Encode(rec), replay.Encode(new(played(player, moves)))) {
		t.Fatalf("resumed %+v, want %q after %d moves", rec, player, moves)
	}
	return g
}

func TestAGameGoesOnFromRunToRun(t *testing.T) {
	home := t.TempDir()
	leave(t, Open(home), "a", 2)
	g := resume(t, Open(home), "a", 2)
	must(t, g.Save(played("a", 3)))
	g.Release()
	record, err := resume(t, Open(home), "a", 3).Finish(played("a", 3), false)
	if err != nil || record.Outcome != stats.Abandoned || record.TimeMS != 2000 {
		t.Errorf("record = %+v, %v, want a game abandoned after 2 s", record, err)
	}
	resume(t, Open(home), "", 0)
}

func TestEachWindowGetsItsOwnGameNewestFirst(t *testing.T) {
	home := t.TempDir()
	for i, player := range []string{"old", "new", "middle"} {
		must(t, os.Chtimes(leave(t, Open(home), player, 2), time.Time{}, time.Unix([]int64{100, 300, 200}[i], 0)))
	}
	live := Open(home).NewGame()
	must(t, live.Save(played("live", 1)))
	for _, player := range []string{"new", "middle", "old"} {
		resume(t, Open(home), player, 2)
	}
	resume(t, Open(home), "", 0)
	live.Release()
	resume(t, Open(home), "live", 1)
}

func TestAnOrdinaryStartReadsNoHistoryAndAFirstOneWritesNothing(t *testing.T) {
	home := t.TempDir()
	s := Open(home)
	s.Settings()
	resume(t, s, "", 0)
	if files := below(home); len(files) > 0 {
		t.Errorf("created %q", files)
	}
	win(t, s, "a")
	leave(t, s, "b", 2)
	resume(t, s, "b", 2)
	if s.follower.read.file != nil {
		t.Error("the history was read")
	}
}

func TestASaveCutAtAnyLengthGoesOnOrIsSetAside(t *testing.T) {
	t.Parallel()
	s := Open(t.TempDir())
	path := leave(t, s, "a", 3)
	whole := read(t, path)
	var ends []int
	var journal replay.Journal
	for moves := 1; moves <= 3; moves++ {
		_, journal = journal.Append(new(played("a", moves)))
		ends = append(ends, int(journal.Size()))
	}
	for cut := range len(whole) + 1 {
		write(t, path, whole[:cut])
		moves, _ := slices.BinarySearch(ends, cut+1)
		if moves == 0 {
			resume(t, s, "", 0, "cut short")
			continue
		}
		g := resume(t, s, "a", moves)
		must(t, g.Save(played("a", 3)))
		g.Release()
		resume(t, s, "a", 3).Release()
	}
	if aside := below(s.path(damagedFolder)); len(aside) != ends[0] {
		t.Errorf("%d files were set aside, want %d", len(aside), ends[0])
	}
}

func TestADamagedSaveIsKeptAndGoesOnFromBeforeTheDamage(t *testing.T) {
	s := Open(t.TempDir())
	path := leave(t, s, "a", 3)
	damaged := []byte(read(t, path))
	damaged[len(damaged)-6] ^= 0xff
	write(t, path, string(damaged))
	aside := s.path(damagedFolder, filepath.Base(filepath.Dir(path))+replay.Extension)
	resume(t, s, "a", 2, aside).Release()
	if read(t, aside) != string(damaged) {
		t.Error("the damaged file was not kept")
	}
	resume(t, s, "a", 2)
}

func TestADamagedEndFallsBackOnTheLastSave(t *testing.T) {
	s := Open(t.TempDir())
	write(t, filepath.Join(filepath.Dir(leave(t, s, "a", 2)), rankedFile), "rubbish")
	resume(t, s, "a", 2, "not a replay")
}

func TestANewerVersionsSaveIsLeftAlone(t *testing.T) {
	s := Open(t.TempDir())
	leave(t, s, "a", 2)
	newer := replay.Magic + "\x04more"
	paths := []string{s.path(unfinishedFolder, "x", runningFile), s.path(unfinishedFolder, "y", rankedFile), s.path(unfinishedFolder, "z", "other")}
	for _, path := range paths {
		write(t, path, newer)
	}
	resume(t, s, "a", 2)
	resume(t, s, "", 0)
	for _, path := range paths {
		if read(t, path) != newer {
			t.Errorf("%s changed", path)
		}
	}
}

func TestASaveThatHoldsTheEndIsRecordedUnranked(t *testing.T) {
	s := Open(t.TempDir())
	leave(t, s, "a", 4)
	resume(t, s, "", 0)
	if r := wantPlayers(t, s, "a").Records[0]; r.Outcome != stats.Won || r.Ranked || r.Replay == "" {
		t.Errorf("record = %+v, want an unranked win with a replay", r)
	}
}

func TestAFailedSaveKeepsTheLastAndTheNextCatchesUp(t *testing.T) {
	for name, fault := range map[string]func(*Game){
		"full disk":    func(g *Game) { inject(g.store, func(string, string) error { return syscall.ENOSPC }) },
		"file deleted": func(g *Game) { must(t, os.Remove(g.path(runningFile))) },
		"file emptied": func(g *Game) { write(t, g.path(runningFile), "") },
	} {
		s := Open(t.TempDir())
		g := s.NewGame()
		must(t, g.Save(played("a", 1)))
		before := read(t, g.path(runningFile))
		fault(g)
		wantError(t, g.Save(played("a", 2)), "cannot be written")
		if name == "full disk" && read(t, g.path(runningFile)) != before {
			t.Error("the last save changed")
		}
		s.disk = realDisk()
		must(t, g.Save(played("a", 3)))
		g.Release()
		resume(t, s, "a", 3)
	}
}
