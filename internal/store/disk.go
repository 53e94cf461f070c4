package store

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/atomicfile"
)

// disk is the one way in which the store writes. Its errors name the file.
type disk struct{ steps atomicfile.Disk }

func cannotWrite(path string, err error) error {
	if err == nil {
		return nil
	}
	return locale.M("store.cannot_write", path, err)
}

func cannotRead(path string, err error) error { return locale.M("store.cannot_read", path, err) }

// missing reports whether an error means that there is no such file.
func missing(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// makeFolderFor creates the folders of a path so that they last.
func (d disk) makeFolderFor(path string) error {
	folder := filepath.Dir(path)
	if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) || folder == path {
		return nil // whatever is wrong with it, the write that follows will say
	}
	if err := d.makeFolderFor(folder); err != nil {
		return err
	}
	if err := os.Mkdir(folder, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
		return cannotWrite(folder, err)
	}
	atomicfile.SyncFolder(d.steps, filepath.Dir(folder))
	return nil
}

// write makes or replaces a file in one step.
func (d disk) write(path string, data []byte) error {
	if err := d.makeFolderFor(path); err != nil {
		return err
	}
	return cannotWrite(path, atomicfile.WriteOn(d.steps, path, data))
}

// extend puts data after the first size bytes of a file, in place of anything there. If it
// fails, it takes back what it wrote.
func (d disk) extend(path string, size int64, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return cannotWrite(path, err)
	}
	if err = seekToEnd(file, size); err == nil {
		if err = atomicfile.Flush(d.steps, file, data); err != nil {
			_ = file.Truncate(size) // readers cope with a torn end, should this fail too
		}
	}
	return cannotWrite(path, cmp.Or(err, file.Close()))
}

// seekToEnd cuts a file to a size and goes there.
func seekToEnd(file *os.File, size int64) error {
	end, err := file.Seek(0, io.SeekEnd)
	switch {
	case err != nil || end == size:
		return err
	case end < size:
		return locale.M("store.shrunk")
	}
	_, err = file.Seek(size, io.SeekStart)
	return cmp.Or(err, file.Truncate(size))
}

func (d disk) move(from, to string) error {
	if err := d.makeFolderFor(to); err != nil {
		return err
	}
	if err := d.steps.Rename(from, to); err != nil {
		return cannotWrite(to, err)
	}
	atomicfile.SyncFolder(d.steps, filepath.Dir(to))
	return nil
}

// remove deletes a file if it is there.
func (d disk) remove(path string) error {
	if err := d.steps.Remove(path); !missing(err) {
		return cannotWrite(path, err)
	}
	return nil
}

// setAside moves a damaged file to a path, which it numbers if that is taken, and gives that path.
func (d disk) setAside(from, to string) (string, error) {
	extension := filepath.Ext(to)
	stem := strings.TrimSuffix(to, extension)
	for n := 2; exists(to); n++ {
		to = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
	return to, d.move(from, to)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// readStart reads a file up to one byte past a limit, so the caller can tell that it is too long.
func readStart(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, cannotRead(path, err)
	}
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	if err = cmp.Or(err, file.Close()); err != nil {
		return nil, cannotRead(path, err)
	}
	return data, nil
}
