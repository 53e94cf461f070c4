package art

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"minesweeper/internal/skin"
	"minesweeper/minefield"
)

func TestEveryShapeIsARectangle(t *testing.T) {
	for _, drawing := range []string{
		boldNumbers, slimNumbers, smallDigits, questionMark, flagArt, lanternFlagArt, mineArt, thinCross, boldCross,
		mooncakeArt, frameArt, signArt, guessArt, doubtArt, pointerArt, ledArt, faceArt, smallIconArt,
	} {
		all := shapes(drawing)
		for _, art := range all {
			for _, row := range art {
				if len(row) != len(art[0]) || len(art) != len(all[0]) {
					t.Errorf("row %q does not fit in %s", row, drawing)
				}
			}
		}
	}
}

func eachSet(t *testing.T, visit func(t *testing.T, look *skin.Skin, set *Set, pitch int)) {
	for _, name := range skin.Names() {
		look, err := skin.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, pitch := range []int{12, 13, 23, 37, 128} {
			var set Set
			set.Use(look, pitch, false)
			t.Run(fmt.Sprint(name, pitch), func(t *testing.T) { visit(t, look, &set, pitch) })
		}
	}
}

func TestEveryCellIsOpaqueAndItsOwnAtAnySize(t *testing.T) {
	eachSet(t, func(t *testing.T, _ *skin.Skin, set *Set, pitch int) {
		seen := map[string]minefield.Cell{}
		for c := range minefield.WrongFlag + 1 {
			sprite := set.Sprite(skin.Cell(c, false))
			if other, twin := seen[string(sprite.Pix)]; twin || !sprite.Opaque() || sprite.Rect.Size() != image.Pt(pitch, pitch) {
				t.Errorf("cell %d is %v, opaque %v, and like %d: %v", c, sprite.Rect, sprite.Opaque(), other, twin)
			}
			seen[string(sprite.Pix)] = c
		}
	})
}

// colours gives the runs of colour across the middle of a sprite, or down it.
func colours(sprite *image.RGBA, down bool) (runs []color.RGBA, lengths []int) {
	for i := range sprite.Rect.Dx() {
		c := sprite.RGBAAt(i, sprite.Rect.Dy()*7/10)
		if down {
			c = sprite.RGBAAt(sprite.Rect.Dx()/2, i)
		}
		if len(runs) == 0 || c != runs[len(runs)-1] {
			runs, lengths = append(runs, c), append(lengths, 0)
		}
		lengths[len(lengths)-1]++
	}
	return runs, lengths
}

func TestBevelsAndLinesHaveOnlyTheSheetsColours(t *testing.T) {
	eachSet(t, func(t *testing.T, look *skin.Skin, set *Set, _ int) {
		var sheet Set
		sheet.Use(look, sheetPitch, true)
		for _, c := range []minefield.Cell{0, minefield.Covered} {
			got, _ := colours(set.Sprite(skin.Cell(c, false)), true)
			if want, _ := colours(sheet.Sprite(skin.Cell(c, false)), true); !slices.Equal(got, want) {
				t.Errorf("cell %d has %v, want %v", c, got, want)
			}
		}
	})
}

func TestTheBarsOfAnEightAreSharpAndEvenAtEverySize(t *testing.T) {
	classic, err := skin.Load("classic")
	if err != nil {
		t.Fatal(err)
	}
	for pitch := 12; pitch <= 128; pitch++ {
		var set Set
		set.Use(classic, pitch, false)
		// The line, and then the surface around three bars.
		if runs, n := colours(set.Sprite(skin.Cell(8, false)), true); len(runs) != 8 || n[2] != n[4] || n[4] != n[6] {
			t.Errorf("at %d the runs are %v", pitch, n)
		}
	}
}

func TestEverySpriteOfTheSheetHasOutlines(t *testing.T) {
	for name, style := range styles() {
		sheet, recipes := style().sheet(), style().recipes()
		for area := range recipes {
			draw.Draw(sheet, area, image.Transparent, image.Point{}, draw.Src)
		}
		if slices.Max(sheet.Pix) != 0 {
			t.Errorf("%s has a sprite that would be stretched", name)
		}
	}
}

func TestAPaintedSkinIsResampled(t *testing.T) {
	painted, err := skin.Load("dark")
	if err != nil {
		t.Fatal(err)
	}
	painted.Name = "painted"
	var set Set
	set.Use(painted, 23, false)
	src := skin.Cell(minefield.Covered, false)
	if got, want := set.Sprite(src).RGBAAt(11, 11), painted.Sheet.RGBAAt(src.Min.X+8, src.Min.Y+8); got != want {
		t.Errorf("the middle of a cell is %v, want %v", got, want)
	}
}
