package app

import (
	"slices"

	"minesweeper/internal/window/mode"
)

func (a *App) top() mode.Mode { return a.modes[len(a.modes)-1] }

// enter puts a mode over the game, which waits until it is closed.
func (a *App) enter(m mode.Mode) {
	a.letGo()
	a.keepModes(1)
	a.modes = append(a.modes, m)
	a.env.Notices.Clear()
	a.updateModes()
}

// keepModes closes all but the lowest count modes.
func (a *App) keepModes(count int) {
	for _, m := range slices.Backward(a.modes[count:]) {
		m.Close()
	}
	a.modes = slices.Delete(a.modes, count, len(a.modes))
}

// updateModes brings every mode up to date, and notes what they are waiting for.
func (a *App) updateModes() {
	a.waiting, a.env.Interrupted = mode.Waiting{}, a.topDialog() != nil || a.menu.IsOpen()
	for i, m := range a.modes {
		if i >= len(a.modes) { // an update has closed it
			break
		}
		a.waiting.Join(m.Update(a.sightOf(i)))
	}
	a.stale = a.stale || a.waiting.Moved
	a.followWork()
}

func (a *App) sightOf(index int) mode.Sight {
	switch {
	case index < len(a.modes)-1:
		return mode.Covered
	case a.minimised:
		return mode.Minimised
	default:
		return mode.InSight
	}
}
