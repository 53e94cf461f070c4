// Package caption names editions, levels, rules and keys for the player.
package caption

import (
	"strings"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/command"
	"minesweeper/minefield"
)

// Edition gives what the window calls an edition.
func Edition(words *locale.Catalog, name string) string { return words.Text("edition." + name) }

// Level gives what the window calls a level.
func Level(words *locale.Catalog, level edition.LevelName) string {
	if level.IsStandard() {
		return words.Text("level." + string(level))
	}
	return strings.Replace(locale.Plain(string(level)), "x", "×", 1)
}

// RuleSet lists the edition and whatever departs from the default rules.
func RuleSet(words *locale.Catalog, r edition.RuleSet) string {
	title := Edition(words, r.Row().Name)
	for _, tag := range []struct {
		on bool
		id string
	}{{r.FirstClick == minefield.Opening, "tag.opening"}, {r.NoGuess, "tag.no_guess"}, {r.Forgiving, "tag.forgiving"}} {
		if tag.on {
			title += " · " + words.Text(tag.id)
		}
	}
	return title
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
	return strings.Replace(s.String(), "Ctrl", ctrlName, 1)
}

// FirstKey names the key that menus and messages show for a command, or gives "" if it has none.
func FirstKey(words *locale.Catalog, keys input.Keymap, name command.Name) string {
	row := name.Row()
	if strokes := row.Strokes(keys); len(strokes) > 0 {
		return Key(words, strokes[0])
	}
	return row.Fixed
}
