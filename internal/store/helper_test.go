package store

import (
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/atomicfile"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// played gives a player's game after some of the four moves that win it, one a second.
func played(player string, moves int) replay.Recording {
	rec := fixture.Recording(fixture.Layout(".*.*.*."), fixture.Open(0, 0), fixture.Open(2, 0), fixture.Open(4, 0), fixture.Open(6, 0))
	rec.Player, rec.Start, rec.Given = player, &image.Point{}, false
	rec.Started = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)
	rec.Events, rec.Length = rec.Events[:2*moves], time.Duration(moves-1)*time.Second
	return *rec
}

func won(player string) replay.Recording { return played(player, 4) }

func win(t *testing.T, s *Store, player string) stats.Record {
	t.Helper()
	record, err := s.NewGame().Finish(won(player), true)
	must(t, err)
	return record
}

// leave saves a game move by move, lets go of it, and gives the path of its file.
func leave(t *testing.T, s *Store, player string, moves int) string {
	t.Helper()
	g := s.NewGame()
	for i := range moves {
		must(t, g.Save(played(player, i+1)))
	}
	g.Release()
	return g.path(runningFile)
}

// wantPlayers checks whose games the history holds, and that its notices hold these parts.
func wantPlayers(t *testing.T, s *Store, players string, notices ...string) stats.History {
	t.Helper()
	history, told, err := s.History()
	must(t, err)
	var got []string
	for _, r := range history.Records {
		got = append(got, r.Player)
	}
	if !slices.Equal(got, strings.Fields(players)) {
		t.Fatalf("the history has the games of %q, want %q", got, players)
	}
	wantNotices(t, told, notices...)
	return history
}

func wantNotices(t *testing.T, notices []locale.Message, parts ...string) {
	t.Helper()
	if !slices.EqualFunc(notices, parts, func(m locale.Message, part string) bool { return strings.Contains(m.Error(), part) }) {
		t.Errorf("notices = %q, want %q", notices, parts)
	}
}

func wantError(t *testing.T, err error, part string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), part) {
		t.Errorf("error = %v, want %q", err, part)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return string(data)
}

func write(t testing.TB, path, text string) {
	t.Helper()
	must(t, os.MkdirAll(filepath.Dir(path), 0o700))
	must(t, os.WriteFile(path, []byte(text), 0o600))
}

// below lists every file and folder under a folder.
func below(folder string) []string {
	var paths []string
	_ = fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, err error) error {
		if err == nil && path != "." {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

// hookedDisk hands each step that changes the disk to a test, which may do it or not. A write is two steps.
type hookedDisk func(step, path string, do func() error) error

func (hook hookedDisk) Write(file *os.File, data []byte) error {
	for _, part := range [][]byte{data[:len(data)/2], data[len(data)/2:]} {
		if err := hook("write", file.Name(), func() error { return atomicfile.System{}.Write(file, part) }); err != nil {
			return err
		}
	}
	return nil
}

// Sync does nothing, as no real power is cut.
func (hook hookedDisk) Sync(file *os.File) error {
	return hook("sync", file.Name(), func() error { return nil })
}

func (hook hookedDisk) Rename(from, to string) error {
	return hook("rename", from+"\x00"+to, func() error { return atomicfile.System{}.Rename(from, to) })
}

func (hook hookedDisk) Remove(path string) error {
	return hook("remove", path, func() error { return atomicfile.System{}.Remove(path) })
}

func realDisk() disk { return disk{atomicfile.System{}} }

// inject asks fault before each step that changes the disk. If it gives an error, the step fails.
// A temporary file can always be removed, as it can from a full disk.
func inject(s *Store, fault func(step, path string) error) {
	s.disk.steps = hookedDisk(func(step, path string, do func() error) error {
		if step == "remove" && strings.HasSuffix(path, ".tmp") {
			return do()
		}
		if err := fault(step, path); err != nil {
			return err
		}
		return do()
	})
}

// die does to a store's locks what the end of its process would.
func die(s *Store, games ...*Game) {
	for _, g := range append(games, s.ended...) {
		g.release()
	}
}

func place(t *testing.T, s *Store, r stats.Record) int {
	t.Helper()
	place, _, err := s.PlaceOf(&r)
	must(t, err)
	return place.Number
}

func bestTimes(h stats.History, key stats.Key) stats.Games {
	return h.SinceReset(key, stats.Filter{Mine: stats.Yes}).Best(stats.ByTime())
}
