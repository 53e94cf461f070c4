// Package filesystem answers the questions about files that differ from one system to another.
package filesystem

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// IsDevice reports whether a file is a pipe, a device or a socket, which may never end. A file that is
// merely not regular is none: on Windows, that is every file in OneDrive.
func IsDevice(mode fs.FileMode) bool {
	return mode&(fs.ModeNamedPipe|fs.ModeDevice|fs.ModeCharDevice|fs.ModeSocket) != 0
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// LeadsToFolder reports whether an entry of a folder is a folder, or a link or a junction to one.
func LeadsToFolder(folder string, entry fs.DirEntry) bool {
	return entry.IsDir() || entry.Type()&(fs.ModeSymlink|fs.ModeIrregular) != 0 && IsFolder(filepath.Join(folder, entry.Name()))
}

// IsHidden reports whether a list of files should leave an entry out.
func IsHidden(entry fs.DirEntry) bool {
	return strings.HasPrefix(entry.Name(), ".") || isProtected(entry)
}

// Contains reports whether a path is a folder's own, or lies at any depth in it. Both must be clean.
func Contains(folder, path string) bool {
	rest, starts := strings.CutPrefix(path, folder)
	return starts && (rest == "" || os.IsPathSeparator(rest[0]) || os.IsPathSeparator(folder[len(folder)-1]))
}
