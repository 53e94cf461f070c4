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
	c.write(at.Add(image.Pt(0, baseline)).Mul(c.scale), text, weight, ink)
}

// Mnemonic draws a menu's label, in which an "&" stands before an ASCII letter to underline.
func (c Canvas) Mnemonic(at image.Point, label string, ink color.RGBA) {
	before, after, found := strings.Cut(label, "&")
	pen := c.write(at.Add(image.Pt(0, baseline)).Mul(c.scale), before, Regular, ink)
	if found && after != "" {
		end := c.write(pen, after[:1], Regular, ink)
		c.add(image.Rect(pen.X, pen.Y+c.scale, end.X, pen.Y+c.scale+(c.scale+1)/2), c.frame.atlas.white, ink)
		c.write(end, after[1:], Regular, ink)
	}
}

// write draws from a pen on the baseline, in device pixels, and gives where the pen ends.
func (c Canvas) write(pen image.Point, text string, weight Weight, ink color.RGBA) image.Point {
	if c.muted {
		return pen
	}
	face := c.frame.face(weight, c.scale)
	clipped := false
	for _, r := range text {
		g := face.glyph(r, &c.frame.atlas)
		dst := image.Rectangle{Max: g.src.Size()}.Add(pen.Add(g.offset))
		clipped = clipped || !dst.In(c.clip)
		c.add(dst, g.src, ink)
		pen.X += g.advance
	}
	if clipped {
		c.frame.Clipped = append(c.frame.Clipped, text)
	}
	return pen
}

// Width measures one line, rounded up to whole units.
func (c Canvas) Width(text string, weight Weight) int {
	face := c.frame.face(weight, c.scale)
	width := 0
	for _, r := range text {
		width += face.glyph(r, &c.frame.atlas).advance
	}
	return (width + c.scale - 1) / c.scale
}

// Wrap splits off the first line of a text that has the given width to fill. It breaks by
// Unicode's rules, so between Chinese characters too, and inside a word only if it must.
func (c Canvas) Wrap(text string, weight Weight, width int) (line, rest string) {
	end, state := 0, -1
	for todo, mustBreak := text, false; todo != "" && !mustBreak; {
		_, todo, mustBreak, state = uniseg.FirstLineSegmentInString(todo, state)
		next := len(text) - len(todo)
		if c.Width(trimEnd(text[:next]), weight) > width {
			break
		}
		end = next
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
	face := c.frame.face(weight, c.scale)
	room := width * c.scale
	for i, r := range text {
		if room -= face.glyph(r, &c.frame.atlas).advance; room < 0 {
			return i
		}
	}
	return len(text)
}
