package format

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"minesweeper/internal/sys/filesystem"
)

// Replays yields each path that is not a folder as it is, and for a folder, the replays at any
// depth in it, by name. It follows links, and enters each folder once. A folder that cannot be read
// yields an error, and the rest still come.
func Replays(paths []string) iter.Seq2[string, error] {
	return ReplaysIn(paths, func(string) bool { return true })
}

// ReplaysIn is [Replays] in the folders that a function admits, just before each is listed.
func ReplaysIn(paths []string, admits func(folder string) bool) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		w := walker{yield: yield, admits: admits, entered: map[int64][]fs.FileInfo{}}
		for _, path := range paths {
			if !w.visit(path, filesystem.IsFolder(path)) {
				return
			}
		}
	}
}

type walker struct {
	yield   func(string, error) bool
	admits  func(string) bool
	entered map[int64][]fs.FileInfo // by the time of their last change, as folders can only be compared in pairs
}

func (w *walker) visit(path string, isFolder bool) (more bool) {
	if !isFolder {
		return w.yield(path, nil)
	}
	entries, err := w.enter(path)
	if err != nil && !w.yield("", CannotRead(path, err)) {
		return false
	}
	for _, entry := range entries {
		isFolder := filesystem.LeadsToFolder(path, entry)
		if (isFolder || NamesReplay(entry.Name())) && !w.visit(filepath.Join(path, entry.Name()), isFolder) {
			return false
		}
	}
	return true
}

// enter lists a folder, unless it has been listed under another name.
func (w *walker) enter(folder string) ([]fs.DirEntry, error) {
	info, err := os.Stat(folder)
	if err != nil {
		return nil, err
	}
	changed := info.ModTime().UnixNano()
	if slices.ContainsFunc(w.entered[changed], func(other fs.FileInfo) bool { return os.SameFile(other, info) }) {
		return nil, nil
	}
	w.entered[changed] = append(w.entered[changed], info)
	if !w.admits(folder) {
		return nil, nil
	}
	return os.ReadDir(folder)
}

// NamesReplay reports whether a file of that name is one that a search of its folder finds.
func NamesReplay(name string) bool {
	// macOS keeps a file's attributes under such a name on disks and in archives that have no room for them.
	return IsReplayFile(name) && !strings.HasPrefix(name, "._")
}
