// Package settings holds what the player has chosen, and the TOML file that remembers it.
package settings

import (
	"cmp"
	"image"
	"reflect"
	"slices"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
	"minesweeper/render"
)

// The sizes that can be chosen.
const (
	MaxScale = 8
	MinCell  = 12 // in device pixels
	MaxCell  = 128
)

// MaxName is the most characters that can be typed for a name.
const MaxName = 40

// The times of a long press, in milliseconds.
const (
	minHold   = 100
	usualHold = 350 // well past a slow click, and short enough to flag at a fair pace
	maxHold   = 2000
)

// TextSizes lists the sizes of menus and text, from the least.
func TextSizes() []render.Zoom {
	return []render.Zoom{100, 125, 150, 200, 300, 400, 500, 600, 700, 800}
}

// Experience is how far the player has come, so that a newcomer is spoken to as one.
type Experience string

// The stages of experience.
const (
	Newcomer  Experience = ""
	HasPlayed Experience = "played"
	HasWon    Experience = "won"
)

// Detail is how much a screen reader is told of a cell.
type Detail string

// The levels of detail.
const (
	ShortSpeech Detail = "short" // what it shows
	UsualSpeech Detail = ""      // and its place
	LongSpeech  Detail = "long"  // and what a number needs
)

// Details lists the levels, from the least.
func Details() []Detail { return []Detail{ShortSpeech, UsualSpeech, LongSpeech} }

// Message gives what the window calls the level.
func (d Detail) Message() locale.Message { return locale.M("detail." + cmp.Or(string(d), "usual")) }

// Settings is all that is remembered from one run to the next, apart from games.
type Settings struct {
	Edition  string
	Level    edition.LevelName
	Skin     string          // "" for the edition's own
	Language locale.Language // "" for the system's

	// A Scale gives everything its exact classic size times that, and overrides Cell and TextSize.
	Scale    int
	Cell     int         // in device pixels; 0 fills the window
	TextSize render.Zoom // of menus and text; 0 for automatic

	FirstClick minefield.FirstClick
	NoGuess    bool
	Grade      edition.Grade // of no-guess boards; "" for any
	Range      edition.BV3Range
	NoFlags    bool
	Forgive    bool

	QuestionMarks bool
	ClickChords   bool
	ClickFlags    bool // a click on a number flags its neighbours if they must all be mines
	OpenOnPress   bool
	LongPress     bool // a long press flags, which overrides OpenOnPress
	TapFlags      bool // a click flags and a long press opens, which overrides both
	HoldMS        int  // the time of a long press
	FlagButton    bool // the strip has a button for the flag mode
	AskToAbandon  bool
	RestartUnder  int // a loss with under this percentage of its 3BV solved starts the next game at once

	Sound       bool
	Speech      Detail
	Animation   bool
	StatusStrip bool
	Advanced    bool // 3BV and its kin show in results and in Statistics
	Counters    bool
	CounterRows []string // none for the usual ones
	Columns     []string // of the list of games; likewise

	WatchedFolders []string
	RecentLevels   []edition.LevelName // the custom ones last played, from the latest

	Name           string
	NameAsked      bool
	NameClaimed    bool // of imported games
	NoGuessOffered bool
	Experience     Experience
	Window         *image.Point // the window's position, nil if unknown
	StatisticsSize *image.Point // that the player has given that window, in device pixels
	Keys           input.Keymap
}

// Change is the command that changes the settings, for this run and in the file.
type Change func(*Settings)

func (Change) Command() {}

// Default gives a newcomer's settings.
func Default() Settings {
	rules := edition.DefaultRuleSet()
	return Settings{
		Edition: rules.Edition, FirstClick: rules.FirstClick, Level: edition.Beginner,
		ClickChords: true, HoldMS: usualHold, Animation: true, StatusStrip: true, Keys: command.DefaultKeys(),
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

// NoteLevel puts a custom level first among the recent ones.
func (s *Settings) NoteLevel(level edition.LevelName) {
	const most = 6
	others := slices.DeleteFunc(slices.Clone(s.RecentLevels), func(old edition.LevelName) bool { return old == level })
	s.RecentLevels = slices.Insert(others[:min(len(others), most-1)], 0, level)
}

// Watch adds a folder to the watched ones, or takes it away.
func (s *Settings) Watch(folder string, on bool) {
	s.WatchedFolders = slices.DeleteFunc(slices.Clone(s.WatchedFolders), func(old string) bool { return old == folder })
	if on {
		s.WatchedFolders = append(s.WatchedFolders, folder)
	}
}

// NamedCell gives the size of cell that the player has named, or 0 if cells fill the window.
func (s Settings) NamedCell() int {
	const classicCell = 16
	return cmp.Or(classicCell*s.Scale, s.Cell)
}

// NamedText gives the size of text that the player has named, or 0 if it follows the system.
func (s Settings) NamedText() render.Zoom { return cmp.Or(render.Zoom(100*s.Scale), s.TextSize) }

// Difference gives the change that has made one set of settings of another. It sets nothing else, so
// that the flags of this run stay out of the file, and what another window has stored stays in it.
func Difference(before, after Settings) Change {
	return func(s *Settings) {
		old, changed, target := reflect.ValueOf(before), reflect.ValueOf(after), reflect.ValueOf(s).Elem()
		for i := range old.NumField() {
			if value := changed.Field(i); value.Kind() != reflect.Map && !reflect.DeepEqual(old.Field(i).Interface(), value.Interface()) {
				target.Field(i).Set(value)
			}
		}
		for c, strokes := range after.Keys {
			if !slices.Equal(strokes, before.Keys[c]) {
				command.Bind(s.Keys, command.Name(c), strokes...)
			}
		}
	}
}

// InsertInOrder puts an item before the first that follows it in the usual order, so that an order set in the file is kept.
func InsertInOrder[T comparable](list []T, item T, usual []T) []T {
	later := usual[slices.Index(usual, item):]
	at := slices.IndexFunc(list, func(each T) bool { return slices.Contains(later, each) })
	if at < 0 {
		at = len(list)
	}
	return slices.Insert(list, at, item)
}
