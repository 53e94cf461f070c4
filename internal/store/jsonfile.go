package store

import (
	"encoding/json"
	"errors"

	"minesweeper/internal/sys/textfile"
)

// Why a file of JSON cannot be used.
var (
	errDamaged = errors.New("store: the file is damaged")
	errNewer   = errors.New("store: the file is of a newer version")
)

// parseJSON reads an object whose key "version" is from 1 to newest.
func parseJSON(data []byte, newest int, into any) error {
	text := textfile.UTF8(data)
	var header struct{ Version int }
	switch err := json.Unmarshal(text, &header); {
	case err == nil && header.Version > newest:
		return errNewer
	case err != nil || header.Version < 1 || json.Unmarshal(text, into) != nil:
		return errDamaged
	}
	return nil
}

func (d disk) writeJSON(path string, value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return cannotWrite(path, err)
	}
	return d.write(path, append(data, '\n'))
}
