// Package clock is the window's clock, which notices when the computer has slept and leaves that time out.
package clock

import (
	"sync"
	"time"
)

// slack is the most that a reading may be late and not count as a sleep. Windows holds the event
// loop while a title bar is pressed, and a busy machine can be seconds late.
const slack = 10 * time.Second

// Clock counts from 0. It needs no word from the system, which gives none for Windows' standby or
// for a stopped process or virtual machine.
type Clock struct {
	uptime func() time.Duration

	mu        sync.Mutex
	last, now time.Duration // the last reading of uptime, and what the clock then said
	wait      time.Duration
	timed     bool
	slept     bool
}

// New starts a clock on one that goes on while the computer sleeps.
func New(uptime func() time.Duration) *Clock { return &Clock{uptime: uptime, last: uptime()} }

// Expect says how long it may be until the next reading or, unless timed, that it may be any time.
func (c *Clock) Expect(wait time.Duration, timed bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.read()
	c.wait, c.timed = max(wait, 0), timed
}

// Now gives the time.
func (c *Clock) Now() time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.read()
	return c.now
}

// Slept reports whether the computer has slept through an expected reading since the last call.
func (c *Clock) Slept() (slept bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.read()
	slept, c.slept = c.slept, false
	return slept
}

func (c *Clock) read() {
	uptime := c.uptime()
	passed := uptime - c.last
	if c.timed && passed > c.wait+slack {
		passed, c.slept = c.wait, true // the most that it can have been awake
	}
	c.last, c.now = uptime, c.now+passed
}
