package settings

import (
	"errors"
	"fmt"
	"image"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"

	"minesweeper/input"
	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// sample differs from the defaults in every field of version 1. testdata/version1.toml holds it.
func sample() Settings {
	s := Settings{
		HoldMS: usualHold, Animation: true, // of later versions
		Edition: "pebbles", Level: "12x8/20", Skin: "dark", Language: locale.Traditional, Scale: 3,
		FirstClick: minefield.Opening, NoGuess: true, Forgive: true, QuestionMarks: true, AskToAbandon: true, Sound: true,
		Name: "Niño #1", Window: &image.Point{X: -20, Y: 80}, Keys: command.DefaultKeys(),
	}
	s.Keys.Bind(input.CursorLeft, input.Stroke{Key: "Left"}, input.Stroke{Key: "H"})
	s.Keys.Bind(input.Hint, input.Stroke{Key: "H", Mods: input.Ctrl})
	s.Keys.Bind(input.Quit)
	return s
}

func sampleText(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/version1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func parse(t *testing.T, text string) *File {
	t.Helper()
	f, err := Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func wantSettings(t *testing.T, text string, want Settings) {
	t.Helper()
	f := parse(t, text)
	if d := cmp.Diff(want, f.Settings, cmpopts.EquateEmpty()); d != "" || len(f.Mistakes) > 0 {
		t.Errorf("%q\n%s\nin\n%s", f.Mistakes, d, text)
	}
}

func TestVersion1ReadsHoweverItIsSaved(t *testing.T) {
	text := sampleText(t)
	wide := func(order unicode.Endianness, mark unicode.BOMPolicy) string {
		encoded, _ := unicode.UTF16(order, mark).NewEncoder().String(text)
		return encoded
	}
	for _, saved := range []string{
		text, "\ufeff" + text, strings.TrimSpace(text), text + "\x1a", "# caf\xe9\n" + text,
		strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"),
		strings.ReplaceAll(text, "\n", " # caf\xe9\n"), strings.ReplaceAll(text, "'", `"`),
		strings.ReplaceAll(text, "', '", "', # or\n  '"), strings.ReplaceAll(text, " = ", "\u00a0=\t"),
		strings.NewReplacer("pebbles", "Pebbles", "skin", "SKIN", "Ctrl+H", "ctrl + h").Replace(text),
		strings.NewReplacer("[keys]\n", "keys = {", "'H']\n", "'H'], ", "'Ctrl+H'\n", "'Ctrl+H', ", "[]", "''}").Replace(text),
		wide(unicode.LittleEndian, unicode.UseBOM), wide(unicode.BigEndian, unicode.UseBOM),
		wide(unicode.LittleEndian, unicode.IgnoreBOM), wide(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		wantSettings(t, saved, sample())
	}
}

// sample2 is [sample] for version 2.
func sample2() Settings {
	s := sample()
	s.Cell, s.TextSize, s.Grade, s.Range = 23, 200, edition.Hard, edition.BV3Range{Min: 100, Max: 130}
	s.NoFlags, s.OpenOnPress, s.LongPress, s.FlagButton, s.Counters, s.NameAsked = true, true, true, true, true, true
	s.CounterRows, s.Experience = []string{"time", "ioe"}, HasWon
	command.Bind(s.Keys, command.FlagMode, input.Stroke{Key: "G"})
	return s
}

func sample3() Settings {
	s := sample2()
	s.TextSize, s.HoldMS, s.Animation, s.StatisticsSize = 125, 500, false, &image.Point{X: 700, Y: 500}
	s.ClickFlags, s.TapFlags, s.Advanced, s.NoGuessOffered = true, true, true, true
	command.Bind(s.Keys, command.Statistics, input.Stroke{Key: "F7"})
	return s
}

func sample4() Settings {
	s := sample3()
	s.RestartUnder, s.NameClaimed, s.WatchedFolders = 25, true, []string{"/replays/Niño", `C:\Arbiter`}
	s.Columns, s.RecentLevels = []string{"date", "estimated"}, []edition.LevelName{"8x8/10", "12x8/20"}
	return s
}

func sample5() Settings {
	s := sample4()
	s.Speech = LongSpeech
	command.Bind(s.Keys, command.SayGame, input.Stroke{Key: "K"})
	return s
}

func TestTheRecentLevelsAreTheLastSixAndEachOnce(t *testing.T) {
	var s Settings
	for _, mines := range []int{1, 2, 3, 4, 5, 6, 7, 4} {
		s.NoteLevel(edition.LevelName(fmt.Sprint("5x5/", mines)))
	}
	if got := fmt.Sprint(s.RecentLevels); got != "[5x5/4 5x5/7 5x5/6 5x5/5 5x5/3 5x5/2]" {
		t.Errorf("recent levels = %s", got)
	}
}

func TestLaterVersionsRead(t *testing.T) {
	for name, want := range map[string]Settings{
		"version2.toml": sample2(), "version3.toml": sample3(), "version4.toml": sample4(), "version5.toml": sample5(),
	} {
		data, err := os.ReadFile("testdata/" + name)
		if err != nil {
			t.Fatal(err)
		}
		wantSettings(t, string(data), want)
	}
}

func TestAKeyThatAnOldFileGaveAwayStaysGiven(t *testing.T) {
	keys := parse(t, "version = 2\n[keys]\nhint = 'F4'\n").Settings.Keys
	if got := fmt.Sprint(keys[input.Hint], keys[input.Command(command.Statistics)]); got != "[F4] []" {
		t.Errorf("Hint and Statistics have %s", got)
	}
}

func TestADifferenceSetsOnlyWhatChanged(t *testing.T) {
	before, after, stored := Default(), Default(), Default()
	before.Skin, after.Skin, stored.Name = "dark", "dark", "Ana" // a flag of this run, and another window's work
	after.Sound = true
	command.Bind(after.Keys, command.Hint, input.Stroke{Key: "J"})
	Difference(before, after)(&stored)
	if stored.Skin != "" || stored.Name != "Ana" || !stored.Sound || stored.Keys[input.Hint][0].Key != "J" {
		t.Errorf("the file would hold %+v", stored)
	}
}

func TestAFileMovesToALaterVersionOnlyWithAValueThatNeedsIt(t *testing.T) {
	for _, c := range []struct {
		version int
		change  Change
	}{
		{1, func(s *Settings) { s.Sound = false }},
		{2, func(s *Settings) { s.Cell = 20 }},
		{2, func(s *Settings) { s.TextSize = 200 }},
		{3, func(s *Settings) { s.TextSize = 150 }},
		{3, func(s *Settings) { s.Animation = false }},
		{3, func(s *Settings) { command.Bind(s.Keys, command.Options) }},
		{5, func(s *Settings) { s.Speech = ShortSpeech }},
		{5, func(s *Settings) { command.Bind(s.Keys, command.SayRow) }},
	} {
		text, _ := parse(t, sampleText(t)).Change(c.change)
		want := sample()
		c.change(&want)
		wantSettings(t, string(text), want)
		text, _ = parse(t, string(text)).Change(func(s *Settings) { s.Name = "" }) // which must not take it back
		if !strings.HasPrefix(string(text), fmt.Sprint("version = ", c.version)) {
			t.Errorf("want version %d of\n%s", c.version, text)
		}
	}
}

func TestAMistakeIsNamedWithItsLineAndTheRestCounts(t *testing.T) {
	for mistake, want := range map[string]string{
		"level = expert":       "it must have the form name = value, with any text in quotes",
		"window = [1,":         "it must have the form",
		"name = 'open":         "it must have the form",
		"[keys":                "it must have the form",
		"name = 'Jos\xe9'":     "its text must be saved as UTF-8",
		"name = 7":             "the value must be text in quotes",
		"colour = 1":           "“colour” is not a setting",
		`"a\u001b" = 1`:        "“a\ufffd” is not a setting",
		"hint = 'J'":           "“hint” must stand below [keys]",
		"sound = false":        "“sound” is already set on line 1",
		"forgive = 'yes'":      "the value must be true or false",
		"scale = 9":            "the scale must be a whole number from 1 to 8, or 0 for automatic",
		"scale = 1.5":          "the scale must be",
		"cell = 11":            "the value must be a whole number from 12 to 128, or 0",
		"bv3_range = '9-3'":    "“9-3” is not a 3BV range",
		"counter_rows = [1]":   "the value must be a list of texts",
		"grade = 'mild'":       "there is no grade “mild”",
		"window = [1, 'a']":    "the value must be two whole numbers",
		"version = 0":          "the version must be 5",
		"edition = 'hex'":      "“hex” is not an edition; choose from classic, buscaminas",
		"skin = 'pink'":        "“pink” is not a skin; choose from classic",
		"language = 'fr'":      "“fr” is not a language; choose from en, es",
		"first_click = true":   "“true” is not a first-click rule",
		"level = '9x9/81'":     "the number of mines must be from 1 to 80, not 81",
		"keys.jump = 'J'":      "“jump” is not a command",
		"keys.hint = 'Meta+J'": "“Meta+J” is not a key",
	} {
		f := parse(t, "sound = true\n\n"+mistake+"\nno_guess = true\n")
		if len(f.Mistakes) != 1 || !strings.HasPrefix(f.Mistakes[0].Error(), "Line 3 of settings.toml was skipped: "+want) {
			t.Errorf("%s: mistakes = %q, want %q", mistake, f.Mistakes, want)
		}
		rest := Default()
		rest.Sound, rest.NoGuess = true, true
		if d := cmp.Diff(rest, f.Settings); d != "" {
			t.Errorf("%s:\n%s", mistake, d)
		}
	}
}

func TestMistakesAmongTheKeys(t *testing.T) {
	f := parse(t, "[keys]\nhint = [\n  'P',\n]\nodds = 'p'\nscale = 2\n")
	want := []string{
		"Line 5 of settings.toml was skipped: P is already the key of “hint”.",
		"Line 6 of settings.toml was skipped: “scale” must stand above [keys].",
	}
	var got []string
	for _, m := range f.Mistakes {
		got = append(got, m.Error())
	}
	if d := cmp.Diff(want, got); d != "" {
		t.Error(d)
	}
	if keys := f.Settings.Keys; keys.Lookup(input.Key{Position: "P"}) != input.Hint || len(keys[input.Pause]) > 0 {
		t.Errorf("P was not taken from pause for hint: %v", keys)
	}
}

func TestWhatIsNoSettingsFileIsDamaged(t *testing.T) {
	for _, text := range []string{"sound = true\n\x00\x00", strings.Repeat("rubbish\n", 21), strings.Repeat("#\n", MaxSize)} {
		if _, err := Parse([]byte(text)); !errors.Is(err, ErrDamaged) {
			t.Errorf("%.20q: error = %v", text, err)
		}
	}
}

func TestANewFileHoldsTheDefaultsAndEveryCommand(t *testing.T) {
	text := string(Template())
	wantSettings(t, text, Default())
	top, keys, _ := strings.Cut(text, "[keys]\n")
	wantSettings(t, top+"[keys]\n"+strings.ReplaceAll(keys, "# ", ""), Default())
	if got := strings.Count(keys, "\n"); got != len(command.DefaultKeys()) {
		t.Errorf("%d commands are shown, want %d", got, len(command.DefaultKeys()))
	}
}

func TestEveryFieldIsWrittenAsTOMLAndComesBack(t *testing.T) {
	awkward := sample()
	awkward.Name = "'\"\\\n\x7f\u00a0玩家"
	for _, start := range []string{"", string(Template()), sampleText(t)} {
		for _, want := range []Settings{sample(), awkward, Default()} {
			text, _ := parse(t, start).Change(func(s *Settings) { *s = want })
			wantSettings(t, string(text), want)
			if err := toml.Unmarshal(text, new(map[string]any)); err != nil {
				t.Errorf("%v in\n%s", err, text)
			}
		}
	}
}

func TestAChangeKeepsWhatWasTyped(t *testing.T) {
	const before = `# mine
level   =   "expert"
name = "#1"  # who # me
scale = 99
window = [ # left screen
  1, 2]
oops

# vi
[keys]
hint = "j"
`
	const after = `# mine
level   =   "expert"
name = 'Ana' # who # me
# scale = 99
scale = 2
# window = [ # left screen
#   1, 2]
window = [3, 4]
sound = true
oops

# vi
[keys]
hint = "j"
`
	for _, end := range []string{"\n", "\r\n"} {
		text, changed := parse(t, strings.ReplaceAll(before, "\n", end)).Change(func(s *Settings) {
			s.Level, s.Name, s.Scale, s.Sound = "expert", "Ana", 2, true
			s.Window.X, s.Window.Y = 3, 4
		})
		if d := cmp.Diff(strings.ReplaceAll(after, "\n", end), string(text)); d != "" || !changed {
			t.Error(changed, d)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sampleText(f))
	f.Add("scale = 99 # x\nkeys = {hint = 'j', odds = [1]}\n[[a.b]]\nname = '''\n'''\n")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := Parse([]byte(text))
		if err != nil || file.Newer {
			return
		}
		changed, _ := file.Change(func(s *Settings) { s.Scale, s.Name = 5, "x" })
		if again, err := Parse(changed); err == nil && (again.Settings.Scale != 5 || again.Settings.Name != "x") {
			t.Errorf("the change is lost in %q", changed)
		}
	})
}
