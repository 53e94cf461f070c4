package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestWriteReplacesAndLeavesNoOtherFile(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "a")
	must(t, Write(path, []byte("the old text")))
	must(t, Write(path, []byte("new")))
	data, _ := os.ReadFile(path)
	entries, _ := os.ReadDir(folder)
	if string(data) != "new" || len(entries) != 1 {
		t.Errorf("the file holds %q among %d files, want \"new\" alone", data, len(entries))
	}
}

func TestWriteKeepsLinksAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege there")
	}
	target, link := filepath.Join(t.TempDir(), "target"), filepath.Join(t.TempDir(), "link")
	must(t, os.WriteFile(target, nil, 0o600))
	must(t, os.Symlink(target, link))
	must(t, Write(link, []byte("new")))
	info, err := os.Stat(target)
	must(t, err)
	if info.Size() != 3 || info.Mode().Perm() != 0o600 {
		t.Errorf("the target has %d bytes and mode %v, want 3 and 0600", info.Size(), info.Mode())
	}
}

func TestWriteRefusesAFolderAndAMissingFolder(t *testing.T) {
	folder := t.TempDir()
	if Write(folder, nil) == nil {
		t.Error("a folder was overwritten")
	}
	if err := Write(filepath.Join(folder, "missing", "a"), nil); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("error = %v, want a missing folder", err)
	}
}

func TestRetryOutlastsABriefLockButGivesUp(t *testing.T) {
	for _, c := range []struct {
		locked time.Duration
		want   error
	}{{300 * time.Millisecond, nil}, {time.Minute, fs.ErrPermission}} {
		var now time.Duration
		err := retry(func() error {
			if now < c.locked {
				return fs.ErrPermission
			}
			return nil
		}, func(d time.Duration) { now += d })
		if !errors.Is(err, c.want) || now > 2*time.Second {
			t.Errorf("locked for %v: %v after %v, want %v within 2s", c.locked, err, now, c.want)
		}
	}
}
