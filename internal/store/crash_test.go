package store

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"minesweeper/internal/game/format"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
)

// crashes keeps, before each step that changes a folder, all that a crash there could leave of it.
type crashes struct {
	t    *testing.T
	home string

	mu       sync.Mutex
	unsynced map[string]string  // what each file held before its first write since a sync
	unnamed  map[string]*string // the same for each name that has changed since its folder's sync; nil is no file
	left     map[string]map[string]string
}

func watchForCrashes(t *testing.T, s *Store) *crashes {
	t.Helper()
	c := &crashes{t: t, home: s.data, unsynced: map[string]string{}, unnamed: map[string]*string{}, left: map[string]map[string]string{}}
	s.disk.steps = hookedDisk(c.step)
	return c
}

func contentOf(path string) *string {
	if data, err := os.ReadFile(path); err == nil {
		return new(string(data))
	}
	return nil
}

func (c *crashes) step(step, path string, do func() error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.crash()
	switch from, to, _ := strings.Cut(path, "\x00"); step {
	case "write":
		if _, already := c.unsynced[path]; !already {
			c.unsynced[path] = *contentOf(path)
		}
	case "sync":
		delete(c.unsynced, path)
		maps.DeleteFunc(c.unnamed, func(name string, _ *string) bool { return filepath.Dir(name) == path })
	case "rename":
		c.unnamed[to] = contentOf(to)
		if old, is := c.unsynced[from]; is {
			c.unsynced[to] = old
		}
	}
	return do()
}

// crash keeps the folder as a kill leaves it, and as a power cut may: without the bytes, or without
// the names, that were not synced.
func (c *crashes) crash() {
	for _, loses := range []string{"nothing", "bytes", "names"} {
		files := map[string]string{}
		for _, name := range below(c.home) {
			path := filepath.Join(c.home, name)
			content := contentOf(path)
			if old, is := c.unsynced[path]; is && loses == "bytes" {
				content = &old
			} else if old, is := c.unnamed[path]; is && loses == "names" {
				content = old
			}
			if content != nil && !strings.HasSuffix(name, ".lock") {
				files[name] = *content
			}
		}
		c.left[fmt.Sprint(files)] = files
	}
}

// each opens every different folder that was kept.
func (c *crashes) each(check func(*Store)) {
	c.crash()
	for _, files := range c.left {
		s := Open(c.t.TempDir())
		s.disk.steps = hookedDisk(func(_, _ string, do func() error) error { return do() }) // no syncs, for speed
		for name, content := range files {
			write(c.t, s.path(name), content)
		}
		if check(s); c.t.Failed() {
			c.t.Fatalf("the crash left %q", slices.Sorted(maps.Keys(files)))
		}
	}
}

func wantWholeReplays(t *testing.T, s *Store) []stats.Record {
	t.Helper()
	history, _, err := s.History()
	must(t, err)
	for _, r := range history.Records {
		if _, err := format.Open(s.ReplayPath(r.ID)); err != nil {
			t.Errorf("the history names a replay that is not whole: %v", err)
		}
	}
	return history.Records
}

func TestACrashAtAnyWriteOfAnImportDamagesNothing(t *testing.T) {
	t.Parallel()
	for _, livedIn := range []bool{false, true} {
		s, folder, players := Open(t.TempDir()), archive(t, 3), "p0 p1 p2"
		if livedIn { // the import then adds two games, and corrects the third
			players = "own " + players
			win(t, s, "own")
			first := filepath.Join(folder, "000.msr")
			wantImport(t, s, first, 1, 0, 0)
			rec, _ := format.Open(first)
			rec.Helped = true
			export(t, first, *rec)
		}
		before, crashes := wantWholeReplays(t, s), watchForCrashes(t, s)
		_, err := importAll(s, folder)
		must(t, err)
		crashes.each(func(s *Store) {
			if len(wantWholeReplays(t, s)) < len(before) {
				t.Error("an earlier game is gone")
			}
			_, err := importAll(s, folder)
			must(t, err)
			records := wantPlayers(t, s, players).Records
			wantWholeReplays(t, s)
			if files := below(s.ReplayFolder()); len(files) != len(records) || livedIn && !records[1].Helped {
				t.Errorf("the replays are %q, and the records %+v", files, records)
			}
		})
		if len(crashes.left) < 15 {
			t.Errorf("only %d crashes were tried", len(crashes.left))
		}
	}
}

func TestACrashAtAnyWriteLeavesTheOldOrTheNew(t *testing.T) {
	t.Parallel()
	s := Open(t.TempDir())
	file := s.NewDraftFile()
	store := func(n int) {
		_, _, err := s.ChangeTraining(func(p *Training) { p.Finish(fmt.Sprint(n)) })
		must(t, err)
		_, err = s.ChangeSettings(func(to *settings.Settings) { to.Name = fmt.Sprint(n) })
		must(t, err)
		d := sampleDraft()
		d.View.Mines = n
		must(t, file.Keep(d))
	}
	store(1)
	crashes := watchForCrashes(t, s)
	store(2)
	file.Release()
	crashes.each(func(s *Store) {
		progress, notices, err := s.ChangeTraining(nil)
		must(t, err)
		options, more := s.Settings()
		file, draft, further := s.LeftDraft()
		wantNotices(t, slices.Concat(notices, more, further))
		if len(progress.Lessons) == 0 || options.Name == "" || draft == nil {
			t.Fatalf("progress %v, name %q, draft %v", progress, options.Name, draft)
		}
		file.Release()
	})
}
