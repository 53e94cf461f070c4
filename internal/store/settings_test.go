package store

import (
	"path/filepath"
	"sync"
	"syscall"
	"testing"

	"github.com/adrg/xdg"

	"minesweeper/internal/store/settings"
)

func soundOn(s *settings.Settings) { s.Sound = true }

func TestWithNoHomeThePlatformsFoldersAreUsed(t *testing.T) {
	config, data := t.TempDir(), t.TempDir()
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_CONFIG_HOME", config)
	t.Setenv("XDG_DATA_HOME", data)
	xdg.Reload()
	s := Open("")
	if s.SettingsPath() != filepath.Join(config, "minesweeper", "settings.toml") || s.ReplayFolder() != filepath.Join(data, "minesweeper", "replays") {
		t.Errorf("paths = %s and %s", s.SettingsPath(), s.ReplayFolder())
	}
}

func TestWindowsChangingSettingsAtOnceKeepEveryChange(t *testing.T) {
	home := filepath.Join(t.TempDir(), "not", "yet")
	var done sync.WaitGroup
	for range settings.MaxScale {
		done.Go(func() {
			if _, err := Open(home).ChangeSettings(func(s *settings.Settings) { s.Scale++ }); err != nil {
				t.Error(err)
			}
		})
	}
	done.Wait()
	if got, notices := Open(home).Settings(); got.Scale != settings.MaxScale || len(notices) > 0 {
		t.Errorf("scale = %d with %q, want %d", got.Scale, notices, settings.MaxScale)
	}
}

func TestDamagedSettingsAreSetAsideEachTime(t *testing.T) {
	s := Open(t.TempDir())
	for _, name := range []string{"settings-damaged.toml", "settings-damaged-2.toml"} {
		damaged := "\x00\x00\x00\x00" + name
		write(t, s.SettingsPath(), damaged)
		_, notices := s.Settings()
		wantNotices(t, notices, "is damaged")
		notices, err := s.ChangeSettings(soundOn)
		must(t, err)
		wantNotices(t, notices, filepath.Join(s.config, name))
		got, notices := s.Settings()
		if !got.Sound || len(notices) > 0 || read(t, filepath.Join(s.config, name)) != damaged {
			t.Errorf("sound = %v with %q, or the damaged file was not kept", got.Sound, notices)
		}
	}
}

func TestNewerSettingsAreReadButLeftUntouched(t *testing.T) {
	s := Open(t.TempDir())
	const text = "scale = 3\ngrid = 'hex'\nversion = 99\n"
	write(t, s.SettingsPath(), text)
	got, notices := s.Settings()
	wantNotices(t, notices, "newer version")
	_, err := s.ChangeSettings(soundOn)
	wantError(t, err, "newer version")
	if got.Scale != 3 || read(t, s.SettingsPath()) != text {
		t.Errorf("scale = %d, file = %q", got.Scale, read(t, s.SettingsPath()))
	}
}

func TestAFullDiskIsToldOnlyWhenASettingChanges(t *testing.T) {
	s := Open(t.TempDir())
	write(t, s.SettingsPath(), "scale = 99\n")
	inject(s, func(string, string) error { return syscall.ENOSPC })
	_, err := s.ChangeSettings(func(*settings.Settings) {})
	must(t, err)
	_, err = s.ChangeSettings(soundOn)
	wantError(t, err, "the disk is full")
	_, notices := s.Settings()
	wantNotices(t, notices, "Line 1 of settings.toml")
}

func TestUnreadableSettingsGiveTheDefaults(t *testing.T) {
	s := Open(t.TempDir())
	write(t, filepath.Join(s.SettingsPath(), "x"), "")
	got, notices := s.Settings()
	wantNotices(t, notices, "cannot be read")
	_, err := s.ChangeSettings(soundOn)
	wantError(t, err, "cannot be read")
	if got.Level != settings.Default().Level {
		t.Errorf("level = %q", got.Level)
	}
}
