package app

import (
	"time"

	"minesweeper/internal/sys/sound"
	"minesweeper/internal/view/ui"
)

const (
	replayFrame    = time.Second / 60
	repeatDelay    = 350 * time.Millisecond
	repeatInterval = 50 * time.Millisecond
	// slowAfter is the wait that earns a word in the strip. Sooner, it would only flicker.
	slowAfter = 200 * time.Millisecond
	// fillInDelay keeps the reading of the history out of the start.
	fillInDelay = 2 * time.Second
)

// timers is what happens with no event. A time of 0 is never.
type timers struct {
	repeatAt time.Duration
	fillInAt time.Duration
	slowAt   time.Duration
	slow     bool
	refused  bool // the size that the window asked for
	second   time.Duration
}

// followWork notes when the player begins and stops waiting for a worker.
func (a *App) followWork() {
	switch busy := a.game.Waiting() || a.coach.Busy() || a.viewer != nil && a.viewer.Busy(); {
	case !busy:
		a.slowAt, a.slow = 0, false
	case a.slowAt == 0 && !a.slow:
		a.slowAt = a.host.Now() + slowAfter
	}
}

func (a *App) repeating() bool {
	d := a.topDialog()
	return a.scene.UI.Repeats() || d != nil && d.ui.Repeats()
}

// Tick does what is due. Call it before each frame.
func (a *App) Tick() {
	now := a.host.Now()
	due := func(at *time.Duration) bool {
		if *at == 0 || now < *at {
			return false
		}
		*at = 0
		return true
	}
	if a.repeating() && due(&a.repeatAt) {
		a.repeatAt = now + repeatInterval
		a.toWidgets(ui.Event{Kind: ui.Repeat})
	}
	if due(&a.fillInAt) {
		a.keeper.FillIn()
	}
	if due(&a.slowAt) {
		a.slow, a.stale = true, true
	}
	if refused := a.sizer.Refused(now); refused != a.refused {
		a.refused, a.stale = refused, true
	}
	if a.viewer != nil && a.viewer.Playing() {
		a.viewer.Advance(now)
		a.settle()
	}
	if second := a.game.Elapsed() / time.Second; second != a.second {
		if a.second = second; a.game.Ticking() && second > 0 {
			a.play(sound.Tick)
		}
	}
	a.keeper.Save(a.game.Match, now)
}

// NextTick gives how long the window may sleep, or false if only an event need wake it.
func (a *App) NextTick() (wait time.Duration, timed bool) {
	now := a.host.Now()
	consider := func(at time.Duration, wanted bool) {
		if wanted && (!timed || at-now < wait) {
			wait, timed = at-now, true
		}
	}
	consider(now+time.Second-a.game.Elapsed()%time.Second, a.game.Ticking())
	consider(a.keeper.NextSave(a.game.Match))
	consider(now+replayFrame, a.viewer != nil && a.viewer.Playing())
	consider(a.repeatAt, a.repeating())
	consider(a.fillInAt, a.fillInAt != 0)
	consider(a.slowAt, a.slowAt != 0)
	if !a.refused {
		consider(a.sizer.Deadline())
	}
	return wait, timed
}
