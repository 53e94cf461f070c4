// Package atomicfile replaces files so that a crash leaves the old content or the new, never a mix.
package atomicfile

import (
	"cmp"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"minesweeper/internal/sys/filesystem"
)

// Write is [WriteOn] the system's disk.
func Write(path string, data []byte) error { return WriteOn(System{}, path, data) }

// WriteOn puts data at path, whose folder must exist. An existing file keeps its permissions, and
// a symbolic link stays a link. If it fails, the old file is as it was.
func WriteOn(disk Disk, path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil && (old.IsDir() || filesystem.IsDevice(old.Mode())) {
		// A rename would replace the pipe or device itself. A folder gives its error here.
		return os.WriteFile(path, data, 0o666)
	}
	name := filepath.Join(filepath.Dir(path), fmt.Sprintf(".minesweeper-%016x.tmp", rand.Uint64()))
	if err := Stage(disk, name, path, data, old); err != nil {
		return err
	}
	SyncFolder(disk, filepath.Dir(path))
	return nil
}

// Stage writes a file whole under a temporary name, and then gives it its own. The permissions are
// those of like, unless that is nil. The new name lasts once its folder has been synced.
func Stage(disk Disk, temporary, path string, data []byte, like fs.FileInfo) error {
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if like != nil {
		_ = file.Chmod(like.Mode().Perm()) // some file systems have no permissions
	}
	if err = cmp.Or(Flush(disk, file, data), file.Close()); err == nil {
		err = disk.Rename(temporary, path)
	}
	if err != nil {
		_ = disk.Remove(temporary) // the first error is the one to tell
	}
	return err
}

// Flush writes to an open file, and makes that last.
func Flush(disk Disk, file *os.File, data []byte) error {
	if err := disk.Write(file, data); err != nil {
		return err
	}
	return disk.Sync(file)
}

// SyncFolder makes a folder's new names survive a power cut, on the systems that need and allow it.
func SyncFolder(disk Disk, path string) {
	if folder, err := os.Open(path); err == nil {
		_ = disk.Sync(folder)
		_ = folder.Close()
	}
}
