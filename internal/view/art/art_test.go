package art

import "testing"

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
