package store

import (
	"encoding/binary"
	"errors"
	"slices"

	"minesweeper/internal/store/stats"
)

const (
	watchedFile    = "watched.json"
	watchedVersion = 1
	mostWatched    = 64 << 20 // bytes, for some six million files
)

// Watched is what is remembered of a watched folder. Losing it costs only time.
type Watched struct {
	Seen []uint64 // a hash for each file that has been read, sorted
	Gone bool     // and the player has been told
}

type watchedFolders struct {
	Version int                      `json:"version"`
	Folders map[string]watchedFolder `json:"folders"`
}

type watchedFolder struct {
	Seen []byte `json:"seen"`
	Gone bool   `json:"gone,omitempty"`
}

func parseWatched(data []byte) (map[string]Watched, error) {
	var file watchedFolders
	folders := map[string]Watched{}
	if err := parseJSON(data, watchedVersion, &file); err != nil {
		return folders, err
	}
	for path, folder := range file.Folders {
		seen := make([]uint64, len(folder.Seen)/8)
		for i := range seen {
			seen[i] = binary.LittleEndian.Uint64(folder.Seen[8*i:])
		}
		slices.Sort(seen)
		folders[path] = Watched{seen, folder.Gone}
	}
	return folders, nil
}

func (s *Store) readWatched() (map[string]Watched, error) {
	data, _ := readStart(s.path(watchedFile), mostWatched) // one that cannot be read is as good as damaged
	return parseWatched(data)
}

// Watched gives what is remembered of each folder, by its path. It is nothing if the history has gone.
func (s *Store) Watched() map[string]Watched {
	folders, _ := s.readWatched()
	if !exists(s.path(historyFile)) {
		for path, folder := range folders {
			folders[path] = Watched{Gone: folder.Gone}
		}
	}
	return folders
}

// KeepWatched replaces that, unless a newer version wrote it.
func (s *Store) KeepWatched(folders map[string]Watched) error {
	if _, err := s.readWatched(); errors.Is(err, errNewer) {
		return nil
	}
	file := watchedFolders{Version: watchedVersion, Folders: map[string]watchedFolder{}}
	for path, folder := range folders {
		seen := make([]byte, 0, 8*len(folder.Seen))
		for _, hash := range folder.Seen {
			seen = binary.LittleEndian.AppendUint64(seen, hash)
		}
		file.Folders[path] = watchedFolder{seen, folder.Gone}
	}
	return s.disk.writeJSON(s.path(watchedFile), file)
}

// GameFolders lists the store's own folders of replays, which no watch may take for another program's.
func (s *Store) GameFolders() []string {
	return []string{s.path(stats.ReplayFolder), s.path(unfinishedFolder), s.path(damagedFolder)}
}
