package skin

import (
	"image"
	"image/color"
	"math"
	"testing"

	"minesweeper/minefield"
)

func load(t *testing.T, name string) *Skin {
	t.Helper()
	s, err := Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func eachSkin(t *testing.T, test func(*testing.T, *Skin)) {
	for _, name := range Names() {
		t.Run(name, func(t *testing.T) { test(t, load(t, name)) })
	}
}

func rgb(hex uint32) color.RGBA {
	return color.RGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xFF}
}

// pixels gives a sprite row by row.
func (s *Skin) pixels(area image.Rectangle) []color.RGBA {
	var all []color.RGBA
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			all = append(all, s.Sheet.RGBAAt(x, y))
		}
	}
	return all
}

func (s *Skin) cell(c minefield.Cell) []color.RGBA { return s.pixels(Cell(c, false)) }

// ground gives the colour in the middle of a cell that has no glyph.
func (s *Skin) ground(c minefield.Cell) color.RGBA { return s.cell(c)[8*cellSide+8] }

// extent gives the bounds and the number of a cell's pixels that have the colour.
func extent(cell []color.RGBA, c color.RGBA) (bounds image.Rectangle, count int) {
	for i, pixel := range cell {
		if pixel == c {
			bounds = bounds.Union(box(i%cellSide, i/cellSide, 1, 1))
			count++
		}
	}
	return bounds, count
}

// contrast is the ratio of WCAG 2, which knows lightness and no hue.
func contrast(a, b color.RGBA) float64 {
	linear := func(channel uint8) float64 {
		v := float64(channel) / 255
		if v <= 0.04045 {
			return v / 12.92
		}
		return math.Pow((v+0.055)/1.055, 2.4)
	}
	light := func(c color.RGBA) float64 { return 0.05 + 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) }
	return max(light(a), light(b)) / min(light(a), light(b))
}

// standingOut counts the places where two sprites differ by that contrast or more.
func standingOut(a, b []color.RGBA, ratio float64) int {
	count := 0
	for i := range a {
		if contrast(a[i], b[i]) >= ratio {
			count++
		}
	}
	return count
}

// marked gives a cell with a mark drawn over it.
func (s *Skin) marked(c minefield.Cell, m Sign) []color.RGBA {
	cell := s.cell(c)
	for i, pixel := range s.pixels(Overlay(m)) {
		if pixel.A != 0 {
			cell[i] = pixel
		}
	}
	return cell
}
