package app

import (
	"context"

	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/command"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/watching"
)

// Drop opens the first of the files that were dragged onto the window.
func (a *App) Drop(paths []string) {
	if len(paths) > 0 {
		a.menu.Close()
		a.do(dialog.CloseAll{Then: command.OpenPath(paths[0])})
		a.update()
	}
}

func (a *App) openFile(path string) {
	job.Start(&a.reading, a.env.Run, func(context.Context) (*replay.Recording, error) { return format.Open(path) }, a.opened)
}

func (a *App) paste() {
	text := a.env.Clipboard()
	job.Start(&a.reading, a.env.Run, func(context.Context) (*replay.Recording, error) {
		c, err := format.Paste(text)
		if err != nil {
			return nil, err
		}
		return c.AsRecording()
	}, a.opened)
}

// opened takes what was read. After an error the running game goes on as it was.
func (a *App) opened(rec *replay.Recording, err error) {
	if err != nil {
		a.fail(err)
		return
	}
	if a.show(rec); !format.IsBoard(rec) {
		a.do(command.PlayPause)
	}
}

// show plays a board, or shows a replay at its start.
func (a *App) show(rec *replay.Recording) {
	if format.IsBoard(rec) {
		a.do(mode.Play{Recording: mode.AsItLies(rec.Layout(), rec.Start, a.settings.RuleSet())})
	} else {
		a.enter(watching.New(&a.env, rec))
	}
}
