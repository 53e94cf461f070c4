package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minesweeper/internal/store/stats"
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

// replayList is the path of each replay by its file's name. One listing costs far less than asking
// after each file.
type replayList map[string]string

// listReplays finds none in a folder that cannot be read.
func listReplays(path string) replayList {
	folder, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer closeRead(folder)
	names, _ := folder.Readdirnames(0)
	list := make(replayList, len(names))
	for _, name := range names {
		whole := path + string(filepath.Separator) + name
		list[whole[len(whole)-len(name):]] = whole
	}
	return list
}

// locate turns each record's link into a path, or into "" unless it leads to a file in the folder.
func (l replayList) locate(records []stats.Record) {
	parts := slices.Collect(slices.Chunk(records, 4096))
	inParallel(len(parts), readers(), func(part int) {
		for i := range parts[part] {
			r := &parts[part][i]
			name, inFolder := strings.CutPrefix(r.Replay, stats.ReplayFolder+"/")
			if r.Replay = ""; inFolder {
				r.Replay = l[name]
			}
		}
	})
}
