package settings

import (
	"fmt"
	"image"
	"maps"
	"math"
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
		{"window", "its position as [x, y], or []", s.window, s.setWindow},
	}
	bound := map[input.Stroke][]input.Command{}
	fields = append(fields, s.laterFields()...)
	for _, c := range slices.Sorted(maps.Keys(command.DefaultKeys())) {
		fields = append(fields, s.binding(c, bound))
	}
	return fields
}

// laterFields lists the keys that version 2 added.
func (s *Settings) laterFields() []field {
	return []field{
		size("cell", "fills the window", &s.Cell, MinCell, MaxCell),
		size("text_scale", "is automatic", &s.TextScale, 1, MaxScale),
		choice("grade", locale.List(edition.Grades())+", or '' for any no-guess board", &s.Grade, orNone(edition.ParseGrade)),
		{"bv3_range", "MIN-MAX, or '' for any board", func() any { return s.Range.String() }, s.setRange},
		toggle("no_flags", "play without flags", &s.NoFlags),
		toggle("open_on_press", "a cell opens as the button goes down", &s.OpenOnPress),
		toggle("long_press", "a long press flags", &s.LongPress),
		toggle("flag_button", "show a button for the flag mode", &s.FlagButton),
		toggle("counters", "show the Counters pane", &s.Counters),
		{"counter_rows", "its rows, or [] for the usual ones", func() any { return append([]string{}, s.CounterRows...) }, s.setCounterRows},
		toggle("name_asked", "a best time has asked for the name", &s.NameAsked),
		choice("experience", "'', played or won; a newcomer gets simpler messages", &s.Experience, orNone(parseExperience)),
	}
}

// inVersion1 reports whether the first version of the format has a key.
func inVersion1(key string) bool {
	if name, isBinding := strings.CutPrefix(key, keysTable+"."); isBinding {
		return input.DefaultKeymap()[input.Command(name)] != nil
	}
	return !slices.ContainsFunc(new(Settings).laterFields(), func(f field) bool { return f.key == key })
}

func parseExperience(text string) (Experience, error) {
	stages := []Experience{HasPlayed, HasWon}
	if !slices.Contains(stages, Experience(text)) {
		return "", locale.M("settings.want_one_of", locale.List(stages))
	}
	return Experience(text), nil
}

func (s *Settings) setRange(value any) (err error) {
	var given edition.BV3Range
	if text := strings.TrimSpace(fmt.Sprint(value)); text != "" {
		given, err = edition.ParseBV3Range(text)
	}
	s.Range = given
	return err
}

func (s *Settings) setCounterRows(value any) error {
	list, ok := value.([]any)
	var rows []string
	for _, item := range list {
		row, isText := item.(string)
		rows, ok = append(rows, strings.ToLower(strings.TrimSpace(row))), ok && isText
	}
	if !ok {
		return locale.M("settings.want_names")
	}
	s.CounterRows = rows
	return nil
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

func (s *Settings) window() any {
	if s.Window == nil {
		return []int{}
	}
	return []int{s.Window.X, s.Window.Y}
}

func (s *Settings) setWindow(value any) error {
	list, ok := value.([]any)
	if ok && len(list) == 0 {
		return nil
	}
	if len(list) == 2 {
		x, xFits := whole(list[0], math.MinInt32, math.MaxInt32)
		y, yFits := whole(list[1], math.MinInt32, math.MaxInt32)
		if xFits && yFits {
			s.Window = &image.Point{X: x, Y: y}
			return nil
		}
	}
	return locale.M("settings.want_position")
}
