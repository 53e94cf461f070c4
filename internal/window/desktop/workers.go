//go:build cgo

package desktop

import (
	"sync"
	"time"

	"minesweeper/internal/sys/fault"
	"minesweeper/internal/sys/job"
)

// workers runs jobs off the main thread, and holds their answers until the main thread asks.
type workers struct {
	mu      sync.Mutex
	answers []func()
	wake    func() // nil once stopped, as waking a terminated GLFW panics

	writes job.Queue
}

func newWorkers(wake func()) *workers { return &workers{wake: wake} }

// run starts a job at once.
func (w *workers) run(work func() (done func())) { go w.do(work) }

// write starts a job when every earlier write has finished. It never blocks, however slow the disk.
func (w *workers) write(work func() (done func())) { w.writes.Go(func() { w.do(work) }) }

// do hands a job's panic to the main thread, which can save the game and word it for the player.
func (w *workers) do(work func() (done func())) {
	if f := fault.Catch(func() { w.post(work()) }); f != nil {
		w.post(func() { panic(f) })
	}
}

func (w *workers) post(done func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.wake != nil {
		w.answers = append(w.answers, done)
		w.wake()
	}
}

// deliver runs the answers that have come in.
func (w *workers) deliver() {
	w.mu.Lock()
	answers := w.answers
	w.answers = nil
	w.mu.Unlock()
	for _, done := range answers {
		done()
	}
}

// stop waits for the writes, unless the disk has hung, and drops every later answer.
func (w *workers) stop() {
	const patience = 20 * time.Second
	select {
	case <-w.writes.Emptied():
	case <-time.After(patience):
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.wake = nil
}
