package app

import (
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/watching"
	"minesweeper/internal/window/sharing"
)

// do carries out a command of a key, a menu, a button, a dialog or a mode.
func (a *App) do(c command.Command) {
	if c == nil {
		return
	}
	if name, _ := c.(command.Name); name == command.Hint || name == command.Odds || name == command.Pause {
		a.env.Notices.Clear() // or they would hide the answer
	}
	for _, m := range slices.Backward(a.modes) {
		if m.Do(c) {
			return
		}
	}
	taken := slices.ContainsFunc(a.companions, func(each mode.Companion) bool { return each.Do(c) })
	if taken || sharing.Do(&a.env, c) || a.doDialog(c) {
		return
	}
	switch c := c.(type) {
	case command.Name:
		a.doNamed(c)
	case command.Call:
		c()
	case settings.Change:
		a.change(c)
	case watching.Open:
		a.openReplay(c)
	case mode.Enter:
		a.leave(nil, func() { a.enter(c) })
	case mode.Leave:
		a.leave(nil, a.comeBack)
	case mode.Return:
		a.leave(c.For, func() { a.returnToGame(c.Then) })
	case mode.Begun:
		a.reading.Cancel() // its late answer would abandon that game
	case mode.Refit:
		a.sizer.FollowContent()
	case mode.Release:
		a.releaseBoard()
	case mode.Failed:
		a.fail(c.Cause)
	}
}

func (a *App) doNamed(name command.Name) {
	switch name {
	case command.ScaleUp, command.ScaleDown, command.ScaleAuto:
		a.rescale(name)
	case command.PasteBoard:
		a.paste()
	case command.EditPosition, command.NewPosition:
		a.editShown(name == command.NewPosition)
	case command.Quit:
		a.leave(nil, a.secureAndQuit)
	}
}

// change applies a choice to this run and to the settings file.
func (a *App) change(apply settings.Change) {
	before := a.settings
	apply(&a.settings)
	a.keeper.ChangeSettings(apply)
	a.followSizes(before)
}
