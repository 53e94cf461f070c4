// Package speaker plays sounds on the system's audio device, or stays silent where there is none.
package speaker

import (
	"sync"
	"time"

	"minesweeper/internal/sys/fault"
	"minesweeper/internal/sys/sound"
)

const (
	latency   = 60 * time.Millisecond // keeps a blast close to its click, with slack for a busy machine
	idleAfter = 3 * time.Second       // longer than any sound, and than the wait between two ticks
)

// A device is an open audio output. It is awake at first.
type device interface {
	play(sound.Sound)
	Suspend() error
	Resume() error
}

// Speaker plays sounds in the background. A process has one: the device opens only once.
type Speaker struct {
	open  func() (device, error)
	start sync.Once
	queue chan sound.Sound
}

// New gives a speaker that leaves the device alone until the first sound.
func New() *Speaker { return newSpeaker(openDevice) }

func newSpeaker(open func() (device, error)) *Speaker {
	return &Speaker{open: open, queue: make(chan sound.Sound, 4)}
}

// Play starts a sound and returns at once. A sound that the device cannot take is dropped.
func (s *Speaker) Play(what sound.Sound) {
	s.start.Do(func() { aside(s.run) })
	select {
	case s.queue <- what:
	default:
	}
}

// aside runs work in the background, where a driver that panics costs only the sound.
func aside(work func()) { go func() { _ = fault.Catch(work) }() }

// run serves the queue until the device fails. It suspends an idle device, which would otherwise
// wake the process many times a second to ask for silence.
func (s *Speaker) run() {
	out, err := s.open()
	for err == nil {
		select {
		case what := <-s.queue:
			out.play(what)
		case <-time.After(idleAfter):
			err = s.sleep(out)
		}
	}
}

// sleep suspends the device until there is a sound to play.
func (s *Speaker) sleep(out device) error {
	if err := out.Suspend(); err != nil {
		return err
	}
	what := <-s.queue
	if err := out.Resume(); err != nil {
		return err
	}
	out.play(what)
	return nil
}
