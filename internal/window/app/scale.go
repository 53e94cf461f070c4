package app

import (
	"minesweeper/internal/command"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/board"
)

// rescale takes a step to larger or smaller cells, or goes back to filling the window. A named
// scale steps by whole scales.
func (a *App) rescale(name command.Name) {
	larger := name == command.ScaleUp
	switch {
	case name == command.ScaleAuto:
		a.setCell(0)
		a.sizer.FollowContent()
	case a.settings.Scale == 0:
		a.setCell(max(board.NextPitch(a.scene.Board.Pitch(), larger), settings.MinCell))
	case larger:
		a.setScale(min(a.scene.Text.Pixels(1)+1, a.sizer.LargestScale()))
	default:
		a.setScale(max(a.scene.Text.Pixels(1)-1, 1))
	}
	a.scene.Board.ResetZoom()
}

func (a *App) setScale(scale int) { a.change(func(s *settings.Settings) { s.Scale = scale }) }

func (a *App) setCell(cell int) { a.change(func(s *settings.Settings) { s.Cell, s.Scale = cell, 0 }) }

// zoom changes the cells by a pixel a step, keeping the board still under the pointer. A board
// too large for any screen is only looked at more closely, which leaves the options alone.
func (a *App) zoom(steps int) {
	area := &a.scene.Board
	if a.sizer.OutgrowsScreen(a.scene.Need) {
		area.SetPitch(board.NextPitch(area.Pitch(), steps > 0), a.env.Pointer)
		return
	}
	cell := min(max(area.Pitch()+steps, settings.MinCell), settings.MaxCell)
	area.SetPitch(cell, a.env.Pointer)
	a.setCell(cell)
}

// followSizes fits the window to sizes that the settings have just been given. Cells that are to
// fill the window leave it as it is.
func (a *App) followSizes(before settings.Settings) {
	now := &a.settings
	if changed := now.Scale != before.Scale || now.Cell != before.Cell; changed && now.Scale+now.Cell > 0 {
		a.sizer.FollowContent()
	}
}
