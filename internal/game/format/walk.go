package format

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"
)

// Replays yields each path that is not a folder as it is, and for a folder, the replays at any
// depth in it, by name. A folder that cannot be read yields an error, and the rest still come.
func Replays(paths []string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for _, path := range paths {
			if info, err := os.Stat(path); err == nil && info.IsDir() {
				if !walk(path, yield) {
					return
				}
			} else if !yield(path, nil) {
				return
			}
		}
	}
}

func walk(folder string, yield func(string, error) bool) (more bool) {
	more = true
	// The separator has the walk enter a folder that was named through a link. It follows no others.
	_ = filepath.WalkDir(folder+string(filepath.Separator), func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			more = yield("", CannotRead(path, err))
		} else if !entry.IsDir() && namesReplay(entry.Name()) {
			more = yield(path, nil)
		}
		if !more {
			return fs.SkipAll
		}
		return nil
	})
	return more
}

func namesReplay(name string) bool {
	// macOS keeps a file's attributes under such a name on disks and in archives that have no room for them.
	return IsReplayFile(name) && !strings.HasPrefix(name, "._")
}
