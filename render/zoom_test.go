package render_test

import (
	"testing"

	"minesweeper/render"
)

func TestEachPixelLiesInTheUnitThatIsDrawnOverIt(t *testing.T) {
	for _, z := range []render.Zoom{100, 125, 150, 200, 300} {
		for pixel := -50; pixel < 50; pixel++ {
			if unit := z.Units(pixel); pixel < z.Pixels(unit) || pixel >= z.Pixels(unit+1) {
				t.Errorf("at %d, pixel %d is in unit %d, which runs from %d to %d", z, pixel, unit, z.Pixels(unit), z.Pixels(unit+1))
			}
		}
	}
}
