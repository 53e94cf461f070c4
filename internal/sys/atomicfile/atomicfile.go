// Package atomicfile replaces files so that a crash leaves the old content or the new, never a mix.
package atomicfile

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"time"
)

// Write puts data at path, whose folder must exist. An existing file keeps its permissions, and
// a symbolic link stays a link. If Write fails, the old file is as it was.
func Write(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		// A rename would replace the pipe or device itself. A folder gives its error here.
		return os.WriteFile(path, data, 0o666)
	}
	name := filepath.Join(filepath.Dir(path), fmt.Sprintf(".minesweeper-%016x.tmp", rand.Uint64()))
	temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	if err = errors.Join(fill(temp, data, old), temp.Close()); err == nil {
		err = Rename(name, path)
	}
	if err != nil {
		_ = os.Remove(name) // the first error is the one to tell
	}
	return err
}

func fill(file *os.File, data []byte, old fs.FileInfo) error {
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	if _, err := file.Write(data); err != nil {
		return err
	}
	return file.Sync()
}

// Rename moves a file, replacing any that has the new name, and makes the move last.
func Rename(from, to string) error {
	rename := func() error { return os.Rename(from, to) }
	var err error
	if runtime.GOOS == "windows" {
		// There a rename fails while a reader or a virus scanner has either file open.
		err = retry(rename, time.Sleep)
	} else {
		err = rename()
	}
	if err == nil {
		SyncFolder(filepath.Dir(to))
	}
	return err
}

// retry tries for about a second, unless the file is missing.
func retry(try func() error, sleep func(time.Duration)) error {
	for wait := time.Millisecond; ; wait *= 2 {
		err := try()
		if err == nil || errors.Is(err, fs.ErrNotExist) || wait > time.Second {
			return err
		}
		sleep(wait)
	}
}

// SyncFolder makes a folder's new names survive a power cut, on the systems that need and allow it.
func SyncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}
