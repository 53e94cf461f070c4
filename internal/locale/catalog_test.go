package locale_test

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/minefield"
	"minesweeper/render"
)

func texts(l locale.Language) map[string]string { return locale.Load(l, "").Texts() }

// verbs lists a text's arguments, as in "%.3[1]f", sorted.
func verbs(text string) []string {
	found := regexp.MustCompile(`%[^a-zA-Z]*[a-zA-Z]`).FindAllString(strings.ReplaceAll(text, "%%", ""), -1)
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryCatalogueHasEveryMessageWithTheSameArguments(t *testing.T) {
	english := texts(locale.English)
	for _, l := range locale.Languages() {
		translated := texts(l)
		if !slices.Equal(slices.Sorted(maps.Keys(translated)), slices.Sorted(maps.Keys(english))) {
			t.Errorf("%s has %d messages, which are not the %d of English", l, len(translated), len(english))
		}
		for id, text := range translated {
			want := verbs(english[strings.TrimSuffix(id, "_mooncake")])
			if got := verbs(text); text == "" || !slices.Equal(got, want) {
				t.Errorf("%s %s: arguments %q, want %q", l, id, got, want)
			}
			if slices.ContainsFunc(want, func(verb string) bool { return !strings.Contains(verb, "[") }) {
				t.Errorf("%s %s: an argument has no index", l, id)
			}
		}
	}
}

func TestEveryCharacterHasAGlyph(t *testing.T) {
	var frame render.Frame
	missing := func(r rune) bool { // such a character is drawn as a question mark
		frame.Begin(image.Pt(60, 20), color.RGBA{})
		frame.Canvas(1).Text(image.Pt(4, 2), "?"+string(r), render.Regular, color.RGBA{A: 255})
		return r != '?' && len(frame.Quads) == 2 && frame.Quads[0].Src == frame.Quads[1].Src
	}
	if !missing('ᚠ') {
		t.Fatal("a rune that no font has passes for drawn")
	}
	for _, l := range locale.Languages() {
		all := slices.AppendSeq([]string{l.OwnName(), "←→↑↓¼½×·–…\ufffd"}, maps.Values(texts(l)))
		for _, name := range skin.Names() {
			all = append(all, skin.Title(name, l))
		}
		for _, r := range strings.Join(all, "") {
			if missing(r) {
				t.Errorf("%s: no glyph for %q", l, r)
			}
		}
	}
}

func TestTheMooncakeWordingNeverSaysMine(t *testing.T) {
	mine := regexp.MustCompile(`(?i)(^|[^.\pL])(mines?|minas?)($|\PL)|雷`)
	for _, l := range locale.Languages() {
		for id, text := range locale.Load(l, "mooncake").Texts() {
			// The program keeps its name.
			exempt := strings.HasPrefix(id, "app.")
			if mine.MatchString(text) && !exempt {
				t.Errorf("%s %s: %q", l, id, text)
			}
		}
	}
}

// literals gives every string in the program's source that looks like a message ID, or the start of one.
func literals(t *testing.T) map[string]bool {
	found := map[string]bool{}
	err := filepath.WalkDir("..", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := os.ReadFile(path)
		for _, match := range regexp.MustCompile(`"([a-z]+\.[a-z0-9_]*)"`).FindAllSubmatch(source, -1) {
			found[string(match[1])] = true
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func TestTheSourceAndTheCatalogueNameTheSameMessages(t *testing.T) {
	english, used, tables := texts(locale.English), literals(t), map[string]bool{}
	for id := range english {
		table, _, _ := strings.Cut(id, ".")
		tables[table] = true
		if !used[regexp.MustCompile(`(_one)?(_ear)?(_mooncake)?$`).ReplaceAllString(id, "")] && !used[id] && !used[table+"."] {
			t.Errorf("%s is never used", id)
		}
	}
	for _, e := range edition.All() {
		used["edition."+e.Name] = true
	}
	for id := range used {
		table, key, _ := strings.Cut(id, ".")
		isFileName := slices.Contains([]string{"", "toml", "jsonl", "lock", "png"}, key)
		if _, exists := english[id]; tables[table] && !exists && !isFileName {
			t.Errorf("%s has no text", id)
		}
	}
}

func TestLanguagesOfTheSystem(t *testing.T) {
	for tags, want := range map[string]locale.Language{
		"es-MX": "es", "zh_CN.UTF-8": "zh-Hans", "zh": "zh-Hans", "zh-SG": "zh-Hans", "zh-TW": "zh-Hant", "zh-HK": "zh-Hant",
		"ZH-hant": "zh-Hant", "de-DE es-ES en": "es", "C": "en", "": "en",
	} {
		if got := locale.Best(strings.Fields(tags)); got != want {
			t.Errorf("%q: %s, want %s", tags, got, want)
		}
	}
}

func TestArgumentsAreTranslatedAndStayText(t *testing.T) {
	spanish := locale.Load(locale.Spanish, "")
	full := &fs.PathError{Op: "write", Path: "x", Err: syscall.ENOSPC}
	for _, c := range []struct{ got, want string }{
		{spanish.Text("unit.seconds", 1.5), "1,500 s"},
		{spanish.Text("watch.imported", locale.Count(1)), "Ha entrado 1 partida desde el inicio."},
		{spanish.Text("place.of", locale.Ordinal(3), locale.Count(1234567)), "3.º de 1.234.567"},
		{locale.M("place.records", locale.Series{locale.M("record.time"), locale.M("record.stnb")}).Error(), "New records: time, STNB!"},
		{spanish.Sentence(locale.M("notice.failed", fmt.Errorf("saving: %w", full))), "El disco está lleno."},
		{spanish.Explain(minefield.Level{}.Check()), "el ancho debe estar entre 1 y 1000, no 0"},
		{spanish.Text("replay.player", "a\x1b[2J\n%s\u202e"), "Jugador: a\ufffd[2J\ufffd%s\ufffd"},
	} {
		if c.got != c.want {
			t.Errorf("%q, want %q", c.got, c.want)
		}
	}
	if !errors.Is(locale.M("notice.failed", full), syscall.ENOSPC) {
		t.Error("a message hides its cause")
	}
}

func TestPlacesInEnglish(t *testing.T) {
	for n, want := range map[int]string{1: "1st", 2: "2nd", 3: "3rd", 4: "4th", 11: "11th", 12: "12th", 22: "22nd", 113: "113th", 1001: "1,001st"} {
		if got := locale.M("place.of", locale.Ordinal(n), locale.Count(2361)).Error(); got != want+" of 2,361" {
			t.Errorf("%d is %q", n, got)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("zh_TW.UTF-8")
	f.Fuzz(func(t *testing.T, tag string) {
		if l, err := locale.Parse(tag); (err == nil) != slices.Contains(locale.Languages(), l) {
			t.Errorf("%q: %q, %v", tag, l, err)
		}
	})
}

func TestPercentKeepsADoubt(t *testing.T) {
	for chance, want := range map[float64]float64{0: 0, 1e-9: 0.1, 0.12345: 12.3, 0.99999: 99.9, 1: 100} {
		if got := locale.Percent(chance); got != want {
			t.Errorf("locale.Percent(%v) = %v, want %v", chance, got, want)
		}
	}
}
