package settings

import (
	"bytes"
	"errors"
	"math"
	"slices"
	"strings"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/textfile"
)

const (
	// FileName is the name of the settings file.
	FileName = "settings.toml"
	// MaxSize is the most bytes that a settings file can have.
	MaxSize = 64 << 10

	version = 5
	// maxUnreadable is the most lines that can be typing mistakes. More are damage.
	maxUnreadable = 20
)

// ErrDamaged reports a file that is not worth reading line by line.
var ErrDamaged = errors.New("settings: the file is damaged")

// File is a settings file as its owner typed it.
type File struct {
	Settings Settings
	Mistakes []locale.Message // whole sentences, each naming its line
	Newer    bool             // a later version wrote it, so it must not be changed

	statements []statement
	lineEnd    string
	version    int // that it says it has
}

// Parse reads a file. What it lacks or gets wrong keeps its default. The only error is [ErrDamaged].
func Parse(data []byte) (*File, error) {
	if len(data) > MaxSize {
		return nil, ErrDamaged
	}
	data = textfile.UTF8(data)
	if bytes.Contains(data, []byte{0}) {
		return nil, ErrDamaged
	}
	f := &File{Settings: Default(), lineEnd: "\n"}
	if bytes.Contains(data, []byte("\r\n")) {
		f.lineEnd = "\r\n"
	}
	f.statements = split(string(data), "")
	unreadable := f.apply()
	switch {
	case f.Newer:
		f.Mistakes = nil // they may be right in that version
	case unreadable > maxUnreadable:
		return nil, ErrDamaged
	}
	return f, nil
}

// apply sets all that the statements say, notes their mistakes and counts those that are not TOML.
func (f *File) apply() (unreadable int) {
	retired := field{key: "custom_level", set: func(any) error { return nil }} // Custom starts from the board on show
	fields := append(f.Settings.fields(), retired, field{key: "version", set: f.setVersion})
	setOn := map[string]int{}
	for i := range f.statements {
		st := &f.statements[i]
		if st.mistake != nil {
			unreadable++
			f.note(st, st.mistake)
		}
		for _, key := range st.keys() {
			if line, again := setOn[key]; again {
				f.note(st, locale.M("settings.repeated", key, line))
			} else if err := set(fields, st, key); err != nil {
				f.note(st, err)
			} else {
				setOn[key] = st.line
			}
		}
	}
	return unreadable
}

func (f *File) note(st *statement, mistake error) {
	st.mistake = mistake
	f.Mistakes = append(f.Mistakes, locale.M("settings.mistake", st.line, FileName, mistake))
}

func set(fields []field, st *statement, key string) error {
	find := func(key string) int { return slices.IndexFunc(fields, func(f field) bool { return f.key == key }) }
	switch typed := strings.TrimPrefix(key, st.table); {
	case find(key) >= 0:
		return fields[find(key)].set(st.values[key])
	case find(typed) >= 0:
		return locale.M("settings.misplaced", typed, strings.TrimSuffix(st.table, "."))
	case strings.HasPrefix(key, keysTable+"."):
		return locale.M("settings.not_a_command", strings.TrimPrefix(key, keysTable+"."))
	case find(keysTable+"."+key) >= 0:
		return locale.M("settings.outside_keys", key, keysTable)
	}
	return locale.M("settings.unknown", key)
}

func (f *File) setVersion(value any) error {
	n, ok := whole(value, 1, math.MaxInt32)
	if !ok {
		return locale.M("settings.want_version", version)
	}
	f.version, f.Newer = n, n > version
	return nil
}
