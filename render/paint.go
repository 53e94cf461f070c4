package render

import (
	"image"
	"image/draw"
)

// Paint draws the frame in software, as a GPU would.
func (f *Frame) Paint() *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: f.Size})
	draw.Draw(out, out.Rect, image.NewUniform(f.Background), image.Point{}, draw.Src)
	for _, q := range f.Quads {
		paintQuad(out, f.atlas.pixels, q)
	}
	return out
}

func paintQuad(out, atlas *image.RGBA, q Quad) {
	across := (q.Src.X1 - q.Src.X0) / (q.Dst.X1 - q.Dst.X0)
	down := (q.Src.Y1 - q.Src.Y0) / (q.Dst.Y1 - q.Dst.Y0)
	tint := [4]uint8{q.Color.R, q.Color.G, q.Color.B, q.Color.A}
	for y := q.Dst.Y0; y < q.Dst.Y1; y++ {
		row := int(q.Src.Y0 + (y+0.5-q.Dst.Y0)*down)
		for x := q.Dst.X0; x < q.Dst.X1; x++ {
			src := atlas.Pix[atlas.PixOffset(int(q.Src.X0+(x+0.5-q.Dst.X0)*across), row):]
			dst := out.Pix[out.PixOffset(int(x), int(y)):]
			through := 255 - times(src[3], tint[3])
			for i, t := range tint {
				dst[i] = times(src[i], t) + times(dst[i], through)
			}
		}
	}
}

// times multiplies two fractions of 255.
func times(a, b uint8) uint8 { return uint8((int(a)*int(b) + 127) / 255) }
