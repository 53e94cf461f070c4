package app

import (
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
	w.press("Options", "Controls")
	for _, absent := range []string{"Marks", "Flag", "Chords"} {
		w.wantNoText(absent)
	}
}

func TestAForcedOptionIsTickedAndGreyed(t *testing.T) {
	w := start(t, launch.Options{Edition: "buscaminas"})
	w.press("Options", "Controls", "Ask Before Abandoning")
	for _, it := range w.menuItems(1)[1].Submenu {
		if it.Label == "&Ask Before Abandoning" && it.Disabled && it.Check != 0 && !w.settings.AskToAbandon {
			return
		}
	}
	t.Errorf("the controls are %+v", w.menuItems(1)[1].Submenu)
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
