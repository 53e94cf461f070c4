package store

import (
	"errors"
	"path/filepath"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
)

// Settings reads the settings. Whatever cannot be read keeps its default, and a notice says so.
func (s *Store) Settings() (settings.Settings, []locale.Message) {
	file, err := s.readSettings()
	switch {
	case missing(err):
		return settings.Default(), nil
	case errors.Is(err, settings.ErrDamaged):
		return settings.Default(), []locale.Message{locale.M("settings.damaged", s.SettingsPath())}
	case err != nil:
		return settings.Default(), []locale.Message{locale.M("settings.unreadable", err)}
	case file.Newer:
		return file.Settings, []locale.Message{locale.M("settings.newer_notice")}
	}
	return file.Settings, file.Mistakes
}

func (s *Store) readSettings() (*settings.File, error) {
	data, err := readStart(s.SettingsPath(), settings.MaxSize)
	if err != nil {
		return nil, err
	}
	return settings.Parse(data)
}

// ChangeSettings applies a change to the settings as the file has them now, and writes the values
// that it altered. A missing file is written even if none were. A damaged one is set aside first,
// and a notice says where; one from a newer version is an error.
func (s *Store) ChangeSettings(change func(*settings.Settings)) (notices []locale.Message, err error) {
	path := s.SettingsPath()
	err = s.disk.locked(filepath.Join(s.config, "settings.lock"), func() error {
		file, err := s.readSettings()
		fresh := missing(err) || errors.Is(err, settings.ErrDamaged)
		if errors.Is(err, settings.ErrDamaged) {
			aside, err := s.disk.setAside(path, filepath.Join(s.config, "settings-damaged.toml"))
			if err != nil {
				return err
			}
			notices = append(notices, locale.M("settings.set_aside", aside))
		}
		if fresh {
			file, err = settings.Parse(settings.Template())
		}
		if err != nil {
			return err
		}
		if file.Newer {
			return lasting{locale.M("settings.newer", path)}
		}
		switch text, changed := file.Change(change); {
		case len(text) > settings.MaxSize && changed: // a reader would take it for damaged
			return lasting{locale.M("store.settings_full", path, settings.MaxSize>>10)}
		case changed || fresh:
			return s.disk.write(path, text)
		}
		return nil
	})
	return notices, err
}

// lasting marks an error that trying again cannot mend.
type lasting struct{ error }

func (l lasting) Unwrap() error { return l.error }

// IsLasting reports whether a write was refused for a reason that will not pass.
func IsLasting(err error) bool {
	_, is := errors.AsType[lasting](err)
	return is
}
