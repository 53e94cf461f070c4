//go:build linux

package e2e

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"minesweeper/internal/store/stats"
)

// saveReplay copies a game of the readers' samples to a path, in a folder that may be new.
func (d *desk) saveReplay(sample, path string) {
	d.t.Helper()
	data, err := os.ReadFile("../../game/format/testdata/" + sample)
	d.Check(err)
	d.Check(os.MkdirAll(filepath.Dir(path), 0o700))
	d.Check(os.WriteFile(path, data, 0o600))
}

func TestImportWatchesUntilItIsStopped(t *testing.T) {
	d, folder := newDesk(t), filepath.Join(t.TempDir(), "录像")
	d.saveReplay("mode-no-guess.evf", filepath.Join(folder, "a.evf"))
	cmd := d.minesweeper("import", "--watch", "--json", folder)
	stdout, err := cmd.StdoutPipe()
	d.Check(err)
	stderr, err := cmd.StderrPipe()
	d.Check(err)
	d.Check(cmd.Start())
	t.Cleanup(func() { _ = cmd.Process.Kill() })
	wantLine := func(from *bufio.Scanner, part string) {
		t.Helper()
		if !from.Scan() || !strings.Contains(from.Text(), part) {
			t.Fatalf("the line is %q, want %q in it", from.Text(), part)
		}
	}
	batches := bufio.NewScanner(stdout)
	wantLine(batches, `{"imported":1,"duplicates":0,"failed":0`)
	d.Check(os.Rename(folder, folder+"2"))
	wantLine(bufio.NewScanner(stderr), "has gone")
	d.saveReplay("mode-no-guess.evf", filepath.Join(folder, "new", "deep", "b.evf"))
	wantLine(batches, `{"imported":0,"duplicates":1,"failed":0`)
	d.Check(cmd.Process.Signal(syscall.SIGTERM))
	if batches.Scan() {
		t.Errorf("it went on with %q", batches.Text())
	}
	d.Check(cmd.Wait())
}

func TestTheWindowTakesAGameFromAWatchedFolderInMidGame(t *testing.T) {
	d, folder := newDesk(t), t.TempDir()
	d.Check(os.WriteFile(filepath.Join(d.home, "settings.toml"), []byte("watched_folders = ['"+folder+"']"), 0o600))
	g := d.begun()
	d.saveReplay("mode-no-guess.evf", filepath.Join(folder, "today", "a.evf"))
	d.wantHistory(stats.Won)
	g.wantBegun()
}
