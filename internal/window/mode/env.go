package mode

import (
	"context"
	"image"
	"math/rand/v2"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/sys/notify"
	"minesweeper/internal/sys/sound"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/keeper"
)

// Host is the outside world of the window.
type Host struct {
	Now   func() time.Duration // a monotonic clock, which also stamps pointer events
	Wall  func() time.Time     // only ever for dates
	Run   job.Runner           // any goroutine may call it
	Write job.Runner           // runs its jobs one at a time, in order
	Rand  *rand.Rand           // deals the boards unless the options have a seed; nil for an unpredictable source

	Play         func(sound.Sound)
	Clipboard    func(context.Context) (string, error) // it waits for another program, so it is for jobs
	SetClipboard func(string)
	// These two are for jobs too. A picture is the bytes of its file, and nil for none.
	ClipboardPicture    func(context.Context) ([]byte, error)
	SetClipboardPicture func(png []byte) error
	Notify              notify.Opener
	Language            locale.Language // the system's
}

// Env is what the modes of one window share.
type Env struct {
	Host
	// Post carries a command out at once.
	Post     func(command.Command)
	Shown    func() Shown             // by the top mode
	Fits     func(scene.Message) bool // the strip
	Theme    func() ui.Theme
	Settings *settings.Settings // those in force, the flags of this run included
	Keeper   *keeper.Keeper
	Notices  Notices

	Pointer        image.Point // in device pixels
	Slow           bool        // a worker has kept the player waiting long enough to say so
	HistoryChanges int         // in this run, for whatever keeps figures from it
	ByEar          bool        // a screen reader listens
	Interrupted    bool        // a dialog or a menu has the player's attention
}

// Sound plays a sound if the options allow.
func (e *Env) Sound(s sound.Sound) {
	if e.Settings.Sound {
		e.Play(s)
	}
}

// Midnight gives when, by the monotonic clock, the date next changes.
func (e *Env) Midnight() time.Duration {
	now := e.Wall()
	next := stats.StartOfDay(time.Date(now.Year(), now.Month(), now.Day()+1, 12, 0, 0, 0, now.Location()))
	return e.Now() + next.Sub(now)
}
