package app

import (
	"image"
	"image/color"
	"testing"
	"time"

	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

func TestAnEditionOffersOnlyWhatItHas(t *testing.T) {
	w := start(t, launch.Options{Edition: "sandstone"})
	w.begun(time.Second)
	w.keys("2 3 M")
	w.wantState(minefield.Playing)
	w.wantNoText("Flag")
	w.press("Game")
	w.wantText("Standard Board")
	w.wantNoText("Expert")
	w.keys("Esc")
	w.keys("F5")
	w.press("Controls")
	for _, absent := range []string{"question mark", "flag", "long press", "on a number"} {
		w.wantNoText(absent)
	}
}

func TestAForcedOptionIsTickedAndGreyed(t *testing.T) {
	w := start(t, launch.Options{Edition: "buscaminas"})
	w.keys("F5")
	forced := w.widget("options.ask")
	if w.press(forced.Label, "OK"); !forced.Disabled || w.settings.AskToAbandon {
		t.Errorf("%+v changed the option to %v", forced, w.settings.AskToAbandon)
	}
}

func TestPebblesGivesItsRulesUntilTheFirstClick(t *testing.T) {
	w := start(t, launch.Options{Edition: "pebbles"})
	w.wantText("Open every safe cell and flag every mine.")
	w.begun(0)
	w.wantNoText("flag every mine")
}

func TestEveryCellOfALostSandstoneHasTheOpenColour(t *testing.T) {
	w := start(t, inEdition("sandstone", "*.*..*.*"))
	w.open(1, 0)
	w.open(0, 0)
	w.wait(time.Second)
	picture := w.Frame().Paint()
	for x := 1; x < 8; x++ {
		corner := w.scene.Board.CellBox(image.Pt(x, 0)).Max.Sub(image.Pt(3, 3))
		if got := picture.RGBAAt(corner.X, corner.Y); got != (color.RGBA{0xDE, 0xD4, 0xC4, 0xFF}) {
			t.Errorf("cell %d is %v", x, got)
		}
	}
}

func TestPebblesSaysThatTheMinesStillNeedFlags(t *testing.T) {
	options := onBoard("*...")
	options.Edition = "pebbles"
	w := start(t, options)
	w.open(3, 0)
	w.wantText("flag the mines that are left")
}

func TestMooncakeSaysWhyItRefusesAFlag(t *testing.T) {
	options := onBoard("*.", "..", "..", "*.")
	options.Edition = "mooncake"
	w := start(t, options)
	w.flag(0, 0)
	w.wantText("open a cell first")
	w.open(1, 0)
	w.flag(0, 1)
	w.flag(1, 1)
	w.flag(0, 0)
	w.wantText("no flags left")
}
