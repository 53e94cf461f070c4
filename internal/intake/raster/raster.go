// Package raster decodes a picture, and gives it at each of several reductions, so that work on a
// cell costs the same whatever its size.
package raster

import (
	"image"
	"math"
)

// Colour is lightness and two differences of hue, or a difference between two such. Hue counts for
// less, as compression smears it.
type Colour [3]float32

// FromRGB takes channels from 0 to 255.
func FromRGB(r, g, b float32) Colour {
	light := 0.299*r + 0.587*g + 0.114*b
	return Colour{light, 0.4 * (b - light), 0.5 * (r - light)}
}

// RGB undoes [FromRGB].
func (c Colour) RGB() (r, g, b float32) {
	r, b = c[0]+c[2]/0.5, c[0]+c[1]/0.4
	return r, (c[0] - 0.299*r - 0.114*b) / 0.587, b
}

// Plus adds a multiple of another colour.
func (c Colour) Plus(d Colour, times float32) Colour {
	return Colour{c[0] + d[0]*times, c[1] + d[1]*times, c[2] + d[2]*times}
}

// Minus gives the difference.
func (c Colour) Minus(d Colour) Colour { return c.Plus(d, -1) }

// Dot gives the scalar product.
func (c Colour) Dot(d Colour) float32 { return c[0]*d[0] + c[1]*d[1] + c[2]*d[2] }

// Distance is 255 from black to white.
func (c Colour) Distance(d Colour) float32 {
	c = c.Minus(d)
	return float32(math.Sqrt(float64(c.Dot(c))))
}

// Span is a stretch of one axis, in pixels.
type Span struct{ From, Length float64 }

// End gives the far end.
func (s Span) End() float64 { return s.From + s.Length }

// Part gives the stretch between two shares of the length.
func (s Span) Part(from, to float64) Span {
	return Span{s.From + s.Length*from, s.Length * (to - from)}
}

// Box is a span across and a span down.
type Box [2]Span

// Level is a picture at one reduction.
type Level struct {
	*image.RGBA
	Size      [2]int
	Reduction float64
}

// Raster is a picture at its own size, and then at each half of that.
type Raster []*Level

const smallestLevel = 40

// New takes a picture whose bounds begin at (0, 0).
func New(picture *image.RGBA) Raster {
	r := Raster{{picture, [2]int{picture.Rect.Dx(), picture.Rect.Dy()}, 1}}
	for last := r[0]; min(last.Size[0], last.Size[1]) >= 2*smallestLevel; last = r[len(r)-1] {
		r = append(r, last.halved())
	}
	return r
}

// halved is a plain mean of four pixels, as x/image's scalers take ten times as long.
func (l *Level) halved() *Level {
	size := [2]int{l.Size[0] / 2, l.Size[1] / 2}
	half := image.NewRGBA(image.Rect(0, 0, size[0], size[1]))
	for y := range size[1] {
		upper, lower, row := l.Pix[2*y*l.Stride:], l.Pix[(2*y+1)*l.Stride:], half.Pix[y*half.Stride:][:half.Stride]
		for x := 0; x < len(row); x += 4 {
			a, b, out := upper[2*x:2*x+8], lower[2*x:2*x+8], row[x:x+4]
			out[0] = uint8((int(a[0]) + int(a[4]) + int(b[0]) + int(b[4]) + 2) / 4)
			out[1] = uint8((int(a[1]) + int(a[5]) + int(b[1]) + int(b[5]) + 2) / 4)
			out[2] = uint8((int(a[2]) + int(a[6]) + int(b[2]) + int(b[6]) + 2) / 4)
			out[3] = 255
		}
	}
	return &Level{half, size, 2 * l.Reduction}
}

// Fitting gives the smallest level at which a length still has so many pixels, or else the first.
func (r Raster) Fitting(length, pixels float64) *Level {
	best := r[0]
	for _, l := range r {
		if length/l.Reduction >= pixels {
			best = l
		}
	}
	return best
}

// tap is a pixel's share in a sample.
type tap struct {
	sample, pixel int
	share         float32
}

// taps cuts a span into samples of a pixel or more. What overhangs the picture repeats its edge.
func (l *Level) taps(s Span, axis, samples int) []tap {
	all := make([]tap, 0, 3*samples)
	step := s.Length / l.Reduction / float64(samples)
	width := max(step, 1)
	for i := range samples {
		from := s.From/l.Reduction + (float64(i)+0.5)*step - width/2
		for pixel := math.Floor(from); pixel < from+width-1e-6; pixel++ {
			share := (min(from+width, pixel+1) - max(from, pixel)) / width
			all = append(all, tap{i, min(max(int(pixel), 0), l.Size[axis]-1), float32(share)})
		}
	}
	return all
}

// Sample fills a square of colours, row by row, with a box that is given in the picture's own pixels.
func (l *Level) Sample(box Box, side int, into []Colour) {
	clear(into)
	across := l.taps(box[0], 0, side)
	for _, down := range l.taps(box[1], 1, side) {
		pixels, row := l.Pix[down.pixel*l.Stride:], into[down.sample*side:]
		for _, t := range across {
			sum, pixel, share := &row[t.sample], pixels[4*t.pixel:4*t.pixel+3], down.share*t.share
			sum[0] += share * float32(pixel[0])
			sum[1] += share * float32(pixel[1])
			sum[2] += share * float32(pixel[2])
		}
	}
	for i, c := range into {
		into[i] = FromRGB(c[0], c[1], c[2])
	}
}

// Mean gives the mean colour of a box.
func (l *Level) Mean(box Box) Colour {
	var mean [1]Colour
	l.Sample(box, 1, mean[:])
	return mean[0]
}

// Pixel gives the colour of one pixel.
func Pixel(picture *image.RGBA, x, y int) Colour {
	pixel := picture.Pix[picture.PixOffset(x, y):]
	return FromRGB(float32(pixel[0]), float32(pixel[1]), float32(pixel[2]))
}
