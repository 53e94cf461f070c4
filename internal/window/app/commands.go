package app

import (
	"slices"

	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/command"
	"minesweeper/internal/window/dialog"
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
	switch c := c.(type) {
	case command.Name:
		a.doNamed(c)
	case settings.Change:
		a.change(c)
	case command.OpenPath:
		a.openFile(string(c))

	case dialog.Open:
		a.open(c.Dialog)
	case dialog.Close:
		a.dialogs = a.dialogs[:len(a.dialogs)-1]
		a.do(c.Then)
	case dialog.CloseAll:
		a.dialogs = nil
		a.do(c.Then)
	case dialog.EditHistory:
		a.editHistory(c)

	case mode.Enter:
		a.enter(c.Mode)
	case mode.Leave:
		a.keepModes(len(a.modes) - 1)
	case mode.Return:
		a.keepModes(1)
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
	case command.OpenFile:
		a.open(dialog.NewOpen(&a.env.Folder))
	case command.PasteBoard:
		a.paste()
	case command.HowToPlay:
		a.open(&dialog.Help{Edition: a.top().Setting().Edition, Keys: a.settings.Keys})
	case command.PlayerName:
		a.open(dialog.NewName(a.settings.Name))
	case command.About:
		a.open(dialog.About{Skin: a.scene.Skin})
	case command.Quit:
		a.quitting = true
	}
}

// change applies a choice to this run and to the settings file.
func (a *App) change(apply settings.Change) {
	before := a.settings
	apply(&a.settings)
	a.keeper.ChangeSettings(apply)
	a.followSizes(before)
}
