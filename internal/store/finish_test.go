package store

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/store/stats"
)

// wantStored checks that a game is in the file once, ranked, with its whole replay, and that
// nothing of it is left among the unfinished games.
func wantStored(t *testing.T, s *Store, r stats.Record) {
	t.Helper()
	lines := len(regexp.MustCompile(stats.ReplayLink(r.ID)+`".*}}}\n`).FindAllString(read(t, s.path(historyFile)), -1))
	if lines != 1 || !r.Ranked || r.Outcome != stats.Won {
		t.Errorf("%d lines hold %+v, want one ranked win", lines, r)
	}
	if read(t, r.Replay) != string(replay.Encode(new(won(r.Player)))) {
		t.Error("the replay is not the game")
	}
	if left := below(s.path(unfinishedFolder)); len(left) > 0 {
		t.Errorf("left behind: %q", left)
	}
}

func TestFinishKeepsRecordAndReplayOnce(t *testing.T) {
	s := Open(t.TempDir())
	g := s.NewGame()
	must(t, g.Save(played("a", 2)))
	first, err := g.Finish(won("a"), true)
	must(t, err)
	again, err := g.Finish(won("a"), true)
	must(t, err)
	must(t, g.Save(played("a", 3)))
	g.Release()
	if stored := wantPlayers(t, Open(s.data), "a").Records[0]; stored != first || again != first {
		t.Errorf("Finish gave %+v, then %+v, and stored %+v", first, again, stored)
	}
	wantStored(t, s, first)
}

// finishUntil wins a saved game, and kills the store at the given step. It reports whether it did.
func finishUntil(t *testing.T, s *Store, step int) (killed bool) {
	g := s.NewGame()
	must(t, g.Save(played("b", 2)))
	return killAt(s, step, func() { _, _ = g.Finish(won("b"), true) })
}

func killAt(s *Store, step int, work func()) (killed bool) {
	inject(s, func(string, string) error {
		if step--; step < 0 {
			killed = true
			runtime.Goexit()
		}
		return nil
	})
	var done sync.WaitGroup
	done.Go(work)
	done.Wait()
	die(s)
	return killed
}

// parkingSteps is how many it takes to put an ended game's replay in its folder.
const parkingSteps = 4

func TestAKillBeforeAGameIsParkedLeavesItUnfinished(t *testing.T) {
	for step := range parkingSteps {
		home := t.TempDir()
		finishUntil(t, Open(home), step)
		g, rec, notices := Open(home).Resume()
		if g == nil || len(rec.Events) != 4 || len(notices) > 0 {
			t.Fatalf("killed at %d: resumed %v, with %q", step, g, notices)
		}
		g.Release()
	}
}

func TestAKillAtAnyStepRecordsTheGameOnce(t *testing.T) {
	t.Parallel()
	if runtime.GOOS == "windows" {
		t.Skip("a killed goroutine leaves its file open, which blocks removal there")
	}
	for step, killed := parkingSteps, true; killed; step++ {
		for again, killedAgain := 0, true; killedAgain; again++ {
			home := t.TempDir()
			win(t, Open(home), "a")
			killed = finishUntil(t, Open(home), step)
			second := Open(home)
			killedAgain = killAt(second, again, func() { second.Resume() })

			s := Open(home)
			if g, _, notices := s.Resume(); g != nil || len(notices) > 0 {
				t.Fatalf("killed at %d and %d: resumed %v, with %q", step, again, g, notices)
			}
			history, notices, err := s.History()
			if err != nil || len(history.Records) != 2 || len(notices) > 0 {
				t.Fatalf("killed at %d and %d: %d records, %v", step, again, len(history.Records), err)
			}
			wantStored(t, s, history.Records[1])
		}
	}
}

func TestAnUnrecordedGameIsRecordedBeforeTheNext(t *testing.T) {
	home := t.TempDir()
	finishUntil(t, Open(home), parkingSteps)
	s := Open(home)
	win(t, s, "c")
	wantStored(t, s, wantPlayers(t, s, "b c").Records[0])
}

func TestAFailureAtAnyStepIsMadeGood(t *testing.T) {
	t.Parallel()
	for _, lasting := range []bool{false, true} {
		for step, failed := 0, true; failed; step++ {
			s := Open(t.TempDir())
			win(t, s, "a")
			g := s.NewGame()
			must(t, g.Save(played("b", 2)))
			left := step
			inject(s, func(string, string) error {
				if left--; left == -1 || left < 0 && lasting {
					return syscall.ENOSPC
				}
				return nil
			})
			_, err := g.Finish(won("b"), true)
			if failed = left < 0; len(s.ended) > 0 {
				wantError(t, err, "the disk is full")
			}
			wantPlayers(t, s, "a b")

			s.disk = realDisk()
			win(t, s, "c")
			s.Resume() // clears away an empty folder
			wantStored(t, s, wantPlayers(t, Open(s.data), "a b c").Records[1])
		}
	}
}

func TestGamesPlayedOnAReadOnlyDiskWaitInOrder(t *testing.T) {
	s := Open(t.TempDir())
	win(t, s, "a")
	before := read(t, s.path(historyFile))
	inject(s, func(string, string) error { return syscall.EROFS })
	for _, player := range []string{"b", "c"} {
		record, err := s.NewGame().Finish(won(player), true)
		wantError(t, err, "the disk is read-only")
		if place(t, s, record) == 0 {
			t.Errorf("%s has no best time", player)
		}
	}
	wantError(t, s.ResetBestTimes(stats.Key{}), "read-only")
	wantError(t, s.Flush(), "read-only")
	if read(t, s.path(historyFile)) != before {
		t.Error("the history changed")
	}
	s.disk = realDisk()
	must(t, s.Flush())
	for _, r := range wantPlayers(t, Open(s.data), "a b c").Records {
		wantStored(t, s, r)
	}
}

func TestALineThatFitsIsWrittenThoughTheReplayDoesNot(t *testing.T) {
	s := Open(t.TempDir())
	win(t, s, "a")
	g := s.NewGame()
	must(t, g.Save(played("b", 2)))
	inject(s, func(_, path string) error {
		if strings.HasSuffix(path, ".tmp") {
			return syscall.ENOSPC
		}
		return nil
	})
	_, err := g.Finish(won("b"), true)
	wantError(t, err, "the disk is full")
	die(s)
	next := Open(s.data)
	if g, _, _ := next.Resume(); g != nil {
		t.Error("a recorded game was offered again")
	}
	wantPlayers(t, next, "a b")
}

func TestAHomeThatIsAFileGivesErrorsAndLosesNothing(t *testing.T) {
	home := filepath.Join(t.TempDir(), "home")
	write(t, home, "")
	s := Open(home)
	g := s.NewGame()
	wantError(t, g.Save(played("a", 1)), "cannot be written")
	_, err := g.Finish(won("a"), true)
	wantError(t, err, "cannot be written")
	must(t, os.Remove(home))
	must(t, s.Flush())
	wantStored(t, s, wantPlayers(t, Open(home), "a").Records[0])
}

func TestWindowsWritingAtOnceLoseNothing(t *testing.T) {
	t.Parallel()
	const windows, games = 4, 10
	home := t.TempDir()
	var done sync.WaitGroup
	for w := range windows {
		s := Open(home)
		done.Go(func() {
			for i := range games {
				if g, _, notices := s.Resume(); g != nil || len(notices) > 0 {
					t.Errorf("took another window's game, or told %q", notices)
				}
				player, g := fmt.Sprint(w, "-", i), s.NewGame()
				saveErr := g.Save(played(player, 2))
				if _, err := g.Finish(won(player), true); err != nil || saveErr != nil {
					t.Error(saveErr, err)
				}
			}
		})
		done.Go(func() {
			for range games {
				if _, _, err := s.History(); err != nil {
					t.Error(err)
				}
			}
		})
	}
	done.Wait()
	s := Open(home)
	history, notices, _ := s.History()
	if len(history.Records) != windows*games || len(notices) > 0 {
		t.Fatalf("%d records with %q, want %d", len(history.Records), notices, windows*games)
	}
	for _, r := range history.Records {
		wantStored(t, s, r)
	}
}

func TestAResetThatWaitsClearsOnlyTheGamesBeforeIt(t *testing.T) {
	s := Open(t.TempDir())
	key := new(win(t, s, "a")).Key()
	inject(s, func(string, string) error { return syscall.ENOSPC })
	wantError(t, s.ResetBestTimes(key), "will be reset")
	_, err := s.NewGame().Finish(won("b"), true)
	wantError(t, err, "the disk is full")
	s.disk = realDisk()
	must(t, s.Flush())
	if best := bestTimes(wantPlayers(t, Open(s.data), "a b"), key); len(best) != 1 || best[0].Player != "b" {
		t.Errorf("best times = %+v", best)
	}
}

func TestAReplayReachesAFolderOnAnotherDrive(t *testing.T) {
	s := Open(t.TempDir())
	inject(s, func(step, paths string) error {
		if from, to, _ := strings.Cut(paths, "\x00"); step == "rename" && filepath.Dir(from) != filepath.Dir(to) {
			return syscall.EXDEV
		}
		return nil
	})
	wantStored(t, s, win(t, s, "a"))
}
