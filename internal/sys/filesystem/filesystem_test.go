package filesystem

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOnlyPipesDevicesAndSocketsAreDevices(t *testing.T) {
	for mode, want := range map[fs.FileMode]bool{
		0o644: false, fs.ModeIrregular: false, fs.ModeDir | fs.ModeIrregular: false,
		fs.ModeNamedPipe: true, fs.ModeDevice: true, fs.ModeDevice | fs.ModeCharDevice: true, fs.ModeSocket: true,
	} {
		if IsDevice(mode) != want {
			t.Errorf("IsDevice(%v) = %v", mode, !want)
		}
	}
}

// junction is an entry as Windows lists one.
type junction struct{ fs.DirEntry }

func (junction) IsDir() bool       { return false }
func (junction) Type() fs.FileMode { return fs.ModeIrregular }

func tree(t *testing.T, paths ...string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, path := range paths {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, nil, 0o600)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAnIrregularEntryIsWhatItLeadsTo(t *testing.T) {
	tree(t, "a/file", "b")
	entries, _ := os.ReadDir(".")
	if !LeadsToFolder(".", junction{entries[0]}) || LeadsToFolder(".", junction{entries[1]}) {
		t.Error("a junction is no folder, or a file in OneDrive is one")
	}
}

func TestExpandReadsAPatternAsWindowsDoes(t *testing.T) {
	tree(t, "r/a.avf", "r/B.AVF", "r/._a.avf", "r/c.evf", "r[1]/d[2].avf", "s/e.avf")
	for pattern, want := range map[string]string{
		"r/*.avf": "r/B.AVF r/a.avf", "r/?.e?f": "r/c.evf", "r[1]/*[2].avf": "r[1]/d[2].avf",
		"*/e.avf": "s/e.avf", "?/": "r s", "missing/*": "", "r/*.rmv": "",
	} {
		if got := filepath.ToSlash(strings.Join(Expand(filepath.FromSlash(pattern)), " ")); got != want {
			t.Errorf("%s gives %q, want %q", pattern, got, want)
		}
	}
}
