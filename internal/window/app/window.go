package app

import (
	"image"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/window/screen"
	"minesweeper/internal/window/sizing"
)

// windowState is what is known of the window beside its sizer.
type windowState struct {
	base  image.Point // the device pixels that the game is laid out in
	least image.Point // that the user may shrink the window to

	minimised        bool
	pausedByMinimise bool
}

// Title gives the window's title, which names any edition but the default.
func (a *App) Title() string {
	a.refresh()
	return a.title
}

func (a *App) makeTitle() string {
	words, name := a.scene.Words, a.shown().Edition.Name
	if name == edition.Default().Name {
		return words.Text("app.title")
	}
	return words.Text("app.title_of", screen.EditionTitle(words, name))
}

// Size gives the size that the window should have.
func (a *App) Size() sizing.Request {
	a.refresh()
	return a.sizer.Request(a.least)
}

// Resized takes the size of the window's content, in device pixels.
func (a *App) Resized(size image.Point) {
	a.sizer.Resized(size, a.host.Now())
	a.stale = true
}

// SetDisplay takes the screen that the window is on.
func (a *App) SetDisplay(d sizing.Display) {
	if d.ContentScale != a.sizer.Display.ContentScale {
		a.sizer.FollowContent()
	}
	a.stale = a.stale || d != a.sizer.Display
	a.movedInPress = a.movedInPress || d.Below != a.sizer.Display.Below
	a.sizer.Display = d
}

// SetMaximised takes whether the window fills its screen.
func (a *App) SetMaximised(maximised bool) {
	a.sizer.SetMaximised(maximised)
	a.stale = true
}

// SetMinimised pauses the game while the window is away. A pause of the player's own stays.
func (a *App) SetMinimised(minimised bool) {
	a.minimised = minimised
	a.letGo()
	switch {
	case a.viewer != nil && minimised && a.viewer.Playing():
		a.viewer.PlayPause(a.host.Now())
	case a.viewer == nil && !minimised && a.pausedByMinimise:
		a.game.Unpause()
	}
	a.pausedByMinimise = a.pausedByMinimise && minimised
	a.settle()
}
