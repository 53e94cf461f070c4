package app

import (
	"image"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/sizing"
)

// Title gives the window's title, which names any edition but the default.
func (a *App) Title() string {
	a.refresh()
	return a.title
}

func makeTitle(words *locale.Catalog, e edition.Edition) string {
	if e.Name == edition.Default().Name || caption.Edition(words, e.Name) == words.Text("app.title") {
		return words.Text("app.title")
	}
	return words.Text("app.title_of", caption.Edition(words, e.Name))
}

// Size gives the size that the window should have.
func (a *App) Size() sizing.Request {
	a.refresh()
	return a.sizer.Request(a.sizer.Least(&a.settings))
}

// Resized takes the size of the window's content, in device pixels.
func (a *App) Resized(size image.Point) {
	a.sizer.Resized(size, a.env.Now())
	a.stale = true
}

// SetDisplay takes the screen that the window is on.
func (a *App) SetDisplay(d sizing.Display) {
	if d.ContentScale != a.sizer.Display.ContentScale {
		a.sizer.FollowContent()
	}
	a.stale = a.stale || d != a.sizer.Display
	a.sizer.Display = d
}

// SetMaximised takes whether the window fills its screen.
func (a *App) SetMaximised(maximised bool) {
	a.sizer.SetMaximised(maximised)
	a.stale = true
}

// SetMinimised takes whether the window is away.
func (a *App) SetMinimised(minimised bool) {
	a.minimised = minimised
	a.letGo()
	a.update()
}
