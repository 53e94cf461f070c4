// Package app is the windows: the game's stack of modes, its dialogs, its size, and the routing of events,
// commands and answers. One goroutine owns it. It knows nothing of GLFW or OpenGL, so tests drive
// all of it, and it never asks which mode is on.
package app

import (
	"cmp"
	"image"
	"math/rand/v2"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/format"
	"minesweeper/internal/intake"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/counters"
	"minesweeper/internal/window/daily"
	"minesweeper/internal/window/dialog"
	"minesweeper/internal/window/imports"
	"minesweeper/internal/window/keeper"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/mode"
	"minesweeper/internal/window/mode/editing"
	"minesweeper/internal/window/mode/playing"
	"minesweeper/internal/window/mode/training"
	"minesweeper/internal/window/race"
	"minesweeper/internal/window/sizing"
	"minesweeper/internal/window/speech"
)

// mostMistakes spares the player the rest of a settings file that is full of them.
const mostMistakes = 3

// App is the game's window, and the owner of its dialogs.
type App struct {
	env      mode.Env
	settings settings.Settings // those in force, the flags of this run included
	keeper   keeper.Keeper

	modes      []mode.Mode // the game is first, and the last is seen
	game       *playing.Mode
	companions []mode.Companion
	folder     dialog.Folder
	menu       ui.MenuBar
	menuUI     ui.Context
	teller     speech.Teller

	scene     scene.Scene
	wordings  [2]string // of scene.Words
	title     string
	sizer     sizing.Sizer
	minimised bool
	stale     bool // the strip and the layout must be worked out again

	stack
	devices
	wheel
	timers
	reading job.Slot // a file or a pasted board
	history job.Slot
	paster
	exit
}

// New returns the window's state, with its first game. Call [App.SetDisplay] next, and
// [App.Start] once the window is open.
func New(host mode.Host, files *store.Store, flags launch.Options) *App {
	a := &App{reading: job.Slot{Spare: job.ForDisk}}
	host.Run, host.Write = a.updating(host.Run), a.updating(host.Write)
	switch {
	case flags.Seed != nil:
		host.Rand = rand.New(rand.NewPCG(*flags.Seed, 0))
	case host.Rand == nil:
		host.Rand = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	a.env = mode.Env{Host: host, Post: a.do, Settings: &a.settings, Keeper: &a.keeper, Pointer: image.Pt(-1, -1)}
	a.env.Shown = func() mode.Shown { return a.top().Shown() }
	a.env.Fits, a.env.Theme = a.scene.Fits, a.scene.Theme
	a.folder = dialog.NewFolder(files.ReplayFolder())
	a.keeper = keeper.Keeper{Store: files, Run: host.Run, Write: host.Write, Tell: a.env.Notices.Warn}
	a.keeper.Changed, a.keeper.Withdraw = a.historyChanged, a.env.Notices.Withdraw
	a.env.Notices.Lasts = a.keeper.Retries

	var mistakes []locale.Message
	a.settings, mistakes = files.Settings()
	applyFlags(&a.settings, flags)
	if more := len(mistakes) - mostMistakes; more > 0 {
		mistakes = append(mistakes[:mostMistakes], locale.M("notice.more_mistakes", more))
	}
	game, notices := playing.New(&a.env, flags)
	a.game, a.modes = game, []mode.Mode{game}
	// They add to the pane in this order.
	a.companions = []mode.Companion{
		&daily.Companion{Env: &a.env}, &race.Companion{Env: &a.env}, &counters.Companion{Env: &a.env}, &training.Door{Env: &a.env},
		&imports.Companion{Env: &a.env},
	}
	a.update()
	switch {
	case flags.File != nil:
		a.show(flags.File)
	case flags.Position != nil:
		a.opened(intake.Content{Content: format.Content{Position: flags.Position}, Reading: flags.Reading}, nil)
	case flags.Daily && flags.Resumes():
		a.do(command.PlayDaily(host.Wall().Format(time.DateOnly)))
	}
	for _, n := range append(mistakes, notices...) {
		a.env.Notices.Warn(n)
	}
	a.update()
	return a
}

func applyFlags(s *settings.Settings, o launch.Options) {
	s.Level, s.Edition, s.Skin = cmp.Or(o.Level, s.Level), cmp.Or(o.Edition, s.Edition), cmp.Or(o.Skin, s.Skin)
	s.Language, s.Scale, s.FirstClick = cmp.Or(o.Language, s.Language), cmp.Or(o.Scale, s.Scale), cmp.Or(o.FirstClick, s.FirstClick)
	if o.NoGuess != nil {
		s.NoGuess = *o.NoGuess
	}
	if o.Grade != "" {
		s.NoGuess, s.Grade = true, o.Grade
	}
	if o.Cell != 0 { // a stored scale would override it
		s.Cell, s.Scale = o.Cell, 0
	}
	s.Range = cmp.Or(o.Range, s.Range)
}

// Start begins what should wait for the window: a replay's playing, and work in the background.
func (a *App) Start() {
	a.fillInAt = a.env.Now() + fillInDelay
	a.do(command.PlayPause)
	a.keeper.LeftDraft(func(file *store.DraftFile, left *store.Draft) { a.do(editing.Offer(&a.env, file, left)) })
	if most := a.sizer.LargestScale(); a.settings.Scale > most {
		a.env.Notices.Warn(locale.M("notice.scale", a.settings.Scale, most))
	}
	a.update()
}

// Close saves the running game and the window's position. The host then waits for its writes.
func (a *App) Close(position image.Point) {
	a.closeIf(func(d *Dialog) bool { return !d.isModal() }) // which keeps its size
	a.uncover()
	a.top().Close()
	if !a.sizer.Maximised() && !a.minimised {
		a.keeper.ChangeSettings(func(s *settings.Settings) { s.Window = &position })
	}
	a.keeper.Close()
}

// Quitting reports whether the player has asked to quit.
func (a *App) Quitting() bool { return a.quitting }

// Position gives where the window was at the last quit, if that is known.
func (a *App) Position() *image.Point { return a.settings.Window }

// updating makes every answer from a worker end as an event does.
func (a *App) updating(run job.Runner) job.Runner {
	return func(work func() func()) {
		run(func() func() {
			done := work()
			return func() {
				done()
				a.update()
			}
		})
	}
}

// update draws the consequences of whatever has just happened.
func (a *App) update() {
	a.stale = true
	a.updateModes()
}
