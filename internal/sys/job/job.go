// Package job moves slow work off the goroutine that owns the game, and brings answers back to it.
package job

import (
	"context"
	"sync"
)

// Runner runs work on another goroutine, and then the function that work returns on the owner's.
type Runner func(work func() (done func()))

// OneAtATime gives a runner whose jobs take turns, for those that need too much memory to run together.
func OneAtATime(run Runner) Runner {
	var turn sync.Mutex
	return func(work func() func()) {
		run(func() func() {
			turn.Lock()
			defer turn.Unlock()
			return work()
		})
	}
}

// Slot runs one job at a time, and keeps at most one waiting, so questions that come faster than
// their answers cannot pile up. The zero value is empty. It must not be reset while in use.
type Slot struct {
	// Spare is how many cancelled jobs may still be running when the next one starts.
	Spare int

	cancel  context.CancelFunc // of the job whose answer is wanted, running or waiting
	running int
	waiting func()
}

// ForDisk is the [Slot.Spare] of jobs that read files, as a drive that never answers must not hold up all others.
const ForDisk = 8

// Start cancels the job that is in the slot, and runs work once that has ended. done gets the
// answer only if the job is still in the slot by then, so an answer to an older question is never seen.
func Start[T any](s *Slot, run Runner, work func(context.Context) (T, error), done func(T, error)) {
	s.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	s.cancel = cancel
	s.waiting = func() {
		run(func() func() {
			answer, err := *new(T), ctx.Err()
			if err == nil {
				answer, err = work(ctx)
			}
			return func() {
				s.running--
				if ctx.Err() == nil {
					s.Cancel()
					done(answer, err)
				}
				s.runWaiting()
			}
		})
	}
	s.runWaiting()
}

func (s *Slot) runWaiting() {
	if next := s.waiting; next != nil && s.running <= s.Spare {
		s.running, s.waiting = s.running+1, nil
		next()
	}
}

// Cancel empties the slot.
func (s *Slot) Cancel() {
	if s.cancel != nil {
		s.cancel()
	}
	s.cancel, s.waiting = nil, nil
}

// Busy reports whether the slot holds a job whose answer is wanted.
func (s *Slot) Busy() bool { return s.cancel != nil }
