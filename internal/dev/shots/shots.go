// Package shots draws positions as made-up programs might, for tests of the reading of screenshots.
package shots

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"

	"golang.org/x/image/draw"

	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// Played gives a position that a careful player might reach, with some of its mines flagged.
func Played(seed uint64, level minefield.Level) minefield.View {
	r := rand.New(rand.NewPCG(seed, 1))
	start := image.Pt(r.IntN(level.Size.X), r.IntN(level.Size.Y))
	layout := minefield.Deal(level, start, minefield.Opening, r)
	view := minefield.View{Size: level.Size, Mines: level.Mines, Cells: slices.Repeat([]minefield.Cell{minefield.Covered}, level.Size.X*level.Size.Y)}
	var edge []image.Point
	var open func(image.Point)
	left := len(view.Cells) * (3 + r.IntN(4)) / 10
	open = func(at image.Point) {
		view.Cells[grid.Index(view.Size, at)], left = layout.Cell(at), left-1
		for next := range grid.Around(view.Size, at) {
			if view.At(next) == minefield.Covered && view.At(at) == 0 {
				open(next)
			}
			edge = append(edge, next)
		}
	}
	for open(start); left > 0 && len(edge) > 0; {
		i := r.IntN(len(edge))
		at := edge[i]
		edge = slices.Delete(edge, i, i+1)
		switch {
		case view.At(at) != minefield.Covered:
		case !layout.Mine(at):
			open(at)
		case (at.X+at.Y)%3 > 0:
			view.Cells[grid.Index(view.Size, at)] = minefield.Flagged
		}
	}
	return view
}

// OnDesktop puts a window on a wallpaper, among chequers and tables that repeat as a board does.
func OnDesktop(window *image.RGBA, size, at image.Point) *image.RGBA {
	desktop := image.NewRGBA(image.Rectangle{Max: size})
	for p := range grid.All(size) {
		x, y := p.X, p.Y
		c := color.RGBA{uint8(x / 16), uint8(y / 9), uint8(128 + x*y/4096%64), 255}
		switch {
		case y < size.Y/5 && (x/15+y/15)%2 == 0:
			c = color.RGBA{204, 204, 204, 255}
		case y < size.Y/5, x > size.X*4/5 && x%20 > 0 && y%20 > 0:
			c = color.RGBA{255, 255, 255, 255}
		case x > size.X*4/5:
			c = color.RGBA{212, 212, 212, 255}
		}
		desktop.SetRGBA(x, y, c)
	}
	draw.Draw(desktop, window.Rect.Add(at), window, image.Point{}, draw.Src)
	return desktop
}

// Resampled gives a picture at another size.
func Resampled(picture *image.RGBA, times float64) *image.RGBA {
	out := image.NewRGBA(image.Rect(0, 0, int(float64(picture.Rect.Dx())*times), int(float64(picture.Rect.Dy())*times)))
	draw.BiLinear.Scale(out, out.Rect, picture, picture.Rect, draw.Src, nil)
	return out
}

// File gives a JPEG of that quality, or for 0 a PNG.
func File(t testing.TB, picture image.Image, quality int) []byte {
	t.Helper()
	var data bytes.Buffer
	var err error
	if quality > 0 {
		err = jpeg.Encode(&data, picture, &jpeg.Options{Quality: quality})
	} else {
		err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&data, picture)
	}
	if err != nil {
		t.Fatal(err)
	}
	return data.Bytes()
}
