package render_test

import (
	"fmt"
	"image"
	"image/color"

	"minesweeper/render"
)

// A frame is built on a canvas, and then painted in software or drawn by package opengl.
func Example() {
	grey, white, dark := color.RGBA{192, 192, 192, 255}, color.RGBA{255, 255, 255, 255}, color.RGBA{128, 128, 128, 255}
	var frame render.Frame
	frame.Begin(image.Pt(96, 40), grey)

	canvas := frame.Canvas(2)
	canvas.Bevel(image.Rect(0, 0, 48, 20), 2, white, dark)
	canvas.Text(image.Pt(16, 3), "OK", render.Bold, color.RGBA{A: 255})

	picture := frame.Paint()
	fmt.Println(picture.Rect.Size(), picture.At(0, 0), picture.At(95, 39))
	// Output: (96,40) {255 255 255 255} {128 128 128 255}
}
