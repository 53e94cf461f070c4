package tile

import (
	"image"
	"math"
	"sync"

	"github.com/golang/freetype/truetype"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/math/fixed"

	"minesweeper/fonts"
	"minesweeper/minefield"
)

// Likenesses is, for each cell up to a mine, how like a glyph is to the nearest way of showing it.
type Likenesses [minefield.Mine + 1]float32

// letter is one way of showing a cell.
type letter struct {
	cell  minefield.Cell
	shape *Shape
}

// Likenesses compares a shape with the digits of our fonts, and with other forms that they take.
func (s *Shape) Likenesses() (best Likenesses) {
	for _, l := range alphabet() {
		best[l.cell] = max(best[l.cell], s.Likeness(l.shape))
	}
	return best
}

var alphabet = sync.OnceValue(func() (all []letter) {
	for _, data := range [][]byte{fonts.Regular(), fonts.Bold()} {
		parsed, err := truetype.Parse(data)
		if err != nil {
			panic(err) // the font is built in
		}
		face := truetype.NewFace(parsed, &truetype.Options{Size: 3 * Side * 0.8, GlyphCacheEntries: 1})
		for cell, sign := range "012345678" {
			all = append(all, letter{minefield.Cell(cell), typeset(face, sign).shape()})
		}
		all = append(all, letter{minefield.Questioned, typeset(face, '?').shape()}, letter{minefield.Flagged, typeset(face, 'F').shape()})
	}
	for _, f := range forms() {
		for _, weight := range [...]float64{0.5, 0.9, 1.4} {
			all = append(all, letter{f.cell, f.drawn(weight).shape()})
		}
	}
	return all
})

func typeset(face font.Face, sign rune) *plane {
	large, small := image.NewAlpha(image.Rect(0, 0, 3*Side, 3*Side)), image.NewAlpha(image.Rect(0, 0, Side, Side))
	pen := font.Drawer{Dst: large, Src: image.Opaque, Face: face, Dot: fixed.P(Side*5/6, Side*7/3)}
	pen.DrawString(string(sign))
	draw.BiLinear.Scale(small, small.Rect, large, large.Rect, draw.Src, nil)
	var p plane
	for i, alpha := range small.Pix {
		p[i] = float32(alpha) / 255
	}
	return &p
}

// form is a glyph as strokes of a pen, each a run of x and y, on a sheet 8 wide and 12 high.
type form struct {
	cell    minefield.Cell
	strokes [][]float64
}

func forms() []form {
	type strokes = [][]float64
	pennant := []float64{2, 0, 8, 3, 2, 6, 2, 4, 5, 3, 2, 2, 3, 1.5, 3, 4.5}
	backPennant := []float64{5, 0, 0, 3, 5, 6, 5, 4, 2, 3, 5, 2, 4, 1.5, 4, 4.5}
	banner := []float64{1, 0.5, 8, 1.5, 8, 3, 1, 2, 1, 3.5, 8, 4.5, 8, 6.5, 1, 5.5, 8, 5.5, 8, 1.5}
	ball := []float64{4, 2, 1, 3, 0, 6, 1, 9, 4, 10, 7, 9, 8, 6, 7, 3, 4, 2, 4, 3.5, 2, 4, 1.5, 6, 2, 8, 4, 8.5, 6, 8, 6.5, 6, 6, 4, 4, 3.5, 3, 5, 3, 7, 5, 7, 5, 5, 3, 5, 4, 6}
	return []form{
		{1, strokes{{4, 0, 4, 12}}},
		{1, strokes{{1.5, 2.5, 5, 0, 5, 12}}},
		{1, strokes{{2, 0.5, 5, 0, 5, 12}}},
		{1, strokes{{1, 1, 4, 0, 4, 12}, {1, 12, 7, 12}}},
		{1, strokes{{1, 3.5, 4, 0, 4, 12}, {0.5, 12, 7.5, 12}}},
		{2, strokes{{0, 0, 8, 0, 8, 6, 0, 6, 0, 12, 8, 12}}},
		{2, strokes{{0, 2.5, 1.5, 0, 6.5, 0, 8, 2, 7.5, 4.5, 1, 8.5, 0, 12, 8, 12}}},
		{2, strokes{{0.5, 3, 2, 0.3, 5, 0, 7, 2, 6.5, 5, 0, 12, 7, 12, 8, 10}}},
		{3, strokes{{0, 0, 8, 0, 8, 12, 0, 12}, {2, 6, 8, 6}}},
		{3, strokes{{0, 0, 6.5, 0, 8, 1.5, 8, 4.5, 6.5, 6, 8, 7.5, 8, 10.5, 6.5, 12, 0, 12}, {3, 6, 6.5, 6}}},
		{3, strokes{{0.5, 0, 7.5, 0, 3.5, 5, 7, 6, 8, 9, 6.5, 11.5, 3, 12, 0, 10.5}}},
		{3, strokes{{0.5, 1.5, 3.5, 0, 6.5, 1, 6.8, 3.5, 3.5, 5.7, 7, 6.5, 7.8, 9, 6, 11.5, 3, 12, 0, 11}}},
		{4, strokes{{0, 0, 0, 6.5, 8, 6.5}, {8, 0, 8, 12}}},
		{4, strokes{{2, 0, 0, 6, 8.5, 6}, {6.5, 0, 6.5, 12}}},
		{4, strokes{{3.5, 0, 0, 8.5, 8.5, 8.5}, {6, 4.5, 6, 12}}},
		{4, strokes{{6, 12, 6, 0, 0, 8.5, 8.5, 8.5}}},
		{5, strokes{{8, 0, 0, 0, 0, 6, 8, 6, 8, 12, 0, 12}}},
		{5, strokes{{8, 0, 0, 0, 0, 5.5, 6.5, 5.5, 8, 7, 8, 10.5, 6.5, 12, 0, 12}}},
		{5, strokes{{7.5, 0, 2, 0, 1, 4.5, 5, 5, 7.5, 7.5, 6.5, 11, 3, 12, 0, 11}}},
		{6, strokes{{8, 0, 0, 0, 0, 12, 8, 12, 8, 6, 0, 6}}},
		{6, strokes{{7, 0, 1.5, 0, 0, 1.5, 0, 10.5, 1.5, 12, 6.5, 12, 8, 10.5, 8, 7, 6.5, 5.5, 0, 5.5}}},
		{6, strokes{{6, 0, 2.5, 2.5, 0, 7.5, 1, 11, 4, 12, 7, 11, 8, 8, 6.5, 5.5, 4, 5, 0.7, 6.5}}},
		{7, strokes{{0, 0, 8, 0, 8, 12}}},
		{7, strokes{{0, 0, 8, 0, 8, 3.5, 4, 10, 4, 12}}},
		{7, strokes{{0, 2, 0.5, 0, 8, 0, 3, 12}}},
		{8, strokes{{0, 0, 8, 0, 8, 12, 0, 12, 0, 0}, {0, 6, 8, 6}}},
		{8, strokes{{1.5, 6, 0, 4.5, 0, 1.5, 1.5, 0, 6.5, 0, 8, 1.5, 8, 4.5, 6.5, 6, 1.5, 6, 0, 7.5, 0, 10.5, 1.5, 12, 6.5, 12, 8, 10.5, 8, 7.5, 6.5, 6}}},
		{minefield.Flagged, strokes{pennant, {2, 0, 2, 12}}},
		{minefield.Flagged, strokes{pennant, {2, 0, 2, 12}, {0, 12, 4.5, 12}}},
		{minefield.Flagged, strokes{backPennant, {5, 0, 5, 12}}},
		{minefield.Flagged, strokes{backPennant, {5, 0, 5, 12}, {1, 12, 8.5, 12, 5, 10, 1, 12}}},
		{minefield.Flagged, strokes{pennant}},
		{minefield.Flagged, strokes{backPennant}},
		{minefield.Flagged, strokes{banner, {0.5, 0, 0.5, 12}}},
		{minefield.Mine, strokes{ball}},
		{minefield.Mine, strokes{ball, {4, 0, 4, 12}, {-2, 6, 10, 6}, {0, 2, 8, 10}, {8, 2, 0, 10}}},
	}
}

// drawn gives the form as a pen of that radius leaves it.
func (f form) drawn(radius float64) *plane {
	const scale = 1.2
	var p plane
	for i := range p {
		x, y := (float64(i%Side)-Side/2)/scale+4, (float64(i/Side)-Side/2)/scale+6
		for _, run := range f.strokes {
			for ; len(run) >= 4; run = run[2:] {
				across, down := run[2]-run[0], run[3]-run[1]
				along := min(max(((x-run[0])*across+(y-run[1])*down)/(across*across+down*down), 0), 1)
				dx, dy := x-run[0]-along*across, y-run[1]-along*down
				p[i] = max(p[i], float32(min((radius-math.Sqrt(dx*dx+dy*dy))*scale+0.5, 1)))
			}
		}
	}
	return &p
}
