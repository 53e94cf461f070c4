package app

import (
	"image"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/skin"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/window/launch"
	"minesweeper/minefield"
)

func inEdition(name string, rows ...string) launch.Options {
	options := onBoard(rows...)
	options.Edition = name
	return options
}

func TestEachEditionIsWonAndLostWithItsOwnWords(t *testing.T) {
	words := map[string][2]string{
		"classic": {"You won in 1.000 s", "You hit a mine"}, "buscaminas": {"You win", "Game over"}, "lastflag": {"You win", "You lose"},
		"pebbles": {"You won", "You hit a mine"}, "mooncake": {"Mid-Autumn", "You hit a mooncake"}, "sandstone": {"Hooray", "Try again"},
	}
	for _, e := range edition.All() {
		t.Run(e.Name, func(t *testing.T) {
			w := start(t, launch.Options{Edition: e.Name, Scale: 1})
			w.win(time.Second)
			w.wantText(words[e.Name][0], "A new best time!")
			w.keys("F2")
			w.lose(time.Second)
			w.wantText(words[e.Name][1])
			if w.wantRecords("won lost"); w.records()[0].Edition != e.Name || w.scene.Skin.Name != e.Skin {
				t.Errorf("recorded as %s, in the skin %s", w.records()[0].Edition, w.scene.Skin.Name)
			}
		})
	}
}

func TestAnEditionIsChosenInTheMenuAndRemembered(t *testing.T) {
	w := start(t, launch.Options{})
	w.win(time.Second)
	w.press("Game", "Edition", "Last Flag")
	w = w.restart(launch.Options{})
	if got := w.Title() + " " + w.game().Game.Level().String(); got != "Minesweeper – Last Flag 9x9/9" {
		t.Errorf("after a restart: %s", got)
	}
	w.win(5 * time.Second)
	w.wantText("A new best time!") // slower than the classic game, but in a list of its own
}

func TestLevelButtonsAndRestart(t *testing.T) {
	w := start(t, launch.Options{Edition: "lastflag"}).atClassicSize()
	w.press("Intermediate")
	var latched []string
	for _, b := range w.scene.Strip.Buttons {
		if b.Latched {
			latched = append(latched, b.ID)
		}
	}
	if w.game().Game.Level().Mines != 40 || !slices.Equal(latched, []string{"level.intermediate"}) {
		t.Errorf("level %v with %v highlighted", w.game().Game.Level(), latched)
	}

	// Neither the counter nor the clock may carry over.
	for range 3 {
		w.begun(3 * time.Second)
		mine := w.cells(true)[0]
		w.flag(mine.X, mine.Y)
		w.press("Restart")
	}
	w.wantDisplay(17, "040")
	w.begun(2 * time.Second)
	w.wantDisplay(16*16+24-58, "002")
}

func TestAskingBeforeAbandoning(t *testing.T) {
	for name, options := range map[string]launch.Options{
		"by edition": {Edition: "buscaminas"},
		"by option":  {Home: withSettings(t, "ask_to_abandon = true")},
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t, options)
			w.keys("F2")
			w.begun(time.Second)
			for _, refusal := range []string{"F2 Esc", "3 Tab Enter", "F3 Right Space", "F2 N"} {
				w.keys(refusal)
				w.wantState(minefield.Playing)
			}
			if w.settings.Level != edition.Beginner {
				t.Errorf("a refused level was kept: %s", w.settings.Level)
			}
			w.keys("F2")
			w.wantText("Abandon the game in progress?")
			w.press("Yes")
			w.wantState(minefield.Ready)
			w.wantRecords("abandoned")
		})
	}
}

func TestAClickAfterTheEndRestartsOnlyWhereTheEditionSaysSo(t *testing.T) {
	for name, want := range map[string]minefield.State{"sandstone": minefield.Ready, "classic": minefield.Lost} {
		w := start(t, inEdition(name, "*..*...."))
		w.open(0, 0)
		w.open(1, 0)
		w.wantState(want)
	}
}

func TestMooncakesStandForMinesInAnySkin(t *testing.T) {
	options := inEdition("mooncake", "*..*....")
	options.Skin = "dark"
	w := start(t, options).atClassicSize()
	w.open(1, 0)
	w.flag(2, 0)
	w.wantText("Mooncakes left: 1", "a second one takes the flag away")
	w.flag(2, 0)
	w.open(2, 0)
	w.open(0, 0)
	w.wantSprite("a mooncake", image.Pt(12+3*16, 75), skin.Cell(minefield.Mine, true))
	w.wantText("You hit a mooncake")
}

func TestChangingTheLookInMidGameChangesNothingElse(t *testing.T) {
	w := start(t, launch.Options{})
	w.begun(2 * time.Second)
	before := w.board()
	w.set(func(s *settings.Settings) { s.Skin, s.Language = "bright", "zh-Hant" })
	w.keys("+")
	if s := &w.scene; s.Skin.Name != "bright" || s.Cell != 40 || s.Words.Language() != "zh-Hant" {
		t.Fatalf("the look is %s, %d, %s", s.Skin.Name, s.Cell, s.Words.Language())
	}
	w.wantBoard(before)
	w.win(time.Second)
	w.wantText("3.000 秒", "新紀錄")
}

func TestAWinByFlagsCountsWhatWasSolved(t *testing.T) {
	w := start(t, inEdition("lastflag", "*..*...."))
	w.open(1, 0)
	w.now, w.settings.Advanced = w.now+2*time.Second, true
	w.flag(0, 0)
	w.flag(3, 0)
	w.wantText("3BV 1/3, 0.50 3BV/s")
}
