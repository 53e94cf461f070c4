package render

import (
	"image"
	"image/color"
)

// Canvas draws into a [Frame] in units of its [Zoom]. It is a small value: its methods
// that return a Canvas leave the original as it was.
type Canvas struct {
	frame *Frame
	zoom  Zoom
	clip  image.Rectangle // in device pixels
	view  image.Rectangle // of a canvas that scrolls, or empty
	muted bool
}

// Canvas gives a canvas over the whole frame.
func (f *Frame) Canvas(scale int) Canvas {
	if f.atlas.pixels == nil {
		f.atlas.reset()
	}
	return Canvas{frame: f, zoom: Zoom(100 * scale), clip: image.Rectangle{Max: f.Size}}
}

// Scale gives the whole device pixels in one unit.
func (c Canvas) Scale() int { return int(c.zoom) / 100 }

// Zoom gives the size of a unit.
func (c Canvas) Zoom() Zoom { return c.zoom }

// Scaled gives the same canvas with another unit.
func (c Canvas) Scaled(scale int) Canvas { return c.Zoomed(Zoom(100 * scale)) }

// Zoomed is [Canvas.Scaled] for a unit that need not be whole pixels. Text stays sharp, but lines of
// one unit differ in width.
func (c Canvas) Zoomed(z Zoom) Canvas {
	c.zoom = z
	return c
}

// Clip gives a canvas that draws only inside r.
func (c Canvas) Clip(r image.Rectangle) Canvas {
	c.clip = c.clip.Intersect(c.zoom.Rect(r))
	return c
}

// Viewport is [Canvas.Clip] for content that scrolls up and down, so that [Frame.OnText] hears
// nothing of the lines that are not wholly in r.
func (c Canvas) Viewport(r image.Rectangle) Canvas {
	c.view = c.zoom.Rect(r)
	return c.Clip(r)
}

// Muted gives a canvas that measures text but draws nothing.
func (c Canvas) Muted() Canvas {
	c.muted = true
	return c
}

// Fill draws a rectangle of one colour.
func (c Canvas) Fill(r image.Rectangle, fill color.RGBA) {
	c.add(c.zoom.Rect(r), c.frame.atlas.white, fill)
}

// Sprite stretches the src part of a sheet over r. The sheet is copied to the atlas when first
// seen, and known by its address after that.
func (c Canvas) Sprite(r image.Rectangle, sheet *image.RGBA, src image.Rectangle) {
	c.Tinted(r, sheet, src, color.RGBA{255, 255, 255, 255})
}

// Tinted is [Canvas.Sprite] with each pixel multiplied by a colour.
func (c Canvas) Tinted(r image.Rectangle, sheet *image.RGBA, src image.Rectangle, tint color.RGBA) {
	if !c.muted {
		c.add(c.zoom.Rect(r), src.Add(c.frame.atlas.place(sheet)), tint)
	}
}

// Reload copies a sheet to the atlas again after its pixels have changed.
func (c Canvas) Reload(sheet *image.RGBA) {
	a := &c.frame.atlas
	a.put(sheet.Rect.Add(a.place(sheet)), sheet, sheet.Rect.Min)
}

// Forget is [Frame.Forget].
func (c Canvas) Forget() { c.frame.Forget() }

// Bevel draws a mitred border of the given thickness just inside r. Light above and dark below
// looks raised; the other way round, sunken. The pixels on the mitre are left as they were.
func (c Canvas) Bevel(r image.Rectangle, thickness int, topLeft, bottomRight color.RGBA) {
	for range thickness {
		c.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X-1, r.Min.Y+1), topLeft)
		c.Fill(image.Rect(r.Min.X, r.Min.Y+1, r.Min.X+1, r.Max.Y-1), topLeft)
		c.Fill(image.Rect(r.Min.X+1, r.Max.Y-1, r.Max.X, r.Max.Y), bottomRight)
		c.Fill(image.Rect(r.Max.X-1, r.Min.Y+1, r.Max.X, r.Max.Y-1), bottomRight)
		r = r.Inset(1)
	}
}

// Outline draws a line of one unit just inside r.
func (c Canvas) Outline(r image.Rectangle, line color.RGBA) {
	c.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, r.Min.Y+1), line)
	c.Fill(image.Rect(r.Min.X, r.Max.Y-1, r.Max.X, r.Max.Y), line)
	c.Fill(image.Rect(r.Min.X, r.Min.Y+1, r.Min.X+1, r.Max.Y-1), line)
	c.Fill(image.Rect(r.Max.X-1, r.Min.Y+1, r.Max.X, r.Max.Y-1), line)
}

// add clips on the processor, as a scissor would split the batch.
func (c Canvas) add(dst, src image.Rectangle, tint color.RGBA) {
	shown := dst.Intersect(c.clip)
	if c.muted || shown.Empty() || tint.A == 0 {
		return
	}
	from := boxOf(src)
	if shown != dst {
		across, down := float32(src.Dx())/float32(dst.Dx()), float32(src.Dy())/float32(dst.Dy())
		from.X0 += float32(shown.Min.X-dst.Min.X) * across
		from.X1 -= float32(dst.Max.X-shown.Max.X) * across
		from.Y0 += float32(shown.Min.Y-dst.Min.Y) * down
		from.Y1 -= float32(dst.Max.Y-shown.Max.Y) * down
	}
	c.frame.Quads = append(c.frame.Quads, Quad{Dst: boxOf(shown), Src: from, Color: tint})
}

func boxOf(r image.Rectangle) Box {
	return Box{float32(r.Min.X), float32(r.Min.Y), float32(r.Max.X), float32(r.Max.Y)}
}
