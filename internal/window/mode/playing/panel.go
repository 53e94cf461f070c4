package playing

import (
	"image"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
)

// addPanel puts the mines left, the time and the levels beside the board.
func (s Status) addPanel(strip *scene.Strip, words *locale.Catalog) {
	minesLeft := words.Text("strip.mines_left", s.Round.Game.MinesLeft())
	clock := words.Text("strip.time", int(s.Elapsed/time.Second))
	levels, chosen, start := edition.Standard(), s.Round.Recording.LevelName, s.Round.Edition.NewButton
	titles := make([]string, len(levels))
	for i, level := range levels {
		titles[i] = caption.Level(words, level)
	}
	strip.AddPane(func(u *ui.Context, f *ui.Flow) (c command.Command) {
		u.Heading(f, minesLeft)
		u.Heading(f, clock)
		u.Groove(f.Take(3 * ui.Gap))
		for i, level := range levels {
			if u.Radio(string(level), f.Take(ui.ChoiceHeight+2), titles[i], level == chosen) {
				c = command.ChooseLevel(level)
			}
		}
		f.Take(2 * ui.Gap)
		button := f.Take(ui.ButtonHeight)
		button.Max = image.Pt(button.Min.X+max(u.Measure(words.Text(start))+24, 72), button.Max.Y)
		if u.Tool(start, button, false, u.Colors.Surface, u.Colors.Text) {
			c = command.NewGame
		}
		return c
	})
}
