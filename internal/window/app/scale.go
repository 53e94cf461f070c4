package app

import (
	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/command"
)

func (a *App) rescale(name command.Name) {
	scale := 0
	switch name {
	case command.ScaleUp:
		scale = min(a.scene.Scale+1, a.sizer.LargestScale())
	case command.ScaleDown:
		scale = max(a.scene.Scale-1, 1)
	}
	a.change(func(s *settings.Settings) { s.Scale = scale })
	a.sizer.FollowContent()
	a.scene.Board.ResetZoom()
}

// followSizes fits the window to sizes that the settings have just been given.
func (a *App) followSizes(before settings.Settings) {
	if a.settings.Scale != before.Scale {
		a.sizer.FollowContent()
	}
}
