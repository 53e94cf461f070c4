package screen

import (
	"strings"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// EditionTitle gives what the window calls an edition.
func EditionTitle(words *locale.Catalog, name string) string { return words.Text("edition." + name) }

func levelTitle(words *locale.Catalog, level edition.LevelName) string {
	if level.IsStandard() {
		return words.Text("level." + string(level))
	}
	return strings.Replace(locale.Plain(string(level)), "x", "×", 1)
}

// ruleSetTitle lists the edition and whatever departs from the default rules.
func ruleSetTitle(words *locale.Catalog, r edition.RuleSet) string {
	title := EditionTitle(words, r.Row().Name)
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

// keyName spells a stroke as the keyboards of a language do.
func keyName(words *locale.Catalog, s input.Stroke) string {
	arrows := map[string]string{"Left": "←", "Right": "→", "Up": "↑", "Down": "↓"}
	named := map[string]string{"Space": "key.space", "Enter": "key.enter", "PgUp": "key.page_up", "PgDn": "key.page_down"}
	if id, found := named[s.Key]; found {
		s.Key = words.Text(id)
	} else if arrow, found := arrows[s.Key]; found {
		s.Key = arrow
	}
	return strings.Replace(s.String(), "Ctrl", ctrlName, 1)
}

// firstKey names the key that menus and messages show for a command, or gives "" if it has none.
func firstKey(words *locale.Catalog, keys input.Keymap, c input.Command) string {
	if len(keys[c]) == 0 {
		return ""
	}
	return keyName(words, keys[c][0])
}
