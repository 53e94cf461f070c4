package skin

import (
	"bytes"
	"image"
	"image/png"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/golang/freetype/truetype"

	"minesweeper/fonts"
	"minesweeper/images"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
)

func TestTheBuiltInSkinsComeInMenuOrder(t *testing.T) {
	want := []string{"classic", "bright", "mooncake", "pebbles", "sand", "dark", "contrast"}
	got := slices.DeleteFunc(Names(), func(name string) bool { return !slices.Contains(want, name) })
	if !slices.Equal(got, want) {
		t.Errorf("Names() = %q, want %q", got, want)
	}
}

func TestEveryEditionsSkinLoads(t *testing.T) {
	for _, e := range edition.All() {
		if s := load(t, e.Skin); s.Name != e.Skin {
			t.Errorf("%s got the skin %q, want %q", e.Name, s.Name, e.Skin)
		}
	}
}

func TestAnUnknownSkinGetsTheListOfSkins(t *testing.T) {
	for _, name := range []string{"", "neon", ".", "classic/", "../icon"} {
		want := "“" + name + "” is not a skin; choose from " + strings.Join(Names(), ", ")
		if _, err := Load(name); err == nil || err.Error() != want {
			t.Errorf("Load(%q) = %v, want %s", name, err, want)
		}
	}
}

func TestEverySkinHasATitleThatTheFontsCanDraw(t *testing.T) {
	latin, _ := truetype.Parse(fonts.Regular())
	chinese, _ := truetype.Parse(fonts.Chinese())
	for _, l := range locale.Languages() {
		taken := map[string]bool{}
		for _, name := range Names() {
			title := Title(name, l)
			if title == name || taken[title] {
				t.Errorf("%s has no title of its own in %s", name, l)
			}
			taken[title] = true
			if strings.ContainsFunc(title, func(r rune) bool { return latin.Index(r) == 0 && chinese.Index(r) == 0 }) {
				t.Errorf("a glyph is missing for %q", title)
			}
		}
	}
}

// copied gives the classic skin's files in a folder called "new".
func copied(tb testing.TB) fstest.MapFS {
	files := fstest.MapFS{}
	for _, name := range []string{"palette.toml", "sheet.png"} {
		data, err := fs.ReadFile(images.Skins(), "classic/"+name)
		if err != nil {
			tb.Fatal(err)
		}
		files["new/"+name] = &fstest.MapFile{Data: data}
	}
	return files
}

func TestAMistakeInAPaletteIsNamed(t *testing.T) {
	for _, test := range []struct{ from, to, want string }{
		{`surface = "#C0C0C0"`, `surface = "grey"`, `surface needs a colour such as "#C0C0C0", not "grey"`},
		{`surface = "#C0C0C0"`, `surface = "#C0C0CG"`, `surface needs a colour such as "#C0C0C0", not "#C0C0CG"`},
		{`surface = "#C0C0C0"`, ``, `surface needs a colour such as "#C0C0C0", not ""`},
		{`surface =`, `surfase =`, `"surfase" is not a colour of the palette`},
	} {
		files := copied(t)
		palette := files["new/palette.toml"]
		palette.Data = bytes.Replace(palette.Data, []byte(test.from), []byte(test.to), 1)
		if _, err := read(files, "new"); err == nil || err.Error() != test.want {
			t.Errorf("with %q: %v, want %s", test.to, err, test.want)
		}
	}
}

func TestASheetOfAnotherSizeIsRefused(t *testing.T) {
	var small bytes.Buffer
	if err := png.Encode(&small, image.NewGray(image.Rect(0, 0, 144, 96))); err != nil {
		t.Fatal(err)
	}
	files := copied(t)
	files["new/sheet.png"].Data = small.Bytes()
	const want = "the sheet must be 144×112, not 144×96"
	if _, err := read(files, "new"); err == nil || err.Error() != want {
		t.Errorf("error = %v, want %s", err, want)
	}
}

func FuzzPalette(f *testing.F) {
	files := copied(f)
	f.Add(files["new/palette.toml"].Data)
	f.Fuzz(func(t *testing.T, data []byte) {
		files["new/palette.toml"].Data = data
		if s, err := read(files, "new"); err == nil && s.Palette.MapFlag.A != 0xFF {
			t.Errorf("a palette with a colour missing was taken: %q", data)
		}
	})
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := Load("classic"); err != nil {
			b.Fatal(err)
		}
	}
}
