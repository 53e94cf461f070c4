package raster

import (
	"image"

	"github.com/disintegration/imaging"
)

// IsDithered is true for a picture of few colours that is speckled, as many a GIF is.
func (r Raster) IsDithered() bool {
	const mostColours, rowsApart = 256, 7
	l, colours, specks := r[0], map[[3]byte]bool{}, 0
	for y := 1; y < l.Size[1]-1 && len(colours) <= mostColours; y += rowsApart {
		for x := 1; x < l.Size[0]-1; x++ {
			at := l.PixOffset(x, y)
			differs := func(by int) bool { return [3]byte(l.Pix[at:]) != [3]byte(l.Pix[at+by:]) }
			if !differs(-4) {
				continue
			}
			colours[[3]byte(l.Pix[at:])] = true
			if differs(4) && differs(-l.Stride) && differs(l.Stride) {
				specks++
			}
		}
	}
	return len(colours) <= mostColours && specks*rowsApart > l.Size[0]*l.Size[1]/12
}

// Softened blurs dithering away.
func (r Raster) Softened() Raster {
	soft := imaging.Blur(r[0].RGBA, 0.8)
	return New(&image.RGBA{Pix: soft.Pix, Stride: soft.Stride, Rect: soft.Rect})
}
