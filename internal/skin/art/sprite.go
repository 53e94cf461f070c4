package art

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
)

// rgb is an opaque colour, 0xRRGGBB.
type rgb uint32

const (
	black rgb = 0x000000
	white rgb = 0xFFFFFF
)

func (c rgb) rgba() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xFF}
}

// mix gives the colour that lies that many percent of the way to other.
func (c rgb) mix(other rgb, percent int) rgb {
	var mixed rgb
	for shift := 0; shift < 24; shift += 8 {
		from, to := int(c>>shift&0xFF), int(other>>shift&0xFF)
		mixed |= rgb((from*(100-percent)+to*percent+50)/100) << shift
	}
	return mixed
}

// shape is pixel art as rows of letters. A dot is a clear pixel.
type shape []string

// inks gives the colour of each letter of a shape.
type inks map[rune]rgb

// shapes reads drawings that stand side by side, with spaces between them.
func shapes(drawing string) []shape {
	var all []shape
	for line := range strings.Lines(drawing) {
		for i, row := range strings.Fields(line) {
			if i == len(all) {
				all = append(all, nil)
			}
			all[i] = append(all[i], row)
		}
	}
	return all
}

// only reads a drawing of one shape.
func only(drawing string) shape { return strings.Fields(drawing) }

// sprite is one rectangle of a picture, with coordinates of its own. Drawing is clipped to it.
type sprite struct {
	picture draw.Image
	area    image.Rectangle
}

func (s sprite) set(x, y int, c rgb) {
	if p := s.area.Min.Add(image.Pt(x, y)); p.In(s.area) {
		s.picture.Set(p.X, p.Y, c.rgba())
	}
}

// paint asks for the colour of every pixel.
func (s sprite) paint(colorAt func(x, y int) rgb) {
	for y := range s.area.Dy() {
		for x := range s.area.Dx() {
			s.set(x, y, colorAt(x, y))
		}
	}
}

// stamp draws the letters of a shape that have an ink, with its top left corner at (left, top).
func (s sprite) stamp(art shape, left, top int, colors inks) {
	for y, row := range art {
		for x, letter := range row {
			if c, found := colors[letter]; found {
				s.set(left+x, top+y, c)
			}
		}
	}
}

// center stamps a shape in the middle. An odd pixel of margin goes to the top and left, where an
// open cell has its line.
func (s sprite) center(art shape, colors inks) {
	s.stamp(art, (s.area.Dx()-len(art[0])+1)/2, (s.area.Dy()-len(art)+1)/2, colors)
}

// shifted gives the sprite with its origin moved.
func (s sprite) shifted(dx, dy int) sprite {
	return sprite{s.picture, s.area.Add(image.Pt(dx, dy))}
}

// edged gives the shape with a line of the letter 'e' around it, and so one pixel larger all round.
func (art shape) edged() shape {
	inked := func(x, y int) bool {
		return y >= 0 && y < len(art) && x >= 0 && x < len(art[y]) && art[y][x] != '.'
	}
	var grown shape
	for y := -1; y <= len(art); y++ {
		var row []byte
		for x := -1; x <= len(art[0]); x++ {
			switch {
			case inked(x, y):
				row = append(row, art[y][x])
			case inked(x-1, y), inked(x+1, y), inked(x, y-1), inked(x, y+1):
				row = append(row, 'e')
			default:
				row = append(row, '.')
			}
		}
		grown = append(grown, string(row))
	}
	return grown
}
