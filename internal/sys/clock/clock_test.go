package clock_test

import (
	"testing"
	"time"

	"minesweeper/internal/sys/clock"
)

func TestOnlyAnOverdueReadingIsASleep(t *testing.T) {
	uptime := 100 * time.Hour
	c := clock.New(func() time.Duration { return uptime })
	for _, step := range []struct {
		name            string
		timed           bool
		passes, counted time.Duration
		slept           bool
	}{
		{"an early event", true, 1234 * time.Microsecond, 1234 * time.Microsecond, false},
		{"a busy machine", true, 4 * time.Second, 4 * time.Second, false},
		{"a night's sleep", true, 8 * time.Hour, time.Second, true},
		{"the next second", true, time.Second, time.Second, false},
		{"an idle window", false, time.Hour, time.Hour, false},
	} {
		c.Expect(time.Second, step.timed)
		before := c.Now()
		uptime += step.passes
		if counted, slept := c.Now()-before, c.Slept(); counted != step.counted || slept != step.slept {
			t.Errorf("%s counts as %v, slept %t; want %v, %t", step.name, counted, slept, step.counted, step.slept)
		}
	}
}
