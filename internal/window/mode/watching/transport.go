package watching

import (
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/view/scene"
	"minesweeper/internal/window/mode"
)

// Speeds are powers of two, from a quarter to eight times.
const (
	slowest = -2
	fastest = 3
)

// tape is what a transport runs: one game, or two side by side.
type tape interface {
	At() time.Duration
	Length() time.Duration
	AtEnd() bool
	Seek(time.Duration)
	StepMove(forward bool)
}

// transport plays, pauses, steps and seeks.
type transport struct {
	tape    tape
	playing bool
	speed   int           // as a power of two
	last    time.Duration // when it last advanced, on the monotonic clock
}

// playPause starts or stops the tape. From the end it starts over.
func (t *transport) playPause(now time.Duration) {
	if !t.playing && t.tape.AtEnd() {
		t.tape.Seek(0)
	}
	t.playing, t.last = !t.playing, now
}

// do carries out a command of the transport, and reports whether it was one.
func (t *transport) do(env *mode.Env, c command.Command) bool {
	if at, seeks := c.(command.Seek); seeks {
		t.tape.Seek(time.Duration(at))
		return true
	}
	switch name, _ := c.(command.Name); name {
	case command.PlayPause, command.Pause:
		t.playPause(env.Now())
	case command.StepBack, command.StepForward:
		t.playing = false
		t.tape.StepMove(name == command.StepForward)
	case command.Slower:
		t.speed = max(t.speed-1, slowest)
	case command.Faster:
		t.speed = min(t.speed+1, fastest)
	case command.Back:
		env.Post(mode.Leave{})
	default:
		return false
	}
	return true
}

// update brings a running tape up to now, and stops one that cannot be seen.
func (t *transport) update(now time.Duration, sight mode.Sight) (w mode.Waiting) {
	t.playing = t.playing && sight == mode.InSight
	if t.playing {
		t.tape.Seek(t.tape.At() + (now-t.last)<<(t.speed-slowest)>>-slowest)
		t.playing, t.last, w.Moved = !t.tape.AtEnd(), now, true
	}
	w.WakeAt(now+mode.FrameTime, t.playing)
	return w
}

func (t *transport) controls(ticks []scene.Tick) *scene.Transport {
	speed := [...]string{"¼×", "½×", "1×", "2×", "4×", "8×"}[t.speed-slowest]
	return &scene.Transport{At: t.tape.At(), Length: t.tape.Length(), Playing: t.playing, Speed: speed, Ticks: ticks}
}
