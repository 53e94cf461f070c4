package skin

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"minesweeper/minefield"
)

func TestEachSkinHasItsColours(t *testing.T) {
	bright := []uint32{0x0332FE, 0x019F02, 0xFF2600, 0x93208F, 0xFF7F29, 0xFF3FFF, 0x3FFFBF, 0x22EE0F}
	for name, want := range map[string]struct {
		covered, open uint32
		numbers       []uint32
	}{
		"classic":  {0xC0C0C0, 0xC0C0C0, []uint32{0x0000FF, 0x008000, 0xFF0000, 0x000080, 0x800000, 0x008080, 0x000000, 0x808080}},
		"bright":   {0xCCCCCC, 0xA09F9F, bright},
		"mooncake": {0xCCCCCC, 0xD9D9D9, bright},
		"pebbles":  {0x666666, 0xEDEDED, nil},
		"sand":     {0xF0E7D7, 0xDED4C4, slices.Repeat([]uint32{0x666666}, 8)},
	} {
		s := load(t, name)
		if covered, open := s.ground(minefield.Covered), s.ground(0); covered != rgb(want.covered) || open != rgb(want.open) {
			t.Errorf("%s: covered is %v and open is %v", name, covered, open)
		}
		for i, ink := range want.numbers {
			_, inked := extent(s.cell(minefield.Cell(i+1)), rgb(ink))
			if _, lines := extent(s.cell(0), rgb(ink)); inked-lines < 20 {
				t.Errorf("%s: the %d is not %06X", name, i+1, ink)
			}
		}
	}
}

func TestClassicCellsHaveTheirBevelAndLines(t *testing.T) {
	letters := map[color.RGBA]byte{rgb(0xFFFFFF): 'o', rgb(0xC0C0C0): '.', rgb(0x808080): '#'}
	s := load(t, "classic")
	open := "################" + strings.Repeat("#...............", 15)
	for area, want := range map[image.Rectangle]string{
		Cell(minefield.Covered, false): "ooooooooooooooo." + "oooooooooooooo.#" +
			strings.Repeat("oo............##", 12) + "o.##############" + ".###############",
		Cell(0, false):          open,
		Sunk(minefield.Covered): open,
	} {
		var got []byte
		for _, pixel := range s.pixels(area) {
			got = append(got, letters[pixel])
		}
		if string(got) != want {
			t.Errorf("%v = %q, want %q", area, got, want)
		}
	}
}

func TestClassicGlyphsHaveTheirPlaces(t *testing.T) {
	s := load(t, "classic")
	for name, test := range map[string]struct {
		cell minefield.Cell
		ink  uint32
		want image.Rectangle
	}{
		"digit":    {2, 0x008000, box(3, 3, 10, 10)},
		"mine":     {minefield.Mine, 0x000000, box(2, 2, 13, 13)},
		"glint":    {minefield.Mine, 0xFFFFFF, box(6, 6, 2, 2)},
		"hit cell": {minefield.HitMine, 0xFF0000, box(1, 1, 15, 15)},
		"cross":    {minefield.WrongFlag, 0xFF0000, box(2, 3, 13, 11)},
	} {
		if got, _ := extent(s.cell(test.cell), rgb(test.ink)); got != test.want {
			t.Errorf("the %s covers %v, want %v", name, got, test.want)
		}
	}
}

func TestClassicLEDsLightTheRightSegments(t *testing.T) {
	// Two neighbouring pixels in the middle of each of the segments a to g.
	middles := []image.Point{{6, 2}, {10, 6}, {10, 16}, {6, 20}, {1, 16}, {1, 6}, {6, 11}}
	lit, unlit, ground := rgb(0xFF0000), rgb(0x800000), rgb(0x000000)
	s := load(t, "classic")
	for i, want := range strings.Fields("abcdef. -bc---. ab-de-g abcd--g -bc--fg a-cd-fg a-cdefg abc---. abcdefg abcd-fg ------g") {
		r := rune("0123456789-"[i])
		got := []byte("???????")
		for segment, middle := range middles {
			p := LED(r).Min.Add(middle)
			switch [2]color.RGBA{s.Sheet.RGBAAt(p.X, p.Y), s.Sheet.RGBAAt(p.X+1, p.Y)} {
			case [2]color.RGBA{lit, lit}:
				got[segment] = 'a' + byte(segment)
			case [2]color.RGBA{unlit, ground}, [2]color.RGBA{ground, unlit}:
				got[segment] = '-'
			case [2]color.RGBA{ground, ground}:
				got[segment] = '.'
			}
		}
		if string(got) != want {
			t.Errorf("%c lights %s, want %s", r, got, want)
		}
	}
}

func TestOnlyTheMooncakeSkinHasNoMines(t *testing.T) {
	for name, want := range map[string]bool{"classic": false, "bright": false, "mooncake": true} {
		s := load(t, name)
		for c := minefield.Mine; c <= minefield.WrongFlag; c++ {
			if same := slices.Equal(s.cell(c), s.pixels(Cell(c, true))); same != want {
				t.Errorf("%s: cell %d is a mooncake: %v", name, c, same)
			}
		}
	}
}
