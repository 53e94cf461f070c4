package art

import (
	"image"
	"image/color"
	"image/draw"
	"math"
)

// A figure gives the distance from a point to its edge, negative inside. The icon spans -1 to 1.
type figure func(x, y float64) float64

// icon is a mine on a raised cell, with a flag planted in it.
func icon(size int) *image.NRGBA {
	picture := image.NewNRGBA(image.Rect(0, 0, size, size))
	if size == 16 { // curves blur at this size
		whole := sprite{picture, picture.Rect}
		raised(0xD4D6DA, white, 0x808080, 1).paint(whole, sheetPitch)
		whole.center(only(smallIconArt), inks{'#': 0x14161C, '+': 0x555A66, 'o': white, 'r': 0xEE1C14})
		return picture
	}
	drawIconCell(picture)
	drawIconMine(picture)
	return picture
}

const smallIconArt = `
	.....#rr....
	.....#rrrr..
	.....#rrrrrr
	.....#rrr...
	.....#......
	..#.###.#...
	...#####....
	..##o+###...
	.###++####..
	..#######...
	...#####....
	..#.###.#...
	.....#......`

func drawIconCell(picture *image.NRGBA) {
	fill(picture, roundedSquare(0.94, 0.16), solid(0x5A5E66))
	fill(picture, roundedSquare(0.91, 0.13), func(x, y float64) rgb {
		return white.mix(0x8A8E96, percent(0.5+(x+y)*12))
	})
	fill(picture, roundedSquare(0.79, 0.04), func(x, y float64) rgb {
		return rgb(0xE2E4E8).mix(0xB8BBC2, percent(0.5+(x+y)/3))
	})
}

func drawIconMine(picture *image.NRGBA) {
	const cx, cy, radius, iron = 0, 0.16, 0.41, 0x14161C
	fill(picture, pennant(cx, -0.74, 0.62, 0.42), func(_, y float64) rgb {
		return rgb(0xFF3B28).mix(0xC40E0E, percent((y+0.7)*3))
	})
	fill(picture, stroke(cx, cy, cx, -0.70, 0.04), solid(iron))
	for i := range 8 {
		if sin, cos := math.Sincos(float64(i) * math.Pi / 4); sin > -0.9 { // the pole is the top spike
			fill(picture, stroke(cx, cy, cx+0.53*cos, cy+0.53*sin, 0.055), solid(iron))
		}
	}
	const gx, gy = cx - 0.14, cy - 0.15
	fill(picture, stroke(cx, cy, cx, cy, radius), func(x, y float64) rgb {
		return rgb(0x6A7080).mix(iron, percent(math.Hypot(x-gx, y-gy)/0.4))
	})
	fill(picture, stroke(gx, gy, gx, gy, 0.085), solid(white))
}

func roundedSquare(half, radius float64) figure {
	return func(x, y float64) float64 {
		dx, dy := math.Abs(x)-half+radius, math.Abs(y)-half+radius
		return math.Hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0) - radius
	}
}

// stroke is a line with round ends, and so a disc when its ends meet.
func stroke(x0, y0, x1, y1, radius float64) figure {
	dx, dy := x1-x0, y1-y0
	return func(x, y float64) float64 {
		along := clamp(((x-x0)*dx + (y-y0)*dy) / max(dx*dx+dy*dy, 1e-9))
		return math.Hypot(x-x0-along*dx, y-y0-along*dy) - radius
	}
}

// pennant is a triangle that points to the right.
func pennant(left, top, length, height float64) figure {
	half := height / 2
	return func(x, y float64) float64 {
		slope := (math.Abs(y-top-half)*length + (x-left-length)*half) / math.Hypot(length, half)
		return max(left-x, slope)
	}
}

func solid(c rgb) func(x, y float64) rgb { return func(_, _ float64) rgb { return c } }

func clamp(share float64) float64 { return min(max(share, 0), 1) }

func percent(share float64) int { return int(math.Round(100 * clamp(share))) }

// fill paints a figure with smooth edges.
func fill(picture *image.NRGBA, f figure, colorAt func(x, y float64) rgb) {
	layer := image.NewNRGBA(picture.Rect)
	half := float64(picture.Rect.Dx()) / 2
	for row := range picture.Rect.Dy() {
		for column := range picture.Rect.Dx() {
			x, y := (float64(column)+0.5)/half-1, (float64(row)+0.5)/half-1
			if cover := clamp(0.5 - f(x, y)*half); cover > 0 {
				c := colorAt(x, y).rgba()
				layer.SetNRGBA(column, row, color.NRGBA{R: c.R, G: c.G, B: c.B, A: uint8(math.Round(255 * cover))})
			}
		}
	}
	draw.Draw(picture, picture.Rect, layer, image.Point{}, draw.Over)
}
