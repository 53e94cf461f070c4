package art

import (
	"math"
	"strconv"
	"strings"
)

// glyph is a character in a box of 10 by 10, whose upright stems are 3 wide and whose bars are 2 high.
type glyph struct {
	// outlines are parted by "|". A corner is x,y or x,y,radius.
	outlines    string
	stems, bars []float64 // where each begins
}

const (
	glyphSide = 10
	stemWidth = 3
	barHeight = 2
)

func glyphOf(r rune) glyph {
	sides, rungs := []float64{0, 7}, []float64{0, 4, 8}
	const upperHole, lowerHole = "|3,2,1 3,4,1 7,4,1 7,2,1", "|3,6,1 3,8,1 7,8,1 7,6,1"
	switch r {
	case '0':
		return glyph{"0,0,3.4 10,0,3.4 10,10,3.4 0,10,3.4|3,2,1.3 3,8,1.3 7,8,1.3 7,2,1.3", sides, rungs}
	case '1':
		return glyph{"3.9,0 6.5,0 6.5,8 9,8 9,10 1,10 1,8 3.5,8 3.5,3.2 1.2,4 1.2,2.2", []float64{3.5}, rungs}
	case '2':
		return glyph{"0,3 0,0,3 10,0,3 10,5.2,2.2 3.6,7.5 3.6,8 10,8 10,10 0,10 0,6.4,1.6 7,3.9,1 7,2,1 3,2,1 3,3", sides, rungs}
	case '3':
		return glyph{"0,2.8 0,0,2.8 10,0,2.8 10,4.4,1.6 8.6,5 10,5.6,1.6 10,10,2.8 0,10,2.8 0,7.2 3,7.2 3,8,0.8 7,8,1 7,6,1 " +
			"3.6,6 3.6,4 7,4,1 7,2,1 3,2,0.8 3,2.8", sides, rungs}
	case '4':
		return glyph{"4.6,0 9,0 9,6 10,6 10,8 9,8 9,10 6,10 6,8 0,8 0,5.8|6,2.3 2.9,6 6,6", []float64{6}, []float64{6}}
	case '5':
		return glyph{"0,0 9.4,0 9.4,2 3,2 3,4 10,4,2.8 10,10,2.8 0,10,2.6 0,7.4 3,7.4 3,8,0.6 7,8,1 7,6,1 0,6", sides, rungs}
	case '6':
		return glyph{"0,0,3.8 9,0 9,2 3,2,1.4 3,4 10,4,2.6 10,10,2.8 0,10,2.8" + lowerHole, sides, rungs}
	case '7':
		return glyph{"0,0 10,0 10,2 5.6,10 2.6,10 6.8,2 0,2", sides, rungs}
	case '8':
		return glyph{"0,0,2.8 10,0,2.8 10,4.4,1.6 8.6,5 10,5.6,1.6 10,10,2.8 0,10,2.8 0,5.6,1.6 1.4,5 0,4.4,1.6" +
			upperHole + lowerHole, sides, rungs}
	case '9':
		return glyph{"10,10,3.8 1,10 1,8 7,8,1.4 7,6 0,6,2.6 0,0,2.8 10,0,2.8" + upperHole, sides, rungs}
	default:
		return glyph{"0,3 0,0,3 10,0,3 10,5,2 6.5,5.9 6.5,7 3.5,7 3.5,4.7,1 7,3.7,0.8 7,2,0.8 3,2,0.8 3,3|3.5,8 6.5,8 6.5,10 3.5,10",
			[]float64{3.5}, []float64{0, 8}}
	}
}

// lettering is the size and weight of glyphs, in pixels of the sheet.
type lettering struct{ width, height, stem, bar float64 }

func boldLettering() lettering { return lettering{width: 9.6, height: 10, stem: 2.8, bar: 2} }
func slimLettering() lettering { return lettering{width: 7.2, height: 9.4, stem: 1.8, bar: 1.5} }

// character gives a glyph in the middle. Its stems and bars lie on whole pixels, and are alike in
// every glyph.
func (e *easel) character(r rune, l lettering) []outline {
	stem, bar := e.whole(l.stem), e.whole(l.bar)
	width, height := e.whole(l.width), e.whole(l.height)
	if int(width)%2 != e.inside.Dx()%2 && width < float64(e.inside.Dx()) {
		width += math.Copysign(1, l.width*e.unit-width)
	}
	left, top := e.place(width, height)
	g := glyphOf(r)
	across, down := hinted(g.stems, stemWidth, stem, width), hinted(g.bars, barHeight, bar, height)
	var figure []outline
	for text := range strings.SplitSeq(g.outlines, "|") {
		o := parseOutline(text)
		for i, c := range o {
			o[i] = corner{left + across(c.x), top + down(c.y), c.radius * (width + height) / (2 * glyphSide)}
		}
		figure = append(figure, o)
	}
	return figure
}

// hinted maps one axis of a glyph to a length, so that each stroke is exactly thick pixels.
func hinted(strokes []float64, designed, thick, length float64) func(float64) float64 {
	count := float64(len(strokes))
	stretch := (length - count*thick) / (glyphSide - count*designed) // of the gaps
	from, to := []float64{0}, []float64{0}
	for i, start := range strokes {
		at := math.Round((start-float64(i)*designed)*stretch-0.01) + float64(i)*thick
		from, to = append(from, start, start+designed), append(to, at, at+thick)
	}
	from, to = append(from, glyphSide), append(to, length)
	return func(v float64) float64 {
		i := 1
		for v > from[i] || from[i] == from[i-1] {
			i++
		}
		return to[i-1] + (v-from[i-1])/(from[i]-from[i-1])*(to[i]-to[i-1])
	}
}

func parseOutline(text string) (o outline) {
	for field := range strings.FieldsSeq(text) {
		var n [3]float64
		for i, number := range strings.Split(field, ",") {
			n[i], _ = strconv.ParseFloat(number, 64) // the texts are constants
		}
		o = append(o, corner{n[0], n[1], n[2]})
	}
	return o
}
