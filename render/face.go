package render

import (
	"image"
	"sync"
	"unicode"

	"github.com/golang/freetype/truetype"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"minesweeper/fonts"
)

// Weight is how heavy text is.
type Weight uint8

// The weights. Chinese has one only.
const (
	Regular Weight = iota
	Bold
)

// typeface is a font with its size in pixels at scale 1. It is parsed when first needed, so an
// English start never touches the Chinese font.
type typeface struct {
	font    func() *truetype.Font
	pixels  int
	hinting font.Hinting
}

var (
	latin = [...]typeface{
		Regular: {parseOnce(fonts.Regular), 11, font.HintingFull},
		Bold:    {parseOnce(fonts.Bold), 11, font.HintingFull},
	}
	chinese = typeface{parseOnce(fonts.Chinese), 12, font.HintingFull}
)

func parseOnce(data func() []byte) func() *truetype.Font {
	return sync.OnceValue(func() *truetype.Font {
		f, err := truetype.Parse(data())
		if err != nil {
			panic("render: an embedded font is damaged: " + err.Error())
		}
		return f
	})
}

// typefaceOf gives nil for a character that no font has, which is then drawn as "?". It asks by
// index, as freetype reports a missing glyph as present.
func typefaceOf(r rune, weight Weight) *typeface {
	switch {
	case latin[weight].font().Index(r) != 0:
		return &latin[weight]
	case chinese.font().Index(r) != 0:
		return &chinese
	}
	return nil
}

// face is the glyphs of one weight at one zoom.
type face struct {
	weight      Weight
	zoom        Zoom
	glyphs      map[rune]glyph
	rasterisers map[*typeface]font.Face
}

// glyph is measured in device pixels.
type glyph struct {
	src     image.Rectangle // in the atlas
	offset  image.Point     // from the pen on the baseline
	advance int
}

func (f *Frame) face(weight Weight, zoom Zoom) *face {
	for _, known := range f.faces {
		if known.weight == weight && known.zoom == zoom {
			return known
		}
	}
	added := &face{weight: weight, zoom: zoom, glyphs: map[rune]glyph{}, rasterisers: map[*typeface]font.Face{}}
	f.faces = append(f.faces, added)
	return added
}

func (f *face) glyph(r rune, a *atlas) glyph {
	g, known := f.glyphs[r]
	if !known {
		g = f.rasterise(r, a)
		f.glyphs[r] = g
	}
	return g
}

func (f *face) rasterise(r rune, a *atlas) glyph {
	if unicode.Is(unicode.Cf, r) { // joiners and the like take no room
		return glyph{}
	}
	t := typefaceOf(r, f.weight)
	if t == nil {
		return f.glyph('?', a)
	}
	if f.rasterisers[t] == nil {
		// The atlas is the cache, so freetype's own is kept to its least.
		f.rasterisers[t] = truetype.NewFace(t.font(), &truetype.Options{
			Size: float64((t.pixels*int(f.zoom) + 25) / 100), Hinting: t.hinting, GlyphCacheEntries: 1, SubPixelsX: 1,
		})
	}
	bounds, mask, from, advance, ok := f.rasterisers[t].Glyph(fixed.Point26_6{}, r)
	if !ok {
		return f.glyph('?', a)
	}
	g := glyph{src: a.reserve(bounds.Size()), offset: bounds.Min, advance: advance.Round()}
	a.put(g.src, mask, from)
	return g
}
