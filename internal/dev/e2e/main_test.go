//go:build linux

// Package e2e plays the built executable under Xvfb, with real input from xdotool, and reads the
// screen. It holds only what needs a real window: the rest is tested in process.
package e2e

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"minesweeper/internal/dev/xvfb"
)

// executable gives the path of the game, which it builds for the first test that gets that far.
var executable func() (string, error)

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "minesweeper-e2e")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer func() { _ = os.RemoveAll(folder) }()
	executable = sync.OnceValues(func() (string, error) {
		if installed := os.Getenv("MINESWEEPER_EXECUTABLE"); installed != "" {
			return installed, nil
		}
		if err := dependOnSources(); err != nil {
			return "", err
		}
		path := filepath.Join(folder, "minesweeper")
		return path, xvfb.Build("minesweeper", path)
	})
	m.Run()
}

// dependOnSources lists the module's folders. go test notes what a test reads, so a change to a
// package that only the executable imports then ends a cached pass.
func dependOnSources() error {
	return filepath.WalkDir("../../..", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && path != "../../.." && strings.HasPrefix(entry.Name(), ".") {
			return filepath.SkipDir
		}
		return err
	})
}
