package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"minesweeper/internal/game/replay"
)

// linkPrefix starts every link to a replay. Links are relative, so the data folder can move.
const linkPrefix = replayFolder + "/"

func replayLink(id string) string { return linkPrefix + id + replay.Extension }

// replayList knows which replays exist. One listing costs far less than asking after each file.
type replayList struct {
	folder string
	listed fs.FileInfo       // the folder at the last listing, or nil
	paths  map[string]string // by file name
}

// refresh lists the folder if it may have changed, and reports whether it did so. A folder that
// cannot be read has no replay to offer.
func (l *replayList) refresh() bool {
	old := l.paths
	folder, err := os.Open(l.folder)
	if err != nil {
		l.listed, l.paths = nil, nil
		return old != nil
	}
	defer closeRead(folder)
	info, err := folder.Stat()
	if err == nil && unchanged(l.listed, info) {
		return false
	}
	names, _ := folder.Readdirnames(0)
	l.listed, l.paths = info, make(map[string]string, len(names))
	for _, name := range names {
		path := l.folder + string(filepath.Separator) + name
		l.paths[path[len(path)-len(name):]] = path
	}
	return true
}

// locate gives the path of a link, or "" unless it leads to a file in the folder.
func (l *replayList) locate(link string) string {
	if name, ok := strings.CutPrefix(link, linkPrefix); ok {
		return l.paths[name]
	}
	return ""
}
