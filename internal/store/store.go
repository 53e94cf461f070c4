// Package store keeps the settings, the history, the replays and the unfinished games on disk,
// whole through a crash, a full disk and a second window. docs/storage.md describes the files.
//
// A store may be used from several goroutines. Its errors are clauses that name the file, and
// its notices are whole sentences.
package store

import (
	"path/filepath"
	"sync"

	"github.com/adrg/xdg"

	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/atomicfile"
)

// The names in the data folder.
const (
	historyFile      = "history.jsonl"
	historyLock      = "history.lock"
	importLock       = "import.lock"
	unfinishedFolder = "unfinished"
	damagedFolder    = "damaged"
)

// Store is the files of one player.
type Store struct {
	config, data string
	disk         disk

	mu     sync.Mutex // guards ended, resets and every [Game]
	ended  []*Game    // finished, but not yet wholly stored; in the order of play
	resets []byte     // the lines of those that came after the last of them, and are not written yet

	follower follower[*stats.Digest]
}

// Open gives the store in a folder, or for "" in the platform's usual ones. It touches no file.
func Open(home string) *Store {
	s := &Store{config: home, data: home, disk: disk{atomicfile.System{}}}
	s.follower.fresh = stats.NewDigest
	if home == "" {
		s.config, s.data = filepath.Join(xdg.ConfigHome, "minesweeper"), filepath.Join(xdg.DataHome, "minesweeper")
	}
	s.config, s.data = absolute(s.config), absolute(s.data)
	return s
}

// absolute leaves a path as it is if the working folder is gone. Using it then fails with that cause.
func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

// SettingsPath gives the path of the settings file, which may not exist yet.
func (s *Store) SettingsPath() string { return filepath.Join(s.config, settings.FileName) }

// ReplayFolder gives the folder of the replays, which may not exist yet.
func (s *Store) ReplayFolder() string { return s.path(stats.ReplayFolder) }

func (s *Store) path(names ...string) string { return filepath.Join(s.data, filepath.Join(names...)) }

// FaultFolder gives the folder for the logs of faults in the program, which may not exist yet.
func (s *Store) FaultFolder() string { return s.path("faults") }
