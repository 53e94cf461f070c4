package render

import (
	"image"
	"image/draw"
)

// MaxSheetWidth is the width of the widest sheet that a sprite can come from.
const MaxSheetWidth = atlasWidth

const (
	atlasWidth       = 1024
	atlasFirstHeight = 128
	// atlasSpentHeight is where old skins and glyphs of old scales are thrown away.
	atlasSpentHeight = 3072
)

// atlas packs pictures on shelves. It grows downward, so places once given stay valid.
type atlas struct {
	pixels   *image.RGBA
	dirty    image.Rectangle
	pen      image.Point
	bottom   int // of the open shelf
	white    image.Rectangle
	pictures []placed
	unwanted bool
}

type placed struct {
	picture *image.RGBA
	at      image.Point
}

func (a *atlas) spent() bool { return a.pixels == nil || a.unwanted || a.bottom > atlasSpentHeight }

func (a *atlas) reset() {
	*a = atlas{pixels: image.NewRGBA(image.Rect(0, 0, atlasWidth, atlasFirstHeight))}
	a.white = a.reserve(image.Pt(1, 1))
	a.put(a.white, image.White, image.Point{})
}

func (a *atlas) reserve(size image.Point) image.Rectangle {
	if a.pen.X+size.X > atlasWidth {
		a.pen = image.Pt(0, a.bottom)
	}
	r := image.Rectangle{Min: a.pen, Max: a.pen.Add(size)}
	a.pen.X, a.bottom = r.Max.X, max(a.bottom, r.Max.Y)
	for a.bottom > a.pixels.Rect.Dy() {
		taller := image.NewRGBA(image.Rect(0, 0, atlasWidth, 2*a.pixels.Rect.Dy()))
		copy(taller.Pix, a.pixels.Pix)
		a.pixels, a.dirty = taller, taller.Rect
	}
	return r
}

func (a *atlas) put(r image.Rectangle, picture image.Image, from image.Point) {
	draw.Draw(a.pixels, r, picture, from, draw.Src)
	a.dirty = a.dirty.Union(r)
}

// place gives the atlas position of a picture's origin, copying the picture in on first use.
func (a *atlas) place(picture *image.RGBA) image.Point {
	for _, p := range a.pictures {
		if p.picture == picture {
			return p.at
		}
	}
	r := a.reserve(picture.Rect.Size())
	a.put(r, picture, picture.Rect.Min)
	a.pictures = append(a.pictures, placed{picture, r.Min.Sub(picture.Rect.Min)})
	return r.Min.Sub(picture.Rect.Min)
}
