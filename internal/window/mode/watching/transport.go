package watching

import (
	"strconv"
	"time"
)

// Speeds are powers of two, from a quarter to eight times.
const (
	slowest = -2
	fastest = 3
)

// transport is how the replay runs.
type transport struct {
	playing bool
	speed   int           // as a power of two
	last    time.Duration // when it last advanced, on the monotonic clock
}

// playPause starts or stops the replay. From the end it starts over.
func (m *Mode) playPause() {
	if !m.playing && m.AtEnd() {
		m.Seek(0)
	}
	m.leaveMark()
	m.playing, m.last = !m.playing, m.env.Now()
}

// advance brings a running replay up to now.
func (m *Mode) advance(now time.Duration) {
	if m.playing {
		m.Seek(m.At() + m.scaled(now-m.last))
		m.playing, m.last = !m.AtEnd(), now
	}
}

// goTo goes to a time, and goes on playing if it was.
func (m *Mode) goTo(at time.Duration) {
	m.leaveMark()
	m.Seek(at)
}

// step pauses, and goes one move forward or back.
func (m *Mode) step(forward bool) {
	m.leaveMark()
	m.playing = false
	m.StepMove(forward)
}

// scaled gives how far the replay runs in a span of the clock.
func (t *transport) scaled(span time.Duration) time.Duration {
	return span << (t.speed - slowest) >> -slowest
}

// changeSpeed doubles the speed for a step of 1, and halves it for -1.
func (t *transport) changeSpeed(step int) { t.speed = min(max(t.speed+step, slowest), fastest) }

func (t *transport) speedText() string {
	if t.speed < 0 {
		return [...]string{"¼×", "½×"}[t.speed-slowest]
	}
	return strconv.Itoa(1<<t.speed) + "×"
}
