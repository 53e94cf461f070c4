package render_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"minesweeper/render"
)

var (
	black = color.RGBA{0, 0, 0, 255}
	white = color.RGBA{255, 255, 255, 255}
	grey  = color.RGBA{128, 128, 128, 255}
)

func canvas(width, height, scale int) (*render.Frame, render.Canvas) {
	f := &render.Frame{}
	f.Begin(image.Pt(width, height), grey)
	return f, f.Canvas(scale)
}

// drawing gives a picture as rows split by "/": '#' black, 'o' white, '.' grey, '?' any other.
func drawing(f *render.Frame) string {
	picture := f.Paint()
	rows := make([]string, f.Size.Y)
	for y := range rows {
		for x := range f.Size.X {
			rows[y] += string("?#o."[1+slices.Index([]color.RGBA{black, white, grey}, picture.RGBAAt(x, y))])
		}
	}
	return strings.Join(rows, "/")
}

func TestABevelIsMitred(t *testing.T) {
	f, c := canvas(5, 5, 1)
	c.Bevel(image.Rect(0, 0, 5, 5), 2, white, black)
	if got, want := drawing(f), "oooo./ooo.#/oo.##/o.###/.####"; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}

func TestAClippedSpriteKeepsItsPixelsWhereTheyWere(t *testing.T) {
	sheet := image.NewRGBA(image.Rect(0, 0, 3, 1))
	sheet.SetRGBA(0, 0, black)
	sheet.SetRGBA(1, 0, white)
	f, c := canvas(10, 1, 1)
	c.Clip(image.Rect(2, 0, 8, 1)).Scaled(3).Sprite(image.Rect(0, 0, 3, 1), sheet, sheet.Rect)
	if got, want := drawing(f), "..#ooo...."; got != want {
		t.Errorf("%s, want %s", got, want)
	}
}

func TestTextIsRasterisedAtTheDevicesSize(t *testing.T) {
	f, c := canvas(40, 56, 4)
	c.Text(image.Point{}, "S", render.Regular, black)
	if q := f.Quads[0]; q.Src.X1-q.Src.X0 != q.Dst.X1-q.Dst.X0 || q.Dst.Y1-q.Dst.Y0 < 30 || !strings.Contains(drawing(f), "###") {
		t.Errorf("the glyph is %+v", q)
	}
}

func TestGlyphsKeepTheirPlaceWhenTheAtlasGrows(t *testing.T) {
	f, c := canvas(100, 120, 8)
	c.Text(image.Point{}, "雷", render.Regular, black)
	before := drawing(f)
	small, _ := f.Atlas()
	for r := '一'; r < '一'+200; r++ {
		c.Width(string(r), render.Regular)
	}
	if large, changed := f.Atlas(); large.Rect == small.Rect || changed != large.Rect || drawing(f) != before {
		t.Errorf("the atlas went from %v to %v with %v changed", small.Rect, large.Rect, changed)
	}
}

func TestWrap(t *testing.T) {
	_, c := canvas(1, 1, 1)
	for text, want := range map[string]string{
		"one two three four":     "one two|three four",
		"一二三四五六七八九":              "一二三四|五六七八|九",
		"一二三四。五":                 "一二三|四。五", // a full stop never starts a line
		"mmmmmmmmmmmmm":          "mmmmmm|mmmmmm|m",
		"aaa 12\u00a0bbbb\ncc d": "aaa|12\u00a0bbbb|cc d",
	} {
		var lines []string
		for rest := text; rest != ""; {
			var line string
			line, rest = c.Wrap(rest, render.Regular, 50)
			lines = append(lines, line)
		}
		if got := strings.Join(lines, "|"); got != want {
			t.Errorf("%q, want %q", got, want)
		}
	}
}

func TestClippedTextIsReported(t *testing.T) {
	f, c := canvas(30, 14, 1)
	whole := map[string]bool{}
	f.OnText = func(text string, _ image.Rectangle, shows bool) { whole[text] = shows }
	short := c.Shorten("much too long", render.Regular, 30)
	for _, text := range []string{"much too long", short} {
		c.Text(image.Point{}, text, render.Regular, black)
	}
	if whole["much too long"] || !whole[short] || !strings.HasSuffix(short, "…") {
		t.Errorf("whole = %v", whole)
	}
}

func TestChangedSeesOnlyANewPicture(t *testing.T) {
	f := &render.Frame{}
	var got []bool
	for _, x := range []int{1, 1, 2} {
		f.Begin(image.Pt(4, 4), grey)
		f.Canvas(1).Fill(image.Rect(0, 0, x, 1), black)
		got = append(got, f.Changed())
		f.Atlas()
	}
	if !slices.Equal(got, []bool{true, false, true}) {
		t.Errorf("changed = %v", got)
	}
}
