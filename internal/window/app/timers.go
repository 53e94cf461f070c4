package app

import (
	"time"

	"minesweeper/input"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/mode"
)

const (
	repeatDelay    = 350 * time.Millisecond
	repeatInterval = 50 * time.Millisecond
	// aimTime is how long the pointer may rest on its way to a submenu.
	aimTime = 250 * time.Millisecond
	// slowAfter is the wait that earns a word in the strip. Sooner, it would only flicker.
	slowAfter = 200 * time.Millisecond
	// fillInDelay keeps the reading of the history out of the start.
	fillInDelay = 2 * time.Second
)

// timers is what happens with no event. A time of 0 is never.
type timers struct {
	repeatAt  time.Duration
	settleAt  time.Duration
	fillInAt  time.Duration
	slowAt    time.Duration
	explainAt time.Duration // why a quit takes so long
	refused   bool          // the size that the window asked for
	waiting   mode.Waiting  // of all the modes
}

// followWork notes when the player begins and stops waiting for a worker.
func (a *App) followWork() {
	switch {
	case !a.waiting.Busy:
		a.slowAt, a.env.Slow = 0, false
	case a.slowAt == 0 && !a.env.Slow:
		a.slowAt = a.env.Now() + slowAfter
	}
}

func (a *App) repeating() bool {
	return a.scene.UI.Repeats() || a.active != nil && a.active.ui.Repeats()
}

// Tick does what is due. Call it before each frame.
func (a *App) Tick() {
	now := a.env.Now()
	due := func(at *time.Duration) bool {
		if *at == 0 || now < *at {
			return false
		}
		*at = 0
		return true
	}
	if a.repeating() && due(&a.repeatAt) {
		a.repeatAt = now + repeatInterval
		if a.active != nil {
			a.active.handle(ui.Event{Kind: ui.Repeat})
		} else {
			a.toWidgets(ui.Event{Kind: ui.Repeat})
		}
	}
	if due(&a.settleAt) && a.menu.Aiming() {
		a.Pointer(input.Event{Kind: input.Motion, At: now, Pos: a.env.Pointer})
	}
	if due(&a.tip.changeAt) {
		a.tip.change(now)
	}
	if due(&a.fillInAt) {
		a.keeper.FillIn()
	}
	if due(&a.explainAt) {
		a.explainWait()
	}
	if due(&a.slowAt) {
		a.env.Slow, a.stale = true, true
	}
	if refused := a.sizer.Refused(now); refused != a.refused {
		a.refused, a.stale = refused, true
	}
	a.updateModes()
}

// NextTick gives how long the window may sleep, or false if only an event need wake it.
func (a *App) NextTick() (wait time.Duration, timed bool) {
	now := a.env.Now()
	consider := func(at time.Duration, wanted bool) {
		if wanted && (!timed || at-now < wait) {
			wait, timed = at-now, true
		}
	}
	consider(a.waiting.Wake, a.waiting.Wake != 0)
	consider(a.repeatAt, a.repeating())
	consider(a.tip.changeAt, a.tip.changeAt != 0)
	consider(a.settleAt, a.settleAt != 0)
	consider(a.fillInAt, a.fillInAt != 0)
	consider(a.slowAt, a.slowAt != 0)
	consider(a.explainAt, a.explainAt != 0)
	if !a.refused {
		consider(a.sizer.Deadline())
	}
	return wait, timed
}
