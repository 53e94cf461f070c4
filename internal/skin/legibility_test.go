package skin

import (
	"image/color"
	"testing"

	"minesweeper/minefield"
)

func TestTextStandsOutFromItsGround(t *testing.T) {
	eachSkin(t, func(t *testing.T, s *Skin) {
		p := s.Palette
		for name, pair := range map[string]struct {
			text, ground color.RGBA
			least        float64
		}{
			"text":              {p.Text, p.Surface, 4.5},
			"error":             {p.ErrorText, p.Surface, 4.5},
			"highlight":         {p.HighlightText, p.Highlight, 4.5},
			"field":             {p.FieldText, p.Field, 4.5},
			"button":            {p.ButtonText, p.Button, 4.5},
			"active button":     {p.ButtonText, p.ActiveButton, 4.5},
			"odds":              {p.OddsText, s.ground(minefield.Covered), 4.5},
			"dim":               {p.DimText, p.Surface, 3},
			"the minimap":       {p.MapCovered, p.MapOpen, 1.8},
			"odds on good tint": {p.OddsText, halfway(s.ground(minefield.Covered), p.Good), 3},
			"odds on warn tint": {p.OddsText, halfway(s.ground(minefield.Covered), p.Warn), 3},
			"odds on bad tint":  {p.OddsText, halfway(s.ground(minefield.Covered), p.Bad), 3},
		} {
			if got := contrast(pair.text, pair.ground); got < pair.least {
				t.Errorf("%s has a contrast of %.2f, want %v", name, got, pair.least)
			}
		}
	})
}

func halfway(a, b color.RGBA) color.RGBA {
	return color.RGBA{R: a.R/2 + b.R/2, G: a.G/2 + b.G/2, B: a.B/2 + b.B/2, A: 0xFF}
}

func TestEveryNumberStandsOutOrIsOutlined(t *testing.T) {
	eachSkin(t, func(t *testing.T, s *Skin) {
		for c := minefield.Cell(1); c <= 8; c++ {
			if n := standingOut(s.cell(c), s.cell(0), 2); n < 20 {
				t.Errorf("only %d pixels of the %d stand out", n, c)
			}
		}
	})
}

func TestContrastSkinHasEveryPixelOfANumberAtFourAndAHalf(t *testing.T) {
	s := load(t, "contrast")
	blank := s.cell(0)
	for c := minefield.Cell(1); c <= 8; c++ {
		for i, pixel := range s.cell(c) {
			if got := contrast(pixel, blank[i]); pixel != blank[i] && got < 4.5 {
				t.Fatalf("the %d has a contrast of %.2f", c, got)
			}
		}
	}
}

func TestContrastSkinsCellsDifferInGreyscale(t *testing.T) {
	s := load(t, "contrast")
	for _, mooncakes := range []bool{false, true} {
		eachPair(int(minefield.WrongFlag)+1, func(i, j int) {
			a, b := minefield.Cell(i), minefield.Cell(j)
			least := 24
			if b.IsOpen() {
				least = 10 // two digits may be a stroke apart
			}
			if n := standingOut(s.pixels(Cell(a, mooncakes)), s.pixels(Cell(b, mooncakes)), 3); n < least {
				t.Errorf("cells %d and %d differ in %d pixels (mooncakes: %v)", a, b, n, mooncakes)
			}
		})
	}
}

func TestContrastSkinsMarksShowInGreyscale(t *testing.T) {
	s := load(t, "contrast")
	for m, cells := range map[Sign][]minefield.Cell{
		Cursor: {minefield.Covered, 0}, Fatal: {minefield.Covered, 1}, Pointer: {minefield.Covered, 0},
		Start: {minefield.Covered}, Safe: {minefield.Covered}, Danger: {minefield.Covered},
		Guess: {minefield.Covered}, Proof: {1}, Doubt: {minefield.Flagged},
	} {
		for _, c := range cells {
			if n := standingOut(s.marked(c, m), s.cell(c), 4.5); n < 24 {
				t.Errorf("only %d pixels of mark %d stand out on cell %d", n, m, c)
			}
		}
	}
}

func TestContrastSkinsSignalsDifferInLightness(t *testing.T) {
	p := load(t, "contrast").Palette
	colors := []color.RGBA{p.Surface, p.Good, p.Warn, p.Bad}
	eachPair(len(colors), func(i, j int) {
		least := 1.5
		if i == 0 {
			least = 3
		}
		if got := contrast(colors[i], colors[j]); got < least {
			t.Errorf("%v and %v have a contrast of %.2f, want %v", colors[i], colors[j], got, least)
		}
	})
}
