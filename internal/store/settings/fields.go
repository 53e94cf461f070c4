package settings

import (
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
)

// keysTable is the table that binds keys to commands.
const keysTable = "keys"

// field ties a key of the file to its place in a [Settings].
type field struct {
	key  string // with its table, as in "keys.hint"
	help string // its comment in a new file
	get  func() any
	set  func(value any) error
}

// fields lists the keys of the file in the order of a new one.
func (s *Settings) fields() []field {
	var editions []string
	for _, e := range edition.All() {
		editions = append(editions, e.Name)
	}
	fields := []field{
		choice("edition", locale.List(editions), &s.Edition, parseEdition),
		choice("level", locale.List(edition.Standard())+", or WxH/MINES", &s.Level, edition.ParseLevel),
		choice("skin", locale.List(skin.Names())+", or '' for the edition's own", &s.Skin, orNone(parseSkin)),
		choice("language", locale.List(locale.Languages())+", or '' for the system's", &s.Language, orNone(locale.Parse)),
		{"scale", fmt.Sprintf("1 to %d, or 0 for automatic", MaxScale), func() any { return s.Scale }, s.setScale},
		choice("first_click", "safe or opening", &s.FirstClick, edition.ParseFirstClick),
		toggle("no_guess", "deal boards that need no guess", &s.NoGuess),
		toggle("forgive", "forgive forced guesses", &s.Forgive),
		toggle("question_marks", "a flag gives way to a question mark", &s.QuestionMarks),
		toggle("click_chords", "a left click on a number chords", &s.ClickChords),
		toggle("ask_to_abandon", "ask before a running game is abandoned", &s.AskToAbandon),
		toggle("sound", "tick, win and loss", &s.Sound),
		toggle("status_strip", "show the strip under the board", &s.StatusStrip),
		{"name", "for best times and replays", func() any { return strings.ToValidUTF8(s.Name, "\ufffd") }, s.setName},
		point("window", "its position as [x, y], or []", &s.Window),
	}
	bound := map[input.Stroke][]input.Command{}
	fields = slices.Concat(fields, s.version2Fields(), s.version3Fields(), s.version4Fields(), s.version5Fields())
	for _, c := range slices.Sorted(maps.Keys(command.DefaultKeys())) {
		fields = append(fields, s.binding(c, bound))
	}
	return fields
}

// version2Fields lists the keys that version 2 added.
func (s *Settings) version2Fields() []field {
	return []field{
		size("cell", "fills the window", &s.Cell, MinCell, MaxCell),
		{"text_scale", fmt.Sprintf("1, 1.25, 1.5, or 2 to %d; 0 is automatic", MaxScale), s.textScale, s.setTextScale},
		choice("grade", locale.List(edition.Grades())+", or '' for any no-guess board", &s.Grade, orNone(edition.ParseGrade)),
		{"bv3_range", "MIN-MAX, or '' for any board", func() any { return s.Range.String() }, s.setRange},
		toggle("no_flags", "play without flags", &s.NoFlags),
		toggle("open_on_press", "a cell opens as the button goes down", &s.OpenOnPress),
		toggle("long_press", "a long press flags", &s.LongPress),
		toggle("flag_button", "show a button for the flag mode", &s.FlagButton),
		toggle("counters", "show the Counters pane", &s.Counters),
		list("counter_rows", "its rows, or [] for the usual ones", &s.CounterRows, parseName),
		toggle("name_asked", "a best time has asked for the name", &s.NameAsked),
		choice("experience", "'', played or won; a newcomer gets simpler messages", &s.Experience, orNone(oneOf(HasPlayed, HasWon))),
	}
}

func (s *Settings) version3Fields() []field {
	return []field{
		toggle("click_flags", "a click on a number flags its neighbours if they must all be mines", &s.ClickFlags),
		toggle("tap_flags", "a click flags, and a long press opens", &s.TapFlags),
		number("long_press_ms", fmt.Sprintf("%d to %d", minHold, maxHold), &s.HoldMS, minHold, maxHold),
		toggle("animation", "animate the end of a game", &s.Animation),
		toggle("advanced_figures", "show 3BV and its kin in results and in Statistics", &s.Advanced),
		toggle("no_guess_offered", "a run of forced guesses has led to that offer", &s.NoGuessOffered),
		point("statistics_size", "that window's [width, height], or []", &s.StatisticsSize),
	}
}

func (s *Settings) version4Fields() []field {
	return []field{
		number("restart_under", "a loss with under this percentage solved starts the next game; 0 for never", &s.RestartUnder, 0, 100),
		list("watched_folders", "whole paths, whose new replays are imported", &s.WatchedFolders, parseFolder),
		list("columns", "of the list of games, or [] for the usual ones", &s.Columns, parseName),
		list("recent_levels", "that Custom offers", &s.RecentLevels, edition.ParseLevel),
		toggle("name_claimed", "a name of imported games has been claimed, which turned advanced_figures on", &s.NameClaimed),
	}
}

func (s *Settings) version5Fields() []field {
	return []field{choice("speech", "short, long, or '' for the usual; how much a screen reader says of a cell", &s.Speech, orNone(oneOf(ShortSpeech, LongSpeech)))}
}

// versionFor gives the first version of the format in which a key can have a value.
func versionFor(key string, value any) int {
	isIn := func(fields []field) bool {
		return slices.ContainsFunc(fields, func(f field) bool { return f.key == key })
	}
	name, isBinding := strings.CutPrefix(key, keysTable+".")
	_, isFraction := value.(float64)
	switch s := new(Settings); {
	case isIn(s.version5Fields()), isBinding && command.Name(name).Row().ByEar:
		return 5
	case isIn(s.version4Fields()):
		return 4
	case isIn(s.version3Fields()), isFraction, isBinding && (name == string(command.Statistics) || name == string(command.Options)):
		return 3
	case isIn(s.version2Fields()), isBinding && input.DefaultKeymap()[input.Command(name)] == nil:
		return 2
	}
	return 1
}

func (s *Settings) textScale() any {
	if s.TextSize%100 == 0 {
		return int(s.TextSize) / 100
	}
	return float64(s.TextSize) / 100
}

func (s *Settings) setTextScale(value any) error {
	for _, size := range append(TextSizes(), 0) {
		if value == float64(size)/100 || size%100 == 0 && value == int64(size)/100 {
			s.TextSize = size
			return nil
		}
	}
	return locale.M("settings.want_text_scale", MaxScale)
}

func oneOf[T ~string](values ...T) func(string) (T, error) {
	return func(text string) (T, error) {
		if !slices.Contains(values, T(text)) {
			return "", locale.M("settings.want_one_of", locale.List(values))
		}
		return T(text), nil
	}
}

func (s *Settings) setRange(value any) (err error) {
	var given edition.BV3Range
	if text := strings.TrimSpace(fmt.Sprint(value)); text != "" {
		given, err = edition.ParseBV3Range(text)
	}
	s.Range = given
	return err
}

func parseName(text string) (string, error) { return strings.ToLower(strings.TrimSpace(text)), nil }

// parseFolder wants a whole path, as the game may be started from anywhere. Another system's is kept too, for
// when the file goes back there.
func parseFolder(text string) (string, error) {
	if !strings.HasPrefix(text, "/") && !strings.HasPrefix(text, `\\`) && strings.Index(text, ":") != len("C") {
		return "", locale.M("settings.want_path", text)
	}
	if filepath.IsAbs(text) {
		text = filepath.Clean(text)
	}
	return text, nil
}

func parseEdition(text string) (string, error) {
	e, err := edition.Find(text)
	return e.Name, err
}

func parseSkin(text string) (string, error) {
	if !slices.Contains(skin.Names(), text) {
		return "", locale.M("choice.skin", text, locale.List(skin.Names()))
	}
	return text, nil
}

func (s *Settings) setScale(value any) error {
	n, ok := whole(value, 0, MaxScale)
	if !ok {
		return locale.M("settings.want_scale", MaxScale)
	}
	s.Scale = n
	return nil
}

func whole(value any, low, high int64) (int, bool) {
	n, ok := value.(int64)
	return int(n), ok && low <= n && n <= high
}

func (s *Settings) setName(value any) error {
	name, ok := value.(string)
	if !ok {
		return locale.M("settings.want_text")
	}
	s.Name = name
	return nil
}
