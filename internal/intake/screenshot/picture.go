package screenshot

import (
	"image"
	"math"
)

// side is the samples across a cell, whatever its size in the picture.
const side = 16

// colour is red, green and blue, from 0 to 255, or a difference between two such.
type colour [3]float64

func (c colour) light() float64 { return 0.299*c[0] + 0.587*c[1] + 0.114*c[2] }

func (c colour) plus(d colour, times float64) colour {
	return colour{c[0] + d[0]*times, c[1] + d[1]*times, c[2] + d[2]*times}
}

func (c colour) minus(d colour) colour { return c.plus(d, -1) }
func (c colour) dot(d colour) float64  { return c[0]*d[0] + c[1]*d[1] + c[2]*d[2] }
func (c colour) length() float64       { return math.Sqrt(c.dot(c)) }

func colourAt(rgba *image.RGBA, x, y int) colour {
	pixel := rgba.Pix[rgba.PixOffset(x, y):]
	return colour{float64(pixel[0]), float64(pixel[1]), float64(pixel[2])}
}

// span is a stretch of one axis, in pixels.
type span struct{ from, length float64 }

// part gives a stretch of a cell's span, in samples.
func (s span) part(from, to float64) span {
	return span{s.from + s.length*from/side, s.length * (to - from) / side}
}

// picture gives the mean lightness of any box at a fixed cost.
type picture struct {
	*image.RGBA
	size [2]int
	sums []uint32 // of all that is above and to the left, at each corner of a pixel
}

func newPicture(rgba *image.RGBA) *picture {
	width, height := rgba.Rect.Dx(), rgba.Rect.Dy()
	p := &picture{RGBA: rgba, size: [2]int{width, height}, sums: make([]uint32, (width+1)*(height+1))}
	for y := range height {
		row, above, sums := rgba.Pix[y*rgba.Stride:], p.sums[y*(width+1)+1:], p.sums[(y+1)*(width+1)+1:]
		var sum uint32
		for x := range width {
			sum += (77*uint32(row[4*x]) + 150*uint32(row[4*x+1]) + 29*uint32(row[4*x+2])) >> 8
			sums[x] = above[x] + sum
		}
	}
	return p
}

func (p *picture) sum(x, y int) uint32 { return p.sums[y*(p.size[0]+1)+x] }

func (p *picture) sumAt(x, y float64) float64 {
	column, row := min(int(x), p.size[0]-1), min(int(y), p.size[1]-1)
	across, down := x-float64(column), y-float64(row)
	along := func(row int) float64 {
		return float64(p.sum(column, row))*(1-across) + float64(p.sum(column+1, row))*across
	}
	return along(row)*(1-down) + along(row+1)*down
}

// light gives the mean lightness of a box, moved into the picture if it overhangs.
func (p *picture) light(box [2]span) float64 {
	x, y := box[0].inside(p.size[0]), box[1].inside(p.size[1])
	right, bottom := x.from+x.length, y.from+y.length
	return (p.sumAt(right, bottom) - p.sumAt(x.from, bottom) - p.sumAt(right, y.from) + p.sumAt(x.from, y.from)) / (x.length * y.length)
}

func (s span) inside(size int) span {
	length := min(s.length, float64(size))
	return span{min(max(s.from, 0), float64(size)-length), length}
}

// shares visits each pixel of a span with its share of the whole.
func (s span) shares(visit func(pixel int, share float64)) {
	end := s.from + s.length
	for pixel := int(s.from); float64(pixel) < end-1e-6; pixel++ {
		visit(pixel, (min(end, float64(pixel+1))-max(s.from, float64(pixel)))/s.length)
	}
}

func meanColour(rgba *image.RGBA, box [2]span) (mean colour) {
	box[1].inside(rgba.Rect.Dy()).shares(func(y int, down float64) {
		box[0].inside(rgba.Rect.Dx()).shares(func(x int, across float64) { mean = mean.plus(colourAt(rgba, x, y), down*across) })
	})
	return mean
}

// core gives the middle of a long span, which stands for it well enough.
func (s span) core() span {
	const longest = 3
	return span{s.from + max(s.length-longest, 0)/2, min(s.length, longest)}
}

// patch is a cell in samples, by row and column.
type patch [side][side]colour

// patchOf fills in only what a glyph may cover, and a sample before it.
func patchOf(rgba *image.RGBA, cell [2]span) *patch {
	type tap struct {
		sample, offset int
		share          float64
	}
	var p patch
	taps := make([]tap, 0, 64)
	for x := inkFrom - 1; x < inkFrom+inkSide; x++ {
		cell[0].part(float64(x), float64(x+1)).core().inside(rgba.Rect.Dx()).shares(func(pixel int, share float64) {
			taps = append(taps, tap{x, 4 * pixel, share})
		})
	}
	for y := inkFrom - 1; y < inkFrom+inkSide; y++ {
		cell[1].part(float64(y), float64(y+1)).core().inside(rgba.Rect.Dy()).shares(func(row int, share float64) {
			pixels := rgba.Pix[row*rgba.Stride:]
			for _, t := range taps {
				sum, pixel, weight := &p[y][t.sample], pixels[t.offset:t.offset+3], share*t.share
				sum[0] += weight * float64(pixel[0])
				sum[1] += weight * float64(pixel[1])
				sum[2] += weight * float64(pixel[2])
			}
		})
	}
	return &p
}
