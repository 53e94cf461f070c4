package atomicfile

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"time"
)

// Disk is every step that changes what is stored, so that a test can fail or stop at each.
type Disk interface {
	Write(file *os.File, data []byte) error
	Sync(file *os.File) error // or a folder
	// Rename replaces any file that has the new name.
	Rename(from, to string) error
	Remove(path string) error
}

// System is the real disk.
type System struct{}

// Write implements [Disk].
func (System) Write(file *os.File, data []byte) error {
	_, err := file.Write(data)
	return err
}

// Sync implements [Disk].
func (System) Sync(file *os.File) error { return file.Sync() }

// Remove implements [Disk].
func (System) Remove(path string) error { return os.Remove(path) }

// Rename implements [Disk].
func (System) Rename(from, to string) error {
	rename := func() error { return os.Rename(from, to) }
	if runtime.GOOS == "windows" {
		// There a rename fails while a reader or a virus scanner has either file open.
		return retry(rename, time.Sleep)
	}
	return rename()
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
