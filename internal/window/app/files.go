package app

import (
	"context"

	"minesweeper/internal/command"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/intake"
	"minesweeper/internal/skin"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/editing"
	"minesweeper/internal/window/mode/watching"
	"minesweeper/internal/window/race"
)

// Drop opens or imports what was dragged onto the window.
func (a *App) Drop(paths []string) {
	if len(paths) > 0 {
		a.menu.Close()
		a.do(dialog.CloseAll{Then: forDropped(paths)})
		a.update()
	}
}

func (a *App) openFile(path string) {
	job.Start(&a.reading, a.env.Run, func(context.Context) (format.Content, error) { return intake.Read(path) }, a.opened)
}

func (a *App) paste() {
	text := a.env.Clipboard()
	job.Start(&a.reading, a.env.Run, func(context.Context) (format.Content, error) { return format.Paste(text) }, a.opened)
}

// opened takes what was read. After an error the running game goes on as it was.
func (a *App) opened(c format.Content, err error) {
	switch {
	case err != nil:
		a.fail(err)
	case c.Recording != nil && format.IsChallenge(c.Recording):
		a.do(race.Offer(c.Recording))
	case c.Recording != nil && !format.IsBoard(c.Recording):
		a.show(c.Recording)
		a.do(command.PlayPause)
	case a.top().Do(editing.Load{Content: c}):
	case c.Recording != nil:
		a.show(c.Recording)
	default:
		a.edit(c)
	}
}

// show plays a board or a race, or shows a replay at its start.
func (a *App) show(rec *replay.Recording) {
	switch {
	case format.IsChallenge(rec):
		a.do(mode.Play{Recording: rec})
	case format.IsBoard(rec):
		a.do(mode.Play{Recording: mode.AsItLies(rec.Layout(), rec.Start, a.settings.RuleSet())})
	default:
		a.do(mode.Enter{Mode: watching.New(&a.env, rec)})
	}
}

func (a *App) edit(c format.Content) {
	a.do(mode.Enter{Mode: editing.New(&a.env, func() *skin.Skin { return a.scene.Skin }, c)})
}

// editShown opens the editor on the position on show, or on a blank one of its level.
func (a *App) editShown(blank bool) {
	if shown := a.picture().Cells; blank {
		a.edit(editing.Blank(shown.Level()))
	} else {
		a.edit(editing.Seen(shown))
	}
}
