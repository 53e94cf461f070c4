// Package watch is the replay player of the window, with the review of the game on show.
package watch

import (
	"strconv"
	"time"

	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/sys/job"
	"minesweeper/internal/view/board"
)

// Speeds are powers of two, from a quarter to eight times.
const (
	slowest = -2
	fastest = 3
)

// Viewer shows one recording.
type Viewer struct {
	*play.Player
	reviewing

	playing bool
	speed   int           // as a power of two
	last    time.Duration // when it last advanced, on the monotonic clock
}

// New returns a viewer that is paused at the start.
func New(rec *replay.Recording, run job.Runner) *Viewer {
	return &Viewer{Player: play.NewPlayer(rec), reviewing: reviewing{run: run, mark: noMark}}
}

// Playing reports whether the replay is running.
func (v *Viewer) Playing() bool { return v.playing }

// PlayPause starts or stops the replay. From the end it starts over.
func (v *Viewer) PlayPause(now time.Duration) {
	if !v.playing && v.AtEnd() {
		v.Seek(0)
	}
	v.leaveMark()
	v.playing, v.last = !v.playing, now
}

// Advance brings a running replay up to now.
func (v *Viewer) Advance(now time.Duration) {
	if v.playing {
		v.Seek(v.At() + (now-v.last)<<(v.speed-slowest)>>-slowest)
		v.playing, v.last = !v.AtEnd(), now
	}
}

// GoTo goes to a time, and goes on playing if it was.
func (v *Viewer) GoTo(at time.Duration) {
	v.leaveMark()
	v.Seek(at)
}

// Step pauses, and goes one move forward or back.
func (v *Viewer) Step(forward bool) {
	v.leaveMark()
	v.playing = false
	v.StepMove(forward)
}

// ChangeSpeed doubles the speed for a step of 1, and halves it for -1.
func (v *Viewer) ChangeSpeed(step int) { v.speed = min(max(v.speed+step, slowest), fastest) }

func (v *Viewer) speedText() string {
	if v.speed < 0 {
		return [...]string{"¼×", "½×"}[v.speed-slowest]
	}
	return strconv.Itoa(1<<v.speed) + "×"
}

// Picture gives the board at the viewer's moment. Its marks are appended to the given buffer.
func (v *Viewer) Picture(marks []board.Mark) board.Picture {
	p := board.Of(v.Round, v.At(), marks)
	if pos, known := v.Pointer(); known && v.mark == noMark { // on a mark it would hide the proof
		p.Pointer, p.ShowPointer = pos.Mul(board.CellSize).Div(v.Recording.CellSize), true
	}
	v.drawReview(&p)
	return p
}
