package app

import (
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/skin"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/sys/sound"
	"minesweeper/internal/view/board"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/sizing"
	"minesweeper/minefield"
)

// atClassicSize gives the window the sheet's own pixels, doubled, and an end with no animation.
func (w *window) atClassicSize() *window {
	w.t.Helper()
	w.set(func(s *settings.Settings) { s.Scale, s.Animation = 2, false })
	return w
}

// wantSprite checks that the picture holds a sprite of the skin, whole, at a place given at scale 1.
func (w *window) wantSprite(what string, at image.Point, src image.Rectangle) {
	w.t.Helper()
	picture, scale := w.Frame().Paint(), w.scene.Text.Pixels(1)
	for y := range src.Dy() * scale {
		for x := range src.Dx() * scale {
			if picture.RGBAAt(at.X*scale+x, at.Y*scale+y) != w.scene.Skin.Sheet.RGBAAt(src.Min.X+x/scale, src.Min.Y+y/scale) {
				w.t.Errorf("scale %d: %s is not at %v", scale, what, at)
				return
			}
		}
	}
}

func (w *window) wantDisplay(x int, digits string) {
	w.t.Helper()
	for i, digit := range digits {
		w.wantSprite("display "+digits, image.Pt(x+13*i, 36), skin.LED(digit))
	}
}

func TestClassicGeometryAtEachScale(t *testing.T) {
	white, grey, dark := color.RGBA{255, 255, 255, 255}, color.RGBA{192, 192, 192, 255}, color.RGBA{128, 128, 128, 255}
	for scale := 1; scale <= 3; scale++ {
		w := start(t, launch.Options{Scale: scale})
		const width, bottom = 16*9 + 24, 16*9 + 87
		if got := w.Size().Size; got != image.Pt(width, bottom+69).Mul(scale) {
			t.Errorf("scale %d: the window is %v", scale, got)
		}
		w.wantDisplay(17, "010")
		w.wantDisplay(width-58, "000")
		w.wantSprite("the face", image.Pt((width-24)/2, 36), skin.Face(skin.Smile))
		w.wantSprite("the first cell", image.Pt(12, 75), skin.Cell(minefield.Covered, false))
		w.wantSprite("the last cell", image.Pt(12+8*16, 75+8*16), skin.Cell(minefield.Covered, false))
		picture := w.Frame().Paint()
		for at, want := range map[image.Point]color.RGBA{
			{50, 20}: white, {50, 22}: white, {50, 23}: grey, {50, 28}: grey, // the raised edge, then flat
			{9, 29}: dark, {10, 30}: dark, {11, 31}: grey, {width - 10, 65}: white, {width - 9, 66}: grey, // the panel
			{16, 40}: dark, {56, 40}: white, {71, 40}: dark, {96, 40}: dark, // around the counter and the face
			{9, 72}: dark, {11, 74}: dark, {width - 10, bottom - 10}: white, {width - 9, bottom - 9}: grey, // the grid's frame
			{width - 1, 100}: dark, {50, bottom - 1}: dark, {50, bottom}: grey,
		} {
			if got := picture.RGBAAt(at.X*scale, at.Y*scale); got != want {
				t.Errorf("scale %d: %v is %v, want %v", scale, at, got, want)
			}
		}
	}
}

func TestANarrowBoardIsCentredInEightColumns(t *testing.T) {
	w := start(t, launch.Options{Level: "4x3/1", Scale: 1})
	if got := w.Size().Size.X; got != 152 {
		t.Errorf("width = %d, want 152", got)
	}
	w.wantSprite("the first cell", image.Pt(12+32, 75), skin.Cell(minefield.Covered, false))
}

func TestTheCellUnderThePointerOpens(t *testing.T) {
	for _, c := range []struct{ setting, content, scale int }{{1, 1, 1}, {2, 1, 2}, {3, 1, 3}, {4, 2, 4}} {
		options := onBoard(".*......", "********", "......*.", ".*....*.")
		options.Scale = c.setting
		w := startOn(t, sizing.Display{Room: image.Pt(3000, 2000), ContentScale: float64(c.content)}, options)
		left, top, right, bottom := 12*c.scale, 75*c.scale, (12+128)*c.scale-1, (75+64)*c.scale-1
		for _, outside := range []image.Point{{left - 1, top}, {left, top - 1}, {right + 1, bottom}, {right, bottom + 1}} {
			w.click(outside)
		}
		w.wantState(minefield.Ready)
		for _, corner := range []image.Point{{left, top}, {right, top}, {left, bottom}, {right, bottom}} {
			w.click(corner)
		}
		w.wantBoard("3######2/########/########/1######2")
	}
}

func TestTheScaleIsLoweredUntilTheWindowFits(t *testing.T) {
	start(t, launch.Options{Scale: 8}).wantText("Scale 8 does not fit this screen, so scale 4 is in use.")
}

func TestTheFace(t *testing.T) {
	w := start(t, onBoard("*..*....*")).atClassicSize()
	at, face := image.Pt(72, 36), image.Pt(84, 48).Mul(2)
	w.mouse(w.cell(1, 0), input.LeftDown)
	w.wantSprite("the tense face", at, skin.Face(skin.Tense))
	w.wantSprite("a sunk cell", image.Pt(28, 75), skin.Sunk(minefield.Covered))
	w.mouse(w.cell(1, 0), input.LeftUp)

	w.mouse(face, input.LeftDown)
	w.wantSprite("the pressed face", at, skin.Face(skin.SmilePressed))
	w.mouse(w.cell(2, 0))
	w.wantSprite("the face, left", at, skin.Face(skin.Smile))
	w.mouse(w.cell(2, 0), input.LeftUp)
	w.wantBoard("#1#######")

	w.open(0, 0)
	w.wantSprite("the dead face", at, skin.Face(skin.Dead))
	w.click(face)
	w.win(0)
	w.wantSprite("the cool face", at, skin.Face(skin.Cool))
	w.wantDisplay(17, "000")
}

func TestTheCounterGoesNegativeAndGainsDigits(t *testing.T) {
	w := start(t, onBoard("*........")).atClassicSize()
	for x := range 4 {
		w.flag(x, 0)
	}
	w.wantDisplay(17, "-03")
	start(t, launch.Options{Level: "50x50/1234", Scale: 1}).wantDisplay(17, "1234")
}

func TestLosingFocusMidPressOpensNothing(t *testing.T) {
	w := start(t, onBoard("*......."))
	w.mouse(w.cell(0, 0), input.LeftDown, input.MiddleDown, input.Cancel, input.LeftUp, input.MiddleUp)
	w.wantBoard("########")
}

func TestAClickThatClosesAMenuOpensNothing(t *testing.T) {
	w := start(t, launch.Options{})
	w.press("Game")
	w.open(8, 8)
	w.wantState(minefield.Ready)
	w.wantNoText("Exit")
}

func TestAChordBegunOnTheFrame(t *testing.T) {
	w := start(t, onBoard("*..*...."))
	w.open(1, 0)
	w.flag(0, 0)
	w.mouse(image.Pt(10, 160), input.RightDown)
	w.mouse(w.cell(1, 0), input.LeftDown, input.LeftUp, input.RightUp)
	if got := w.game().Result().Clicks; got != (input.Clicks{Left: 1, Right: 1, Chord: 1}) {
		t.Errorf("clicks = %+v", got)
	}
}

func TestWinByKeysAlone(t *testing.T) {
	w := start(t, onBoard(".*.", "...", "..."))
	w.keys("Space Right F Left Enter Down Down Space Up Up Right Right Right Enter")
	w.wantBoard("1F1/111/000")
	w.wantState(minefield.Won)
}

func TestZAndXAreTheButtons(t *testing.T) {
	w := start(t, onBoard("*..*...."))
	for x, key := range []string{"X", "Z"} {
		w.mouse(w.cell(x, 0))
		w.keys(key)
	}
	w.set(func(s *settings.Settings) { s.ClickChords = false }) // so that only both keys together can chord
	w.Key(input.Key{Position: "Z"}, Press)
	w.keys("X")
	w.Key(input.Key{Position: "Z"}, Release)
	w.wantBoard("F11#####")
}

func TestKeysCanBeRebound(t *testing.T) {
	options := onBoard("*.......")
	options.Home = withSettings(t, "[keys]\nflag_cell = \"G\"\nnew_game = [\"F5\"]\n")
	w := start(t, options)
	w.keys("F Right G F2 Alt+G")
	w.wantBoard("#F######")
	w.wantText("New F5")
}

func TestAHeldKeyRepeatsOnlyMovement(t *testing.T) {
	w := start(t, onBoard("*......."))
	for _, key := range []string{"Right", "F"} {
		w.Key(input.Key{Position: key}, Press)
		w.Key(input.Key{Position: key}, Repeat)
	}
	w.wantBoard("##F#####")
}

func TestQuestionMarksAreAnOption(t *testing.T) {
	w := start(t, onBoard("*......."))
	w.flag(0, 0)
	w.flag(0, 0)
	w.inOptions("Controls", "A second right click leaves a question mark")
	w.flag(1, 0)
	w.flag(1, 0)
	w.wantBoard("#?######")
}

func TestTheClockStandsWhileTheWindowIsAway(t *testing.T) {
	w := start(t, launch.Options{})
	w.begun(5 * time.Second)
	w.SetMinimised(true)
	w.wait(10 * time.Second)
	w.SetMinimised(false)
	w.wait(time.Second)
	w.win(0)
	w.wantText("You won in 6.000 s", "Unranked")
	w.wantRecords("won?")
}

func TestAPauseHidesTheBoardAndAClickOnlyEndsIt(t *testing.T) {
	w := start(t, onBoard("*..*....*"))
	w.open(1, 0)
	w.keys("P")
	if w.wantText("Paused. Resume"); !w.scene.Picture.Hidden {
		t.Error("the board shows during a pause")
	}
	w.keys("Space H")
	w.open(0, 0)
	w.wantBoard("#1#######")
	if w.game().Paused() {
		t.Error("a click did not end the pause")
	}
}

func TestTimeIsKeptPast999(t *testing.T) {
	w := start(t, launch.Options{}).atClassicSize()
	w.win(1234500 * time.Millisecond)
	w.wantDisplay(110, "999")
	w.wantText("You won in 1234.500 s", "A new best time!")
	if got := w.records()[0].TimeMS; got != 1234500 {
		t.Errorf("the history has %d ms", got)
	}
}

func TestSettingTheWallClockBackChangesNothing(t *testing.T) {
	w := start(t, launch.Options{})
	w.lose(time.Second)
	w.keys("F2")
	w.wall = w.wall.Add(-time.Hour)
	w.begun(5 * time.Second)
	w.wall = w.wall.Add(-time.Hour)
	w.win(5 * time.Second)
	w.wantText("You won in 10.000 s")
	w.wantRecords("lost won")
}

func TestWhatMakesAGameUnranked(t *testing.T) {
	seed := uint64(4)
	for name, c := range map[string]struct {
		options launch.Options
		keys    string
		want    string
	}{
		"nothing":   {keys: "Alt+G Esc F1 Esc +", want: "won"},
		"a seed":    {options: launch.Options{Seed: &seed}, want: "won?"},
		"a file":    {options: onBoard(".*.", "...", "..."), want: "won?"},
		"a pause":   {keys: "P P", want: "won?"},
		"a hint":    {keys: "H", want: "won?"},
		"odds":      {keys: "O O", want: "won?"},
		"a copy":    {keys: "Ctrl+C", want: "won?"},
		"F3":        {keys: "F3", want: "abandoned won?"},
		"odds gone": {keys: "O F2", want: "abandoned? won"},
	} {
		t.Run(name, func(t *testing.T) {
			w := start(t, c.options)
			w.begun(time.Second)
			w.keys(c.keys)
			w.win(time.Second)
			w.wantRecords(c.want)
		})
	}
}

func TestTheSameBoardLiesAsItDidWithItsStartMarked(t *testing.T) {
	w := start(t, launch.Options{})
	w.open(3, 5)
	rows := w.game().Game.Layout().Rows()
	w.keys("F3")
	if marks := w.scene.Picture.Marks; len(marks) != 1 || marks[0].Cell != image.Pt(3, 5) || marks[0].Kind != board.Start {
		t.Errorf("marks = %v", marks)
	}
	if !slices.Equal(w.game().Game.Layout().Rows(), rows) {
		t.Error("the mines moved")
	}
}

func TestCustomExplainsABadValueAndKeepsWhatWasTyped(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("4 9 Tab 9 Tab 8 1 Enter")
	w.wantText("Width: 9 Height: 9 Mines: 81", "The number of mines must be from 1 to 80, not 81.")
	w.keys("x Enter")
	w.wantText("“x” is not a whole number.")
	w.typeText("１２")
	w.press("OK")
	if got := w.game().Game.Level().String(); got != "9x9/12" {
		t.Errorf("level = %s", got)
	}
	w.keys("4")
	w.wantText("Mines: 12")
	w.keys("Esc 3 4")
	w.wantText("Width: 30 Height: 16 Mines: 99")
}

func TestMenuChoicesAreRememberedAndFlagsAreNot(t *testing.T) {
	w := start(t, launch.Options{Skin: "dark", Level: edition.Expert})
	w.keys("F5")
	w.press("Look and Sound", "Play sounds")
	w.front.ui.Focus("options.language")
	w.keys("Down Down Enter")
	w = w.restart(launch.Options{})
	if s := w.settings; !s.Sound || s.Language != "es" || s.Skin != "" || s.Level != edition.Beginner || *w.Position() != image.Pt(40, 50) {
		t.Errorf("settings = %+v", s)
	}
}

func TestAMistakeInTheSettingsIsNamedEvenWithTheStripHidden(t *testing.T) {
	w := start(t, launch.Options{Home: withSettings(t, "status_strip = false\nskin = \"plaid\"\n")}).atClassicSize()
	w.wantText("Line 2", "plaid")
	w.win(time.Second)
	if got := w.Size().Size; got != image.Pt(168, 231).Mul(2) {
		t.Errorf("with no strip the window is %v", got)
	}
}

func TestAnUnwritableHomeIsToldAndPlayGoesOn(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	w := start(t, launch.Options{Home: filepath.Join(file, "home")})
	w.begun(time.Second)
	w.wantText("This game is not being saved")
	w.win(time.Second)
	w.wantText("could not be recorded yet")
	w.press("OK")
	w.wantText("You won in 2.000 s")

	if err := os.Remove(file); err != nil {
		t.Fatal(err)
	}
	w.keys("F2")
	w.lose(time.Second)
	w.wantRecords("won lost")
}

func TestBestTimesListRankedWinsAndResetKeepsTheHistory(t *testing.T) {
	w := start(t, launch.Options{})
	w.keys("F5")
	w.front.ui.Focus("options.name")
	w.typeText("玩家\x1b[1m")
	w.keys("Enter")
	for place, seconds := range []time.Duration{7, 9} {
		w.keys("F2")
		w.win(seconds * time.Second)
		w.wantText([]string{"A new best time!", "2nd of 2."}[place])
	}
	w.press("Game", "Best Times…")
	w.wantText("1 7.000 s 玩家[1m 2026-03-0", "2 9.000 s")
	w.press("Reset…", "No")
	w.wantText("7.000 s")
	w.press("Reset…", "Yes")
	w.wantText("No ranked wins yet.")
	w.wantRecords("won won")
}

func TestSoundIsOffUntilChosen(t *testing.T) {
	w := start(t, launch.Options{})
	w.lose(3 * time.Second)
	w.inOptions("Look and Sound", "Play sounds")
	w.keys("F2")
	w.begun(0)
	w.wait(2500 * time.Millisecond)
	w.win(0)
	w.keys("F2")
	w.lose(0)
	if want := []sound.Sound{sound.Tick, sound.Tick, sound.Win, sound.Loss}; !slices.Equal(w.sounds, want) {
		t.Errorf("sounds = %v, want %v", w.sounds, want)
	}
}

func TestAnIdleWindowSleepsAndARunningClockDrawsOnceASecond(t *testing.T) {
	w := start(t, launch.Options{}).atClassicSize()
	w.wait(time.Minute)
	w.Frame().Atlas()
	w.Frame().Changed()
	w.mouse(w.cell(3, 3))
	if _, timed := w.NextTick(); timed || w.Frame().Changed() {
		t.Error("an idle window wants a tick or a frame")
	}
	w.begun(0)
	w.Frame().Changed()
	frames := 0
	for range 100 {
		if w.wait(100 * time.Millisecond); w.Frame().Changed() {
			frames++
		}
	}
	if frames != 10 {
		t.Errorf("%d frames in 10 s", frames)
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for _, options := range []launch.Options{
		{Level: edition.Expert}, {Edition: "mooncake", Language: "zh-Hans"}, {Level: "300x300/15000"},
	} {
		t.Run(fmt.Sprint(options.Level, options.Edition), func(t *testing.T) {
			w := start(t, options)
			w.begun(0)
			w.keys("H O")
			w.wait(10 * time.Second) // each digit of the clock is drawn when it is first needed
			w.scene.Frame.OnText = nil
			if allocations := testing.AllocsPerRun(20, func() {
				w.now += time.Second
				w.Size()
				w.Frame().Changed()
				w.NextTick()
			}); allocations != 0 {
				t.Errorf("%v allocations a frame", allocations)
			}
		})
	}
}

func TestTheButtonKeyPicksFromAMenuThatItOpened(t *testing.T) {
	w := start(t, launch.Options{}).atClassicSize()
	for _, at := range []image.Point{{40, 20}, {60, 2 * (20 + 2 + 5*16 + 5 + 8)}} {
		w.mouse(at)
		w.keys("Z")
	}
	if w.settings.Level != edition.Expert {
		t.Errorf("level = %s", w.settings.Level)
	}
}

func TestManyMistakesInTheSettingsAreCounted(t *testing.T) {
	w := start(t, launch.Options{Home: withSettings(t, "a = 1\nb = 1\nc = 1\nd = 1\ne = 1\n[keys]\npause = []\n")})
	w.press("Next", "Next")
	w.wantText("Line 3")
	w.press("Next")
	w.wantText("Further mistakes in the settings: 2.", "OK")
	w.begun(time.Second)
	w = w.restart(launch.Options{})
	w.keys("Esc")
	if w.press("Resume"); !w.game().Ticking() {
		t.Error("a game with no key for Pause cannot go on")
	}
}

func TestOddsThatNeverShowedLeaveTheGameRanked(t *testing.T) {
	for keys, want := range map[string]string{"O O": "won", "O": "won?"} {
		w := start(t, launch.Options{})
		w.keys(keys)
		w.win(time.Second)
		w.wantRecords(want)
	}
}
