// Package caption names editions, levels, rules and keys for the player.
package caption

import (
	"cmp"
	"math"
	"runtime"
	"strings"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/ui"
)

// Edition gives what the window calls an edition.
func Edition(words *locale.Catalog, name string) string { return words.Text("edition." + name) }

// Level gives what the window calls a level.
func Level(words *locale.Catalog, level edition.LevelName) string {
	if level.IsStandard() {
		return words.Text("level." + string(level))
	}
	if level == edition.SmallBeginner {
		return words.Text("level.small")
	}
	return strings.Replace(locale.Plain(string(level)), "x", "×", 1)
}

// Grade gives what the window calls a grade.
func Grade(words *locale.Catalog, grade edition.Grade) string {
	return words.Text("grade." + string(grade))
}

// RuleSet lists the edition and whatever departs from the default rules.
func RuleSet(words *locale.Catalog, r edition.RuleSet) string {
	return strings.Join(append([]string{Edition(words, r.Row().Name)}, Departures(words, r)...), " · ")
}

// Departures lists the chosen rules that are not the plain ones.
func Departures(words *locale.Catalog, r edition.RuleSet) (tags []string) {
	for _, tag := range r.Tags() {
		tags = append(tags, words.Say(tag))
	}
	return tags
}

// Value words a value of a measure.
func Value(unit measure.Unit, value float64) locale.Message {
	switch {
	case unit == measure.Seconds:
		return locale.M("unit.seconds", value)
	case unit == measure.Ratio:
		return locale.M("unit.speed", value)
	case unit == measure.Share:
		return locale.M("unit.percent", int(100*value+1e-9)) // so that only a whole board reads 100
	case unit != measure.YesNo:
		return locale.M("unit.count", int(math.Round(value)))
	case value != 0:
		return locale.M("figure.yes")
	}
	return locale.M("figure.no")
}

// Key spells a stroke as the keyboards of a language do.
func Key(words *locale.Catalog, s input.Stroke) string {
	arrows := map[string]string{"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
	named := map[string]string{"Space": "key.space", "Enter": "key.enter", "PgUp": "key.page_up", "PgDn": "key.page_down"}
	if id, found := named[s.Key]; found {
		s.Key = words.Text(id)
	} else if arrow, found := arrows[s.Key]; found {
		s.Key = arrow
	}
	if runtime.GOOS == "darwin" { // where that key stands for Ctrl
		return strings.Replace(s.String(), "Ctrl", "Cmd", 1)
	}
	return s.String()
}

// FirstKey names the key that menus and messages show for a command, or gives "" if it has none.
func FirstKey(words *locale.Catalog, keys input.Keymap, name command.Name) string {
	row := name.Row()
	if strokes := row.Strokes(keys); len(strokes) > 0 {
		return Key(words, strokes[0])
	}
	return row.Fixed
}

// WithKey gives the message that names a command's key after any other arguments, or the other message if it has none.
func WithKey(words *locale.Catalog, keys input.Keymap, name command.Name, with, without string, args ...any) string {
	if key := FirstKey(words, keys, name); key != "" {
		return words.Text(with, append(args, key)...)
	}
	return words.Text(without, args...)
}

// Action names one command as an edition has it, where Help may give several one line.
func Action(words *locale.Catalog, row command.Row, e edition.Edition) string {
	switch {
	case row.Name == command.Beginner && e.HasOneLevel():
		row.Label = "menu.standard"
	case row.Name == command.OpenCell && e.Rules.NoChords:
		row.Label = "action.open_only"
	}
	if id := "action." + string(row.Name); words.Text(id) != id {
		return words.Text(id)
	}
	return ui.Unadorned(words.Text(cmp.Or(row.Label, row.Help)))
}

// Keys lists the keys of some commands.
func Keys(words *locale.Catalog, keys input.Keymap, rows ...command.Row) string {
	var names []string
	for _, row := range rows {
		if row.Fixed != "" {
			names = append(names, row.Fixed)
		}
		for _, s := range row.Strokes(keys) {
			names = append(names, Key(words, s))
		}
	}
	return strings.Join(names, ", ")
}
