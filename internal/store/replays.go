package store

import (
	"hash/maphash"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
)

// ReplayPath gives where the replay of a game is kept, or "" for an ID that is no file's name.
func (s *Store) ReplayPath(id string) string {
	link := stats.ReplayLink(id)
	if strings.ContainsAny(id, `/\`) || !filepath.IsLocal(link) {
		return ""
	}
	return s.path(link)
}

// DeleteReplay deletes a game's replay. Its record stays.
func (s *Store) DeleteReplay(id string) error { return s.disk.remove(s.ReplayPath(id)) }

// replayList is the files in the folder of replays. One listing costs far less than asking after
// each file, and a set of hashes far less than one of names.
type replayList struct {
	folder string // with a separator at its end
	seed   maphash.Seed
	names  map[uint64]struct{}
}

// listReplays finds none in a folder that cannot be read.
func listReplays(path string) replayList {
	list := replayList{folder: path + string(filepath.Separator), seed: maphash.MakeSeed()}
	folder, err := os.Open(path)
	if err != nil {
		return list
	}
	defer closeRead(folder)
	var hashes []uint64
	for err == nil {
		var names []string
		names, err = folder.Readdirnames(1024)
		for _, name := range names {
			hashes = append(hashes, maphash.String(list.seed, name))
		}
	}
	list.names = make(map[uint64]struct{}, len(hashes))
	for _, hash := range hashes {
		list.names[hash] = struct{}{}
	}
	return list
}

// locate turns each record's link into a path, or into "" unless it leads to a file in the folder.
func (l replayList) locate(records []stats.Record) {
	parts := slices.Collect(slices.Chunk(records, 4096))
	job.InParallel(len(parts), readers(), func(part int) {
		for i := range parts[part] {
			r := &parts[part][i]
			name, inFolder := strings.CutPrefix(r.Replay, stats.ReplayFolder+"/")
			_, listed := l.names[maphash.String(l.seed, name)]
			r.Replay = ""
			if inFolder && listed {
				r.Replay = l.folder + name
			}
		}
	})
}
