package app

import (
	"image"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/screen"
	"minesweeper/minefield"
)

// do carries out a command of a key, a menu, a button or a dialog. nil is no command.
func (a *App) do(command any) {
	switch c := command.(type) {
	case func():
		c()
	case input.Command:
		a.doKeyed(c)
	case scene.Control:
		a.control(c)
	case scene.Seek:
		a.viewer.GoTo(time.Duration(c))
	case screen.Option:
		a.change(c)
	case screen.ChooseEdition:
		a.newGameWith(func(s *settings.Settings) { s.Edition = string(c) })
	case screen.ChooseLevel:
		a.chooseLevel(edition.LevelName(c))
	case screen.Show:
		a.show(c)
	case screen.Dialog:
		a.open(c)
	case screen.Close:
		a.dialogs = a.dialogs[:len(a.dialogs)-1]
		a.do(c.Then)
	case screen.OpenPath:
		a.openFile(string(c))
	case screen.SavePath:
		a.saveFile(string(c))
	case screen.ResetBestTimes:
		a.editHistory(func(s *store.Store) error { return s.ResetBestTimes(stats.Key(c)) })
	case screen.DeleteReplay:
		a.editHistory(func(s *store.Store) error { return s.DeleteReplay(string(c)) })
	}
}

func (a *App) doKeyed(c input.Command) {
	switch c {
	case input.NewGame:
		a.mayAbandon(a.newGame)
	case input.SameBoard:
		a.sameBoard()
	case input.Beginner:
		a.chooseLevel(edition.Beginner)
	case input.Intermediate:
		a.chooseLevel(edition.Intermediate)
	case input.Expert:
		a.chooseLevel(edition.Expert)
	case input.Custom:
		a.open(screen.NewCustom(edition.Default().Level(a.settings.Custom, nil)))
	case input.ScaleUp:
		a.setScale(min(a.scene.Scale+1, a.sizer.LargestScale()))
	case input.ScaleDown:
		a.setScale(max(a.scene.Scale-1, 1))
	case input.ScaleAuto:
		a.setScale(0)
	case input.Hint:
		a.hint()
	case input.Odds:
		a.coach.ToggleOdds()
	case input.Review:
		a.review()
	case input.OpenFile:
		a.open(screen.NewOpen(a.dialogFolder()))
	case input.SaveFile:
		a.askWhereToSave()
	case input.CopyBoard:
		a.copyBoard()
	case input.PasteBoard:
		a.pasteBoard()
	case input.HowToPlay:
		a.open(&screen.Help{Edition: a.shown().Edition, Keys: a.settings.Keys})
	case input.Quit:
		a.quitting = true
	default:
		if a.viewer != nil {
			a.doInReplay(c)
		} else {
			a.doInGame(c)
		}
	}
}

func (a *App) doInReplay(c input.Command) {
	switch c {
	case input.OpenCell, input.Pause:
		a.control(scene.PlayPause)
	case input.CursorLeft:
		a.control(scene.StepBack)
	case input.CursorRight:
		a.control(scene.StepForward)
	case input.CursorUp:
		a.control(scene.Faster)
	case input.CursorDown:
		a.control(scene.Slower)
	case input.PreviousMark, input.NextMark:
		a.viewer.Jump(c == input.NextMark)
	}
}

func (a *App) control(c scene.Control) {
	switch v := a.viewer; c {
	case scene.PlayPause:
		v.PlayPause(a.host.Now())
	case scene.StepBack, scene.StepForward:
		v.Step(c == scene.StepForward)
	case scene.Slower:
		v.ChangeSpeed(-1)
	case scene.Faster:
		v.ChangeSpeed(1)
	case scene.ToggleHeat:
		v.ToggleHeat()
	case scene.TryAgain:
		a.tryAgain()
	case scene.CloseReplay:
		a.closeViewer()
	}
}

func (a *App) setScale(scale int) {
	a.change(func(s *settings.Settings) { s.Scale = scale })
	a.sizer.FollowContent()
	a.scene.Board.ResetZoom()
}

// unrankIfShown is for help that only matters to the live game while it can still be won.
func (a *App) unrankIfShown() {
	if a.viewer == nil && !a.game.Game.State().Over() {
		a.game.Ranked = false
	}
}

func (a *App) hint() {
	switch r := a.shown(); {
	case r.Game.State().Over(), a.viewer == nil && a.game.Paused():
	case r.Game.State() != minefield.Ready:
		a.unrankIfShown()
		a.coach.AskHint(func(cell image.Point) { a.bringIntoView = &cell })
	case r.Recording.Start != nil:
		a.inform(locale.M("coach.start_cell"))
	case r.Recording.Given:
		a.inform(locale.M("coach.no_start"))
	default:
		a.inform(locale.M("coach.first_click"))
	}
}
