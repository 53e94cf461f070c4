// Package settings holds what the player has chosen, and the TOML file that remembers it.
package settings

import (
	"image"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// The sizes that can be chosen.
const (
	MaxScale = 8
	MinCell  = 12 // in device pixels
	MaxCell  = 128
)

// Experience is how far the player has come, so that a newcomer is spoken to as one.
type Experience string

// The stages of experience.
const (
	Newcomer  Experience = ""
	HasPlayed Experience = "played"
	HasWon    Experience = "won"
)

// Settings is all that is remembered from one run to the next, apart from games.
type Settings struct {
	Edition  string
	Level    edition.LevelName
	Skin     string          // "" for the edition's own
	Language locale.Language // "" for the system's

	// A Scale gives everything its exact classic size times that, and overrides Cell and TextScale.
	Scale     int
	Cell      int // in device pixels; 0 fills the window
	TextScale int // of menus and text; 0 for automatic

	FirstClick minefield.FirstClick
	NoGuess    bool
	Grade      edition.Grade // of no-guess boards; "" for any
	Range      edition.BV3Range
	NoFlags    bool
	Forgive    bool

	QuestionMarks bool
	ClickChords   bool
	OpenOnPress   bool
	LongPress     bool // a long press flags
	FlagButton    bool // the strip has a button for the flag mode
	AskToAbandon  bool

	Sound       bool
	StatusStrip bool
	Counters    bool
	CounterRows []string // none for the usual ones

	Name       string
	NameAsked  bool
	Experience Experience
	Window     *image.Point // the window's position, nil if unknown
	Keys       input.Keymap
}

// Change is the command that changes the settings, for this run and in the file.
type Change func(*Settings)

func (Change) Command() {}

// Default gives a newcomer's settings.
func Default() Settings {
	rules := edition.DefaultRuleSet()
	return Settings{
		Edition: rules.Edition, FirstClick: rules.FirstClick, Level: edition.Beginner,
		ClickChords: true, StatusStrip: true, Keys: command.DefaultKeys(),
	}
}

// RuleSet gives the rules that a new game is played by.
func (s Settings) RuleSet() edition.RuleSet {
	rules := edition.RuleSet{Edition: s.Edition, FirstClick: s.FirstClick, NoGuess: s.NoGuess, Forgiving: s.Forgive, Range: s.Range}
	if s.NoGuess {
		rules.Grade = s.Grade
	}
	rules.NoFlags = s.NoFlags && rules.Row().OffersNoFlags()
	return rules
}
