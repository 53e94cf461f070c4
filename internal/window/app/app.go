// Package app is the window's state, and the routing of its events, commands and answers. One
// goroutine owns it. It knows nothing of GLFW or OpenGL, so tests drive all of it.
package app

import (
	"cmp"
	"image"
	"math/rand/v2"
	"time"

	"minesweeper/internal/game/play"
	"minesweeper/internal/locale"
	"minesweeper/internal/store"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/sys/sound"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/coach"
	"minesweeper/internal/window/keeper"
	"minesweeper/internal/window/launch"
	"minesweeper/internal/window/match"
	"minesweeper/internal/window/sizing"
	"minesweeper/internal/window/watch"
)

// mostMistakes keeps a settings file that is full of them from pushing the strip off the screen.
const mostMistakes = 3

// Host is the outside world of the window.
type Host struct {
	Now   func() time.Duration // a monotonic clock, which also stamps pointer events
	Wall  func() time.Time     // only ever for dates
	Run   job.Runner
	Write job.Runner // runs its jobs one at a time, in order
	Rand  *rand.Rand // deals the boards unless the options have a seed; nil for an unpredictable source

	Play         func(sound.Sound)
	Clipboard    func() string
	SetClipboard func(string)
	Language     locale.Language // the system's
}

// App is one window.
type App struct {
	host     Host
	options  launch.Options
	settings settings.Settings // those in force, the flags of this run included
	keeper   keeper.Keeper

	game   *game
	viewer *watch.Viewer // covers the game while a replay is on show
	coach  coach.Coach

	scene   scene.Scene
	wording string // of scene.Words
	title   string
	sizer   sizing.Sizer
	menu    ui.MenuBar
	menuUI  ui.Context
	dialogs []*dialog // the last is on top, and takes the events
	notices []notice
	stale   bool // the strip and the layout must be worked out again

	hands
	timers
	windowState
	folder   string   // where the file dialog opens
	reading  job.Slot // a file or a pasted board
	quitting bool
}

// New returns the window's state, with its first game. Call [App.SetDisplay] next, and
// [App.Start] once the window is open.
func New(host Host, files *store.Store, options launch.Options) *App {
	a := &App{host: host, options: options, hands: hands{pointer: image.Pt(-1, -1)}}
	a.host.Run, a.host.Write = a.settling(host.Run), a.settling(host.Write)
	a.keeper = keeper.Keeper{Store: files, Run: a.host.Run, Write: a.host.Write, Tell: a.warn}
	a.keeper.Reviewed = a.showHistory
	a.coach.Run = a.host.Run

	switch {
	case options.Seed != nil:
		a.host.Rand = rand.New(rand.NewPCG(*options.Seed, 0))
	case host.Rand == nil:
		a.host.Rand = rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}

	var notices []locale.Message
	a.settings, notices = files.Settings()
	a.applyFlags()
	if more := len(notices) - mostMistakes; more > 0 {
		notices = append(notices[:mostMistakes], locale.M("notice.more_mistakes", more))
	}
	for _, n := range append(notices, a.firstGame()...) {
		a.warn(n)
	}
	a.settle()
	return a
}

func (a *App) applyFlags() {
	s, o := &a.settings, a.options
	s.Level, s.Edition, s.Skin = cmp.Or(o.Level, s.Level), cmp.Or(o.Edition, s.Edition), cmp.Or(o.Skin, s.Skin)
	s.Language, s.Scale, s.FirstClick = cmp.Or(o.Language, s.Language), cmp.Or(o.Scale, s.Scale), cmp.Or(o.FirstClick, s.FirstClick)
	if o.NoGuess != nil {
		s.NoGuess = *o.NoGuess
	}
}

// Start begins what should wait for the window: a replay's playing, and work in the background.
func (a *App) Start() {
	now := a.host.Now()
	a.fillInAt = now + fillInDelay
	if a.viewer != nil {
		a.viewer.PlayPause(now)
	}
	if most := a.sizer.LargestScale(); a.settings.Scale > most {
		a.warn(locale.M("notice.scale", a.settings.Scale, most))
	}
	a.settle()
}

// Close saves the running game and the window's position. The host then waits for its writes.
func (a *App) Close(position image.Point) {
	a.keeper.Close(a.game.Match)
	if !a.sizer.Maximised() && !a.minimised {
		a.keeper.ChangeSettings(func(s *settings.Settings) { s.Window = &position })
	}
}

// Quitting reports whether the player has asked to quit.
func (a *App) Quitting() bool { return a.quitting }

// Position gives where the window was at the last quit, if that is known.
func (a *App) Position() *image.Point { return a.settings.Window }

// settling makes every answer from a worker end as an event does.
func (a *App) settling(run job.Runner) job.Runner {
	return func(work func() func()) {
		run(func() func() {
			done := work()
			return func() {
				done()
				a.settle()
			}
		})
	}
}

// settle draws the consequences of whatever has just happened.
func (a *App) settle() {
	a.stale = true
	a.followGame()
	a.coach.Follow(a.shown())
	if a.coach.ShowsOdds() && a.game.Running() {
		a.unrankIfShown()
	}
	a.followWork()
}

// shown gives the round that the window shows.
func (a *App) shown() *play.Round {
	if a.viewer != nil {
		return a.viewer.Round
	}
	return a.game.Round
}

func (a *App) matchEnv() match.Env {
	return match.Env{Run: a.host.Run, Now: a.host.Now, Rand: a.host.Rand}
}

func (a *App) play(s sound.Sound) {
	if a.settings.Sound {
		a.host.Play(s)
	}
}

// change applies a choice to this run and to the settings file.
func (a *App) change(apply func(*settings.Settings)) {
	before := a.settings
	apply(&a.settings)
	a.keeper.ChangeSettings(apply)
	if a.settings.Scale != before.Scale {
		a.sizer.FollowContent()
	}
	switch g, rules := a.game, a.settings.RuleSet(); {
	case rules == before.RuleSet():
	case g.Game.Layout() == nil && !g.Waiting(): // there is still time for other rules
		g.Recording.RuleSet = rules
	default:
		a.inform(locale.M("notice.next_game"))
	}
}
