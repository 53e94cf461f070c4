package skin

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"minesweeper/minefield"
)

// opaqueSprites and clearSprites together are the whole sheet.
func opaqueSprites() []image.Rectangle {
	all := []image.Rectangle{Sunk(minefield.Covered), Sunk(minefield.Questioned), Zero()}
	for c := range minefield.WrongFlag + 1 {
		all = append(all, Cell(c, false))
		if c >= minefield.Mine {
			all = append(all, Cell(c, true))
		}
	}
	for _, r := range "0123456789-" {
		all = append(all, LED(r))
	}
	for m := range Cool + 1 {
		all = append(all, Face(m))
	}
	return all
}

func clearSprites() []image.Rectangle {
	var all []image.Rectangle
	for m := range Pointer + 1 {
		all = append(all, Overlay(m))
	}
	for d := range 10 {
		all = append(all, SmallDigit(d))
	}
	return all
}

// eachPair visits every two different indexes below n once.
func eachPair(n int, visit func(i, j int)) {
	for j := range n {
		for i := range j {
			visit(i, j)
		}
	}
}

func TestSpritesLieApartOnTheSheet(t *testing.T) {
	all := append(opaqueSprites(), clearSprites()...)
	for _, area := range all {
		if !area.In(image.Rect(0, 0, SheetWidth, SheetHeight)) {
			t.Errorf("%v is off the sheet", area)
		}
	}
	eachPair(len(all), func(i, j int) {
		if all[i].Overlaps(all[j]) {
			t.Errorf("%v overlaps %v", all[i], all[j])
		}
	})
}

func TestMooncakesAndSinkingLeaveOtherCellsAlone(t *testing.T) {
	for c := range minefield.WrongFlag + 1 {
		if changed := Cell(c, true) != Cell(c, false); changed != (c >= minefield.Mine) {
			t.Errorf("cell %d changes with mooncakes: %v", c, changed)
		}
		if sinks := Sunk(c) != Cell(c, false); sinks != c.CanOpen() {
			t.Errorf("cell %d sinks: %v", c, sinks)
		}
	}
}

func TestEachSpriteIsAsOpaqueAsPromised(t *testing.T) {
	eachSkin(t, func(t *testing.T, s *Skin) {
		for _, area := range opaqueSprites() {
			if !s.Sheet.SubImage(area).(*image.RGBA).Opaque() {
				t.Errorf("%v has holes", area)
			}
		}
		for _, area := range clearSprites() {
			var alphas []uint8
			for _, pixel := range s.pixels(area) {
				alphas = append(alphas, pixel.A)
			}
			if slices.Sort(alphas); !slices.Equal(slices.Compact(alphas), []uint8{0, 0xFF}) {
				t.Errorf("%v needs clear and opaque pixels, and no others", area)
			}
		}
		if s.pixels(Overlay(Pointer))[0].A == 0 {
			t.Error("the pointer's tip is not at (0, 0)")
		}
	})
}

func TestSmallDigitsAreWhite(t *testing.T) {
	eachSkin(t, func(t *testing.T, s *Skin) {
		for d := range 10 {
			if slices.ContainsFunc(s.pixels(SmallDigit(d)), func(c color.RGBA) bool { return c.A != 0 && c != rgb(0xFFFFFF) }) {
				t.Errorf("%d would not take a tint", d)
			}
		}
	})
}

func TestMarksDifferInShape(t *testing.T) {
	eachSkin(t, func(t *testing.T, s *Skin) {
		eachPair(int(Pointer)+1, func(i, j int) {
			if n := standingOut(s.marked(minefield.Covered, Sign(i)), s.marked(minefield.Covered, Sign(j)), 2); n < 24 {
				t.Errorf("without hue, marks %d and %d differ in only %d pixels", i, j, n)
			}
		})
	})
}

func TestFramesLeaveWhatTheyFrameInSight(t *testing.T) {
	eachSkin(t, func(t *testing.T, s *Skin) {
		blank := s.cell(0)
		for c := minefield.Cell(1); c <= 8; c++ {
			framed := s.marked(c, Proof)
			for i, pixel := range s.cell(c) {
				if pixel != blank[i] && framed[i] != pixel {
					t.Fatalf("the proof's frame hides a part of the %d", c)
				}
			}
		}
		for _, sign := range []Sign{Safe, Danger} {
			inner := s.pixels(Overlay(sign))
			for i, pixel := range s.pixels(Overlay(Fatal)) {
				if pixel.A != 0 && inner[i].A != 0 {
					t.Fatalf("the fatal frame hides a part of mark %d", sign)
				}
			}
		}
	})
}
