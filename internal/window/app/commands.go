package app

import (
	"slices"

	"minesweeper/internal/command"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/window/mode"
)

// do carries out a command of a key, a menu, a button, a dialog or a mode.
func (a *App) do(c command.Command) {
	if c == nil {
		return
	}
	for _, m := range slices.Backward(a.modes) {
		if m.Do(c) {
			return
		}
	}
	if a.doImport(c) || a.doDialog(c) {
		return
	}
	switch c := c.(type) {
	case command.Name:
		a.doNamed(c)
	case settings.Change:
		a.change(c)
	case quitAnyway:
		a.quitting = true
	case command.OpenPath:
		a.openFile(string(c))

	case mode.Enter:
		a.enter(c.Mode)
	case mode.Leave:
		a.keepModes(len(a.modes) - 1)
		a.comeBack()
	case mode.Return:
		a.keepModes(1)
		a.dropAside()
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
		a.askToQuit()
	}
}

// change applies a choice to this run and to the settings file.
func (a *App) change(apply settings.Change) {
	before := a.settings
	apply(&a.settings)
	a.keeper.ChangeSettings(apply)
	a.followSizes(before)
}
