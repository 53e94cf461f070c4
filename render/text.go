package render

import (
	"image"
	"image/color"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"
)

const (
	// LineHeight is the height of a line of text, in canvas units.
	LineHeight = 14
	baseline   = 11
)

// Text draws one line with its top left corner at a point. Glyphs are rasterised at the device's
// size, never stretched.
func (c Canvas) Text(at image.Point, text string, weight Weight, ink color.RGBA) {
	c.line(at, text, "", weight, ink)
}

// Mnemonic draws a menu's label, in which an "&" stands before a letter to underline.
func (c Canvas) Mnemonic(at image.Point, label string, ink color.RGBA) {
	before, after, _ := strings.Cut(label, "&")
	c.line(at, before, after, Regular, ink)
}

// line draws two texts as one, with the first letter of the second underlined.
func (c Canvas) line(at image.Point, before, after string, weight Weight, ink color.RGBA) {
	if c.muted {
		return
	}
	face := c.frame.face(weight, c.zoom)
	pen, scale := c.zoom.Point(at.Add(image.Pt(0, baseline))), c.Scale()
	var inked image.Rectangle
	for part, text := range [...]string{before, after} {
		for i, r := range text {
			g := face.glyph(r, &c.frame.atlas)
			dst := image.Rectangle{Max: g.src.Size()}.Add(pen.Add(g.offset))
			c.add(dst, g.src, ink)
			if part == 1 && i == 0 {
				c.add(image.Rect(0, scale, g.advance, scale+(scale+1)/2).Add(pen), c.frame.atlas.white, ink)
			}
			inked = inked.Union(dst)
			pen.X += g.advance
		}
	}
	scrolledAway := !c.view.Empty() && (inked.Min.Y < c.view.Min.Y || inked.Max.Y > c.view.Max.Y)
	if c.frame.OnText != nil && !inked.Empty() && !scrolledAway {
		c.frame.OnText(before+after, inked, inked.In(c.clip))
	}
}

// Width measures one line, rounded up to whole units.
func (c Canvas) Width(text string, weight Weight) int {
	return c.zoom.Covering(image.Pt(c.advance(text, weight), 0)).X
}

// advance measures one line in device pixels.
func (c Canvas) advance(text string, weight Weight) (width int) {
	face := c.frame.face(weight, c.zoom)
	for _, r := range text {
		width += face.glyph(r, &c.frame.atlas).advance
	}
	return width
}

// Wrap splits off the first line of a text that has the given width to fill. It breaks by
// Unicode's rules, so between Chinese characters too, and inside a word only if it must.
func (c Canvas) Wrap(text string, weight Weight, width int) (line, rest string) {
	end, room, state := 0, width*int(c.zoom)/100, -1
	for mustBreak := false; end < len(text) && !mustBreak; {
		var word string
		word, _, mustBreak, state = uniseg.FirstLineSegmentInString(text[end:], state)
		letters := trimEnd(word)
		if room -= c.advance(letters, weight); room < 0 {
			break
		}
		room -= c.advance(word[len(letters):], weight)
		end += len(word)
	}
	if end == 0 {
		_, first := utf8.DecodeRuneInString(text)
		end = max(c.fit(text, weight, width), first)
	}
	return trimEnd(text[:end]), text[end:]
}

func trimEnd(line string) string { return strings.TrimRight(line, " \n") }

// Shorten ends a text with an ellipsis if it is wider than width.
func (c Canvas) Shorten(text string, weight Weight, width int) string {
	if c.Width(text, weight) <= width {
		return text
	}
	return text[:c.fit(text, weight, width-c.Width("…", weight))] + "…"
}

// fit gives the length in bytes of the longest start of text that is no wider than width.
func (c Canvas) fit(text string, weight Weight, width int) int {
	face := c.frame.face(weight, c.zoom)
	room := width * int(c.zoom) / 100
	for i, r := range text {
		if room -= face.glyph(r, &c.frame.atlas).advance; room < 0 {
			return i
		}
	}
	return len(text)
}
