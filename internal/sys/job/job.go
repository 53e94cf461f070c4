// Package job moves slow work off the goroutine that owns the game, and brings answers back to it.
package job

import "context"

// Runner runs work on another goroutine, and then the function that work returns on the owner's.
type Runner func(work func() (done func()))

// Slot holds at most one job. The zero value is empty.
type Slot struct{ cancel context.CancelFunc }

// Start runs work in the slot, in place of any job that is there. done gets the answer only if
// the job is still in the slot by then, so an answer about an older position is never seen.
func Start[T any](s *Slot, run Runner, work func(context.Context) (T, error), done func(T, error)) {
	s.Cancel()
	ctx, cancel := context.WithCancel(context.Background())
	s.cancel = cancel
	run(func() func() {
		answer, err := work(ctx)
		return func() {
			if ctx.Err() == nil {
				s.Cancel()
				done(answer, err)
			}
		}
	})
}

// Cancel empties the slot.
func (s *Slot) Cancel() {
	if s.cancel != nil {
		s.cancel()
		s.cancel = nil
	}
}

// Busy reports whether the slot holds a job.
func (s *Slot) Busy() bool { return s.cancel != nil }
