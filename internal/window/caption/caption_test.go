package caption

import (
	"testing"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
)

func TestEachActionThatHasKeysHasANameOfItsOwn(t *testing.T) {
	for _, language := range locale.Languages() {
		words, named := locale.Load(language, ""), map[string]command.Name{"": "nothing"}
		for _, row := range command.Table(true) {
			if row.Keys == "" {
				continue
			}
			name := Action(words, row, edition.Default())
			if other, taken := named[name]; taken {
				t.Errorf("%s: %q names %s and %s; add action.NAME to the catalogues", language, name, other, row.Name)
			}
			named[name] = row.Name
		}
	}
}
