package input

import (
	"slices"
	"strconv"
	"strings"
)

// Stroke is a key with its modifiers, as a menu or the settings file spells it: "F2", "Ctrl+O".
type Stroke struct {
	// Key is a printable ASCII character, in capitals if a letter, or F1 to F12, or one of Left,
	// Right, Up, Down, Space, Enter, Esc, Tab, Backspace, Delete, Insert, Home, End, PgUp, PgDn.
	Key  string
	Mods Mods
}

type modifierName struct {
	mod    Mods
	prefix string
}

func modifierNames() [3]modifierName {
	return [...]modifierName{{Ctrl, "Ctrl+"}, {Alt, "Alt+"}, {Shift, "Shift+"}}
}

func (s Stroke) String() string {
	text := ""
	for _, m := range modifierNames() {
		if s.Mods&m.mod != 0 {
			text += m.prefix
		}
	}
	return text + s.Key
}

// ParseStroke reads a stroke in any letter case. "Cmd" is another name for "Ctrl".
func ParseStroke(text string) (Stroke, bool) {
	var s Stroke
	rest := strings.Replace(strings.ToUpper(strings.ReplaceAll(text, " ", "")), "CMD+", "CTRL+", 1)
	for before := ""; before != rest; {
		before = rest
		for _, m := range modifierNames() {
			if after, found := strings.CutPrefix(rest, strings.ToUpper(m.prefix)); found {
				rest, s.Mods = after, s.Mods|m.mod
			}
		}
	}
	if isPrintable(rest) {
		s.Key = rest
		return s, true
	}
	names := strings.Fields("Left Right Up Down Space Enter Esc Tab Backspace Delete Insert Home End PgUp PgDn")
	for n := 1; n <= 12; n++ {
		names = append(names, "F"+strconv.Itoa(n))
	}
	i := slices.IndexFunc(names, func(name string) bool { return strings.ToUpper(name) == rest })
	if i < 0 {
		return Stroke{}, false
	}
	s.Key = names[i]
	return s, true
}

func isPrintable(key string) bool { return len(key) == 1 && key[0] > ' ' && key[0] <= '~' }

// Key is a key of the real keyboard.
type Key struct {
	Position string // what a US keyboard has there, spelled as in [Stroke]
	Label    string // the character that it types in the user's layout, if any
	Mods     Mods
}

// Stroke names the key: digits by position, other Latin characters by label, and the rest,
// which takes in every letter of a non-Latin layout, by position.
func (k Key) Stroke() Stroke {
	digit := len(k.Position) == 1 && k.Position[0] >= '0' && k.Position[0] <= '9'
	if digit || !isPrintable(k.Label) {
		return Stroke{Key: k.Position, Mods: k.Mods}
	}
	return Stroke{Key: strings.ToUpper(k.Label), Mods: k.Mods}
}
