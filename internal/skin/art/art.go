// Package art draws the built-in skins: as pixel art for their sheets, and from outlines at any
// other size. Both take their colours from one table of styles.
package art

import (
	"fmt"
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"minesweeper/internal/skin"
	"minesweeper/render"
)

// sheetPitch is the side of a cell on a sheet. Outlines are measured in its pixels.
const sheetPitch = 16

// Pictures gives the sheets and the icons, by their paths in the images folder.
func Pictures() map[string]*image.NRGBA {
	all := map[string]*image.NRGBA{}
	for name, s := range styles() {
		all["skins/"+name+"/sheet.png"] = s().sheet()
	}
	for _, size := range []int{16, 32, 48, 64, 128, 256} {
		all[fmt.Sprintf("icon/%d.png", size)] = icon(size)
	}
	return all
}

// Scaled gives a length of the sheet in whole pixels, for cells of a pitch.
func Scaled(length, pitch int) int { return (length*pitch + sheetPitch/2) / sheetPitch }

// Set is the sprites of a skin at one size, each drawn when it is first needed. A sprite is known
// by its place on the sheet.
type Set struct {
	look   *skin.Skin
	pitch  int
	pixels bool

	recipes map[image.Rectangle]func(*easel)
	drawn   map[image.Point]*image.RGBA
	last    *image.RGBA // neighbouring cells are mostly alike
	lastAt  image.Point
}

// Use chooses the skin and the pitch. With pixels, the sheet itself is enlarged. It reports whether
// sprites that were in use have been dropped.
func (s *Set) Use(look *skin.Skin, pitch int, pixels bool) (dropped bool) {
	if pixels = pixels || pitch == sheetPitch; look != s.look || pitch != s.pitch || pixels != s.pixels {
		dropped = len(s.drawn) > 0
		*s = Set{look: look, pitch: pitch, pixels: pixels}
	}
	return dropped
}

// Size gives the size of a sprite.
func (s *Set) Size(src image.Rectangle) image.Point {
	return image.Pt(Scaled(src.Dx(), s.pitch), Scaled(src.Dy(), s.pitch))
}

// Draw draws a sprite on a canvas of device pixels.
func (s *Set) Draw(c render.Canvas, at image.Point, src image.Rectangle) {
	s.Tinted(c, at, src, white.rgba())
}

// Tinted is [Set.Draw] with each pixel multiplied by a colour.
func (s *Set) Tinted(c render.Canvas, at image.Point, src image.Rectangle, tint color.RGBA) {
	if s.look == nil { // nothing has been drawn yet, so this pass is only for an event
		return
	}
	if s.pixels {
		c.Tinted(image.Rectangle{Min: at, Max: at.Add(s.Size(src))}, s.look.Sheet, src, tint)
		return
	}
	if s.last == nil || s.lastAt != src.Min {
		s.last, s.lastAt = s.Sprite(src), src.Min
	}
	c.Tinted(s.last.Rect.Add(at), s.last, s.last.Rect, tint)
}

// Sprite gives the picture of a sprite.
func (s *Set) Sprite(src image.Rectangle) *image.RGBA {
	if known := s.drawn[src.Min]; known != nil {
		return known
	}
	if s.drawn == nil {
		s.drawn = map[image.Point]*image.RGBA{}
		if style, builtIn := styles()[s.look.Name]; builtIn && !s.pixels {
			s.recipes = style().recipes()
		}
	}
	picture := image.NewRGBA(image.Rectangle{Max: s.Size(src)})
	switch recipe := s.recipes[src]; {
	case recipe != nil:
		recipe(newEasel(picture, s.pitch))
	case s.pitch%sheetPitch == 0:
		draw.NearestNeighbor.Scale(picture, picture.Rect, s.look.Sheet, src, draw.Src, nil)
	default: // a painted skin has no outlines
		draw.CatmullRom.Scale(picture, picture.Rect, s.look.Sheet, src, draw.Src, nil)
	}
	s.drawn[src.Min] = picture
	return picture
}
