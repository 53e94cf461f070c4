package app

import (
	"slices"

	"minesweeper/internal/game/replay"
	"minesweeper/internal/window/mode"
)

func (a *App) top() mode.Mode { return a.modes[len(a.modes)-1] }

// leave is the one gate on every way out of a mode. It asks the top mode, and calls then if and when
// that agrees. Nothing may have been changed before.
func (a *App) leave(game *replay.Recording, then func()) {
	top := a.top()
	asker, asks := top.(mode.Asker)
	if !asks {
		then()
		return
	}
	asker.AskToLeave(game, func() {
		if a.top() == top { // a slow save may outlast the mode
			then()
		}
	})
}

// enter puts a mode over the game, which waits until it is closed.
func (a *App) enter(newMode mode.Enter) {
	a.letGo()
	a.uncover()
	a.turnToBoard()
	a.env.Notices.Clear()
	a.modes = append(a.modes, newMode())
	a.updateModes()
}

// comeBack goes back to the game, or to the dialog that gave way to the mode.
func (a *App) comeBack() {
	a.letGo()
	a.uncover()
	a.showHidden()
}

func (a *App) returnToGame(then func()) {
	a.releaseBoard()
	a.scene.UI.Focus("") // the keys are for the board now
	a.uncover()
	a.turnToGame()
	if then != nil {
		then()
	}
}

// uncover closes the mode over the game, and forgets any file that was asked for there.
func (a *App) uncover() {
	if len(a.modes) > 1 {
		a.top().Close()
		a.reading.Cancel()
		a.modes = slices.Delete(a.modes, 1, 2)
	}
}

// updateModes brings every mode up to date, and notes what they are waiting for.
func (a *App) updateModes() {
	a.waiting, a.env.Interrupted = mode.Waiting{}, a.modal() != nil || a.menu.IsOpen()
	for i, m := range a.modes {
		if i >= len(a.modes) { // an update has closed it
			break
		}
		a.waiting.Join(m.Update(a.sightOf(i)))
	}
	for _, each := range a.companions {
		a.waiting.Join(each.Update(a.game.Match()))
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
