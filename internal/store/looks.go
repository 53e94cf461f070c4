package store

import (
	"errors"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

const (
	looksFile, looksLock = "looks.json", "looks.lock"
	looksVersion         = 1
	mostLooks            = 16 << 20 // bytes
)

// Look is how another program draws its cells, as the player has confirmed it.
type Look []Sample

// Sample is a small picture of a cell.
type Sample struct {
	Cell   minefield.Cell `json:"cell"`
	Pixels []byte         `json:"pixels"`
}

type storedLooks struct {
	Version int    `json:"version"`
	Looks   []Look `json:"looks"`
}

func parseLooks(data []byte) ([]Look, error) {
	var file storedLooks
	if err := parseJSON(data, looksVersion, &file); err != nil {
		return nil, err
	}
	return file.Looks, nil
}

func (s *Store) readLooks() ([]Look, error) {
	data, err := readStart(s.path(looksFile), mostLooks)
	if err != nil {
		return nil, err
	}
	return parseLooks(data)
}

// Looks gives the looks, the latest first. It gives none if they cannot be read, which costs only some questions.
func (s *Store) Looks() []Look {
	looks, _ := s.readLooks()
	return looks
}

// ChangeLooks replaces the looks by what a change makes of them. A damaged file is set aside first.
func (s *Store) ChangeLooks(change func([]Look) []Look) error {
	path := s.path(looksFile)
	return s.disk.locked(s.path(looksLock), func() error {
		looks, err := s.readLooks()
		switch {
		case errors.Is(err, errNewer):
			return locale.M("screenshot.newer", path)
		case errors.Is(err, errDamaged):
			_, err = s.disk.setAside(path, s.path(damagedFolder, looksFile))
		}
		if err != nil && !missing(err) {
			return err
		}
		return s.disk.writeJSON(path, storedLooks{looksVersion, change(looks)})
	})
}
