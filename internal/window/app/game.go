package app

import (
	"context"
	"image"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/format"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
	"minesweeper/internal/solve/review"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/sys/sound"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/screen"
	"minesweeper/internal/window/watch"
	"minesweeper/minefield"
)

// game is the match being played, and what has come of it.
type game struct {
	*match.Match
	state   minefield.State // as last followed
	changes int

	place   int
	verdict locale.Message
	judge   job.Slot
}

// firstGame sets up the game of a fresh start, and gives the notices of resuming.
func (a *App) firstGame() (notices []locale.Message) {
	if a.options.Resumes() {
		var saved *store.Game
		var rec *replay.Recording
		if saved, rec, notices = a.keeper.Store.Resume(); saved != nil {
			if !rec.Given { // so that the next game is of the same kind
				a.settings.Edition, a.settings.Level = rec.RuleSet.Edition, rec.LevelName
			}
			a.begin(match.Resume(a.matchEnv(), rec), saved)
			return notices
		}
	}
	a.newGame()
	if rec := a.options.File; rec != nil && format.IsBoard(rec) {
		a.playBoard(rec.Layout(), rec.Start, a.settings.RuleSet())
	} else if rec != nil {
		a.watch(rec)
	}
	return notices
}

// begin puts a match in place of the present one, which is abandoned if it is running.
func (a *App) begin(m *match.Match, saved *store.Game) {
	if old := a.game; old != nil {
		old.StopDealer()
		old.judge.Cancel()
		if old.Running() {
			a.keeper.Finish(old.Match, nil)
		}
		if old.Game.Level().Size != m.Game.Level().Size {
			a.sizer.FollowContent()
			a.cursor = image.Point{}
		}
	}
	a.closeViewer()
	a.game, a.notices, a.held = &game{Match: m, changes: m.Game.Changes()}, nil, 0
	if saved != nil {
		a.game.state = m.Game.State()
	}
	a.keeper.Follow(saved)
	if start := m.Recording.Start; start != nil {
		a.cursor, a.bringIntoView = *start, start
	}
}

// mayAbandon runs start, after asking if it would abandon a game and the options say to ask.
func (a *App) mayAbandon(start func()) {
	if a.game.Running() && (a.settings.AskToAbandon || a.game.Edition.AskToAbandon) {
		a.do(screen.Ask{Question: locale.M("ask.abandon"), Then: start})
	} else {
		start()
	}
}

func (a *App) newGame() {
	m := match.New(a.matchEnv(), a.settings.Level, a.settings.RuleSet())
	m.Ranked = a.options.Seed == nil
	a.begin(m, nil)
}

// newGameWith changes the settings that a new game depends on, and starts one.
func (a *App) newGameWith(apply func(*settings.Settings)) {
	a.mayAbandon(func() {
		a.change(apply)
		a.newGame()
	})
}

func (a *App) chooseLevel(level edition.LevelName) {
	a.newGameWith(func(s *settings.Settings) {
		if s.Level = level; !level.IsStandard() {
			s.Custom = level
		}
	})
}

// playBoard plays a board as it lies, which rules out both a promise of no guess and forgiveness.
func (a *App) playBoard(layout *minefield.Layout, start *image.Point, rules edition.RuleSet) {
	rules.NoGuess, rules.Forgiving = false, false
	a.mayAbandon(func() { a.begin(match.On(a.matchEnv(), replay.OfBoard(layout, start, rules)), nil) })
}

// startCell gives the start cell of the board on show, where known.
func (a *App) startCell() *image.Point {
	if a.viewer != nil {
		return a.viewer.Start()
	}
	return a.game.Start()
}

func (a *App) sameBoard() {
	if rec := a.shown().Recording; rec.Layout() != nil {
		a.playBoard(rec.Layout(), a.startCell(), rec.RuleSet)
	}
}

func (a *App) tryAgain() {
	if rec := a.viewer.Practice(); rec.Layout() != nil {
		a.mayAbandon(func() { a.begin(match.On(a.matchEnv(), rec), nil) })
	}
}

// watch shows a recording. The game waits, paused, until the replay is closed.
func (a *App) watch(rec *replay.Recording) {
	a.letGo()
	a.closeViewer()
	a.viewer, a.notices = watch.New(rec, a.host.Run), nil
}

func (a *App) closeViewer() {
	if a.viewer != nil {
		a.viewer.Close()
		a.viewer = nil
	}
}

func (a *App) review() {
	if a.viewer == nil && a.game.Game.State().Over() {
		a.watch(a.game.Recording)
	}
	if a.viewer != nil {
		a.viewer.Review()
	}
}

// followGame reacts to a move, and to the start and the end of the game.
func (a *App) followGame() {
	g := a.game
	if g.Ticking() && (a.viewer != nil || a.minimised) { // also if the dealer has only just started it
		g.Pause()
		a.pausedByMinimise = a.viewer == nil
	}
	if g.changes != g.Game.Changes() {
		g.changes, a.notices = g.Game.Changes(), nil
	}
	was, state := g.state, g.Game.State()
	if g.state = state; state == was {
		return
	}
	if was == minefield.Ready {
		g.Recording.Started, g.Recording.Player = a.host.Wall(), a.settings.Name
	}
	if !state.Over() {
		return
	}
	a.keeper.Finish(g.Match, func(place int) { g.place = place })
	if state == minefield.Won {
		a.play(sound.Win)
		return
	}
	a.play(sound.Loss)
	rec := g.Snapshot()
	job.Start(&g.judge, a.host.Run, func(ctx context.Context) (review.Judgement, error) {
		return review.Judge(ctx, &rec)
	}, func(j review.Judgement, _ error) { g.verdict = j.Message() }) // it fails only when cancelled
}
