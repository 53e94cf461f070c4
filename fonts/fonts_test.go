package fonts_test

import (
	"testing"

	"github.com/golang/freetype/truetype"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"minesweeper/fonts"
)

func TestFreetypeDrawsEachFontsScript(t *testing.T) {
	const latin = "Az09¿¡ñáÜ“”…×−"
	for name, test := range map[string]struct {
		data []byte
		text string
	}{
		"regular": {fonts.Regular(), latin},
		"bold":    {fonts.Bold(), latin},
		"chinese": {fonts.Chinese(), "啊齄一籲扫雷录像月饼踩地盤錄餅简繁體，。：（）「」！？\uFFFD"},
	} {
		parsed, err := truetype.Parse(test.data)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		for _, r := range test.text {
			var glyph truetype.GlyphBuf
			index := parsed.Index(r)
			if err := glyph.Load(parsed, fixed.I(12), index, font.HintingFull); err != nil {
				t.Errorf("%s: %q: %v", name, r, err)
			} else if index == 0 || len(glyph.Points) == 0 {
				t.Errorf("%s has no outline for %q", name, r)
			}
		}
	}
}
