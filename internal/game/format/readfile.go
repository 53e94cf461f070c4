package format

import (
	"bytes"
	"io"
	"os"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/filesystem"
)

const (
	maxMiB  = 64
	maxSize = maxMiB << 20
)

// ReadFile gives the bytes of a file. It refuses at once what is too large or might never end.
// The error names the file.
func ReadFile(path string) ([]byte, error) {
	data, err := readBounded(path)
	if err != nil {
		return nil, CannotRead(path, err)
	}
	return data, nil
}

// CannotRead puts a file's name before the cause that it could not be read.
func CannotRead(path string, cause error) error { return locale.M("file.cannot_read", path, cause) }

func readBounded(path string) ([]byte, error) {
	info, err := os.Stat(path) // before opening, which would block on a pipe
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, locale.M("system.folder")
	case filesystem.IsDevice(info.Mode()):
		return nil, locale.M("file.device")
	case info.Size() > maxSize:
		return nil, locale.M("file.too_large", maxMiB)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // nothing was written

	// The file may have grown since, or be one whose size the system does not know.
	buffer := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(file, maxSize+1)); err != nil {
		return nil, err
	}
	if buffer.Len() > maxSize {
		return nil, locale.M("file.too_large", maxMiB)
	}
	return buffer.Bytes(), nil
}
