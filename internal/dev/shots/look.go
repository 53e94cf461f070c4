package shots

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"strconv"

	"github.com/golang/freetype/truetype"
	"golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// Border is what parts one cell from the next.
type Border int

// The borders.
const (
	Bevels  Border = iota // which alone tell a covered cell from an empty one
	Lines                 // thin ones
	Gaps                  // through which the window shows
	Chequer               // of two shades, with no lines
	borders
)

// Look is one made-up program's way to draw a board.
type Look struct {
	Border                Border
	Pitch                 int
	Spare                 int // so many of the first columns and rows are a pixel larger
	Window, Open, Covered color.RGBA
	Inks                  [9]color.RGBA // the first is the flag's
	Font                  []byte        // none that the reader has seen
	Height                float64       // of the font, in cells
	Drift                 float64       // of the covered cells' lightness, across the board
	FlagFaces             float32       // 1 for the right, or -1
	Dots                  bool          // a number is only a dot in its colour
}

// Margin is the pixels of window round a board.
const Margin = 30

// RandomLook gives a look that a player could read.
func RandomLook(seed uint64) Look {
	r := rand.New(rand.NewPCG(seed, 2))
	shade := func(light, chroma float64) color.RGBA {
		hue := 2 * math.Pi * r.Float64()
		red, green, blue := color.YCbCrToRGB(uint8(light), uint8(128+chroma*math.Cos(hue)), uint8(128+chroma*math.Sin(hue)))
		return color.RGBA{red, green, blue, 255}
	}
	between := func(low, high float64) float64 { return low + (high-low)*r.Float64() }
	l := Look{
		Border: Border(r.IntN(int(borders))), Pitch: 18 + r.IntN(36), Height: between(0.55, 0.9), FlagFaces: float32(1 - 2*r.IntN(2)),
		Font: [][]byte{goregular.TTF, gomedium.TTF, gobold.TTF, gomono.TTF, gomonobold.TTF}[r.IntN(5)],
	}
	open, covered, ink, window := between(185, 235), between(120, 160), between(20, 80), between(240, 255)
	if isDark := r.IntN(3) == 0; isDark {
		open, covered, ink, window = between(35, 65), between(90, 130), between(170, 220), between(0, 20)
	}
	l.Window, l.Open, l.Covered = shade(window, 4), shade(open, between(0, 15)), shade(covered, between(0, 40))
	chroma := 50 * float64(min(r.IntN(4), 1))
	for i := range l.Inks {
		l.Inks[i] = shade(ink, chroma)
	}
	switch l.Border {
	case Bevels:
		l.Covered = l.Open
	case Gaps:
		l.Spare = r.IntN(2) * r.IntN(9)
	case Lines:
		l.Drift = float64(r.IntN(2)) * between(0, 40)
	default:
	}
	return l
}

// PlainLook has thin lines, flat colours, and cells of 24 pixels.
func PlainLook() Look {
	l := Look{Border: Lines, Pitch: 24, Font: gobold.TTF, Height: 0.8, FlagFaces: 1}
	l.Window, l.Open, l.Covered = color.RGBA{250, 250, 250, 255}, color.RGBA{215, 215, 205, 255}, color.RGBA{110, 150, 190, 255}
	for i := range l.Inks {
		l.Inks[i] = color.RGBA{uint8(i % 2 * 170), uint8(i / 2 % 2 * 120), uint8(i / 4 * 120), 255}
	}
	return l
}

func lighter(c color.RGBA, by float64) color.RGBA {
	add := func(channel uint8) uint8 { return uint8(min(max(float64(channel)+by, 0), 255)) }
	return color.RGBA{add(c.R), add(c.G), add(c.B), 255}
}

// Cell gives a cell's place in the picture.
func (l Look) Cell(at image.Point) image.Rectangle {
	line := func(i int) int { return Margin + i*l.Pitch + min(i, l.Spare) }
	return image.Rect(line(at.X), line(at.Y), line(at.X+1), line(at.Y+1))
}

// Draw gives the picture of a window.
func (l Look) Draw(view minefield.View) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: l.Cell(view.Size).Min.Add(image.Pt(Margin, Margin))})
	fill(picture, picture.Rect, l.Window)
	parsed, err := truetype.Parse(l.Font)
	if err != nil {
		panic(err) // the fonts are built in
	}
	face := truetype.NewFace(parsed, &truetype.Options{Size: l.Height * float64(l.Pitch), GlyphCacheEntries: 64})
	for at := range grid.All(view.Size) {
		box := l.drawGround(picture, at, view)
		middle := box.Min.Add(box.Max)
		switch cell := view.At(at); {
		case cell == minefield.Flagged:
			l.drawFlag(picture, box)
		case cell == 0 || cell == minefield.Covered:
		case l.Dots:
			fill(picture, box.Inset(l.Pitch/3), l.Inks[cell])
		default:
			pen := font.Drawer{Dst: picture, Src: image.NewUniform(l.Inks[cell]), Face: face}
			bounds, _ := pen.BoundString(strconv.Itoa(int(cell)))
			pen.Dot = fixed.P(middle.X, middle.Y).Sub(bounds.Min.Add(bounds.Max)).Div(fixed.I(2))
			pen.DrawString(strconv.Itoa(int(cell)))
		}
	}
	return picture
}

func fill(picture *image.RGBA, box image.Rectangle, c color.RGBA) {
	draw.Draw(picture, box, image.NewUniform(c), image.Point{}, draw.Src)
}

// drawGround gives the box that is left for a glyph.
func (l Look) drawGround(picture *image.RGBA, at image.Point, view minefield.View) image.Rectangle {
	box, ground, isOpen, thin := l.Cell(at), l.Open, view.At(at).IsOpen(), 1+l.Pitch/32
	if !isOpen {
		ground = lighter(l.Covered, l.Drift*(float64(at.X)/float64(view.Size.X)-0.5))
	}
	switch {
	case l.Border == Chequer:
		ground = lighter(ground, float64(10*((at.X+at.Y)%2)))
	case l.Border == Gaps:
		box.Max = box.Max.Sub(image.Pt(2*thin, 2*thin))
	case l.Border == Bevels && !isOpen:
		thick := image.Pt(l.Pitch/9, l.Pitch/9)
		fill(picture, box, lighter(ground, -50))
		fill(picture, image.Rectangle{Min: box.Min, Max: box.Max.Sub(thick)}, lighter(ground, 50))
		box = box.Inset(thick.X)
	default:
		fill(picture, box, lighter(ground, -35))
		box.Min = box.Min.Add(image.Pt(thin, thin))
	}
	fill(picture, box, ground)
	return box
}

func (l Look) drawFlag(picture *image.RGBA, box image.Rectangle) {
	outline := [...][2]float32{{-0.2, -0.3}, {0.28, -0.1}, {-0.1, 0.08}, {-0.1, 0.3}, {-0.2, 0.3}}
	pen, side := vector.NewRasterizer(box.Dx(), box.Dy()), float32(box.Dx())
	for i, p := range outline {
		x, y := side*(0.5+l.FlagFaces*p[0]), side*(0.5+p[1])
		if i == 0 {
			pen.MoveTo(x, y)
		}
		pen.LineTo(x, y)
	}
	pen.ClosePath()
	pen.Draw(picture, box, image.NewUniform(l.Inks[0]), image.Point{})
}
