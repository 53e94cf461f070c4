package app

import (
	"context"
	"slices"

	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/intake"
	"minesweeper/internal/locale"
	"minesweeper/internal/sys/filesystem"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/window/checking"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/imports"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/editing"
	"minesweeper/internal/window/mode/watching"
	"minesweeper/internal/window/race"
)

// Drop takes what was dragged onto the window: a folder, a bundle or several replays are imported,
// and otherwise the first file is opened.
func (a *App) Drop(paths []string) {
	if len(paths) == 0 {
		return
	}
	a.menu.Close()
	a.closeModals()
	a.bringForward(nil)
	job.Start(&a.reading, a.env.Run, func(context.Context) (bool, error) { return areMany(paths), nil }, func(many bool, _ error) {
		if many {
			a.do(imports.Start(paths))
		} else {
			a.openFile(paths[0])
		}
	})
	a.update()
}

func areMany(paths []string) bool {
	holdsMany := func(path string) bool { return format.IsBundle(path) || filesystem.IsFolder(path) }
	isOther := func(path string) bool { return !format.IsReplayFile(path) }
	return slices.ContainsFunc(paths, holdsMany) || len(paths) > 1 && !slices.ContainsFunc(paths, isOther)
}

func (a *App) openReplay(c watching.Open) {
	if c.Path == "" {
		a.open(dialog.Tell{News: locale.M("stats.no_replay")})
		return
	}
	job.Start(&a.reading, a.env.Run, func(context.Context) (*replay.Recording, error) {
		return format.Open(c.Path)
	}, func(rec *replay.Recording, err error) {
		if err != nil {
			a.fail(err)
		} else {
			a.watch(rec, c.Prepare)
		}
	})
}

func (a *App) watch(rec *replay.Recording, prepare func(*watching.Mode) mode.Mode) {
	a.do(mode.Enter(func() mode.Mode { return prepare(watching.New(&a.env, rec)) }))
}

func (a *App) openFile(path string) {
	reader := a.reader()
	job.Start(&a.reading, a.env.Run, func(ctx context.Context) (intake.Content, error) { return reader.Read(ctx, path) }, a.opened)
}

func (a *App) reader() intake.Reader {
	const mostLegible = 200 * 200 // cells on a screen
	r, cells := intake.Reader{Store: a.keeper.Store}, a.picture().Cells
	if size := cells.Level().Size; size.X*size.Y <= mostLegible {
		r.OnShow.Size = size
		for at := range grid.All(size) {
			r.OnShow.Cells = append(r.OnShow.Cells, cells.Cell(at))
		}
	}
	return r
}

// opened takes what was read. After an error the running game goes on as it was.
func (a *App) opened(c intake.Content, err error) {
	switch {
	case err != nil:
		a.fail(err)
	case c.Recording != nil && format.IsChallenge(c.Recording):
		a.do(race.Offer(c.Recording))
	case c.Recording != nil && !format.IsBoard(c.Recording):
		a.watch(c.Recording, (*watching.Mode).Play)
	case c.Reading != nil && checking.IsNeeded(c.Reading):
		a.do(checking.Open(&a.env, c.Reading, a.load))
	default:
		a.load(c)
	}
}

// load takes a board or a position.
func (a *App) load(c intake.Content) {
	switch {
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
		a.do(mode.Play{Recording: replay.AsItLies(rec.Layout(), rec.Start, a.settings.RuleSet())})
	default:
		a.watch(rec, func(m *watching.Mode) mode.Mode { return m })
	}
}

func (a *App) edit(c intake.Content) {
	a.do(mode.Enter(func() mode.Mode { return editing.New(&a.env, c) }))
}

// editShown opens the editor on the position on show, or on a blank one of its level.
func (a *App) editShown(blank bool) {
	shown := a.top().Shown()
	if blank {
		a.edit(editing.Blank(shown.Game.Level()))
		return
	}
	shown.Unrank(match.Edited)
	a.edit(editing.Seen(shown.Game))
}
