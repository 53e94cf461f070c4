// Package settings holds what the player has chosen, and the TOML file that remembers it.
package settings

import (
	"image"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/command"
	"minesweeper/minefield"
)

// MaxScale is the largest scale that can be chosen.
const MaxScale = 8

// Settings is all that is remembered from one run to the next, apart from games.
type Settings struct {
	Edition  string
	Level    edition.LevelName
	Custom   edition.LevelName // the last custom level
	Skin     string            // "" for the edition's own
	Language locale.Language   // "" for the system's
	Scale    int               // 0 for automatic

	FirstClick    minefield.FirstClick
	NoGuess       bool
	Forgive       bool
	QuestionMarks bool
	ClickChords   bool
	AskToAbandon  bool
	Sound         bool
	StatusStrip   bool

	Name   string
	Window *image.Point // the window's position, nil if unknown
	Keys   input.Keymap
}

// Change is the command that changes the settings, for this run and in the file.
type Change func(*Settings)

func (Change) Command() {}

// Default gives a newcomer's settings.
func Default() Settings {
	rules := edition.DefaultRuleSet()
	return Settings{
		Edition: rules.Edition, FirstClick: rules.FirstClick, Level: edition.Beginner, Custom: "20x20/60",
		ClickChords: true, StatusStrip: true, Keys: command.DefaultKeys(),
	}
}

// RuleSet gives the rules that a new game is played by.
func (s Settings) RuleSet() edition.RuleSet {
	return edition.RuleSet{Edition: s.Edition, FirstClick: s.FirstClick, NoGuess: s.NoGuess, Forgiving: s.Forgive}
}
