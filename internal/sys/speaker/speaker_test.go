package speaker

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"minesweeper/internal/sys/sound"
)

// fakeDevice notes each call with its time. It is unplugged while it is suspended the second time.
type fakeDevice struct {
	start    time.Time
	calls    []string
	suspends int
}

func (d *fakeDevice) note(call string) {
	d.calls = append(d.calls, fmt.Sprint(time.Since(d.start), " ", call))
}

func (d *fakeDevice) play(what sound.Sound) { d.note(fmt.Sprint("play ", what)) }

func (d *fakeDevice) Suspend() error {
	d.note("suspend")
	d.suspends++
	return nil
}

func (d *fakeDevice) Resume() error {
	if d.suspends == 2 {
		return errors.New("unplugged")
	}
	d.note("resume")
	return nil
}

func TestTheDeviceIsAwakeOnlyAroundSounds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // on a fake clock
		out := &fakeDevice{start: time.Now()}
		s := newSpeaker(func() (device, error) {
			out.note("open")
			return out, nil
		})
		for _, step := range []struct {
			wait time.Duration
			what sound.Sound
		}{{5, sound.Tick}, {1, sound.Tick}, {1, sound.Loss}, {20, sound.Win}, {20, sound.Tick}, {1, sound.Tick}} {
			<-time.After(step.wait * time.Second)
			s.Play(step.what)
		}
		synctest.Wait()
		want := []string{
			"5s open", "5s play 0", "6s play 0", "7s play 2", "10s suspend",
			"27s resume", "27s play 1", "30s suspend",
		}
		if !slices.Equal(out.calls, want) {
			t.Errorf("calls = %q, want %q", out.calls, want)
		}
	})
}

func TestPlayWaitsForNeitherASlowDeviceNorAMissingOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		opens := 0
		s := newSpeaker(func() (device, error) {
			opens++
			<-time.After(time.Minute)
			return nil, errors.New("no device")
		})
		for range 200 {
			before := time.Now()
			s.Play(sound.Tick)
			if waited := time.Since(before); waited > 0 {
				t.Fatalf("Play took %v", waited)
			}
			<-time.After(time.Second)
		}
		synctest.Wait()
		if opens != 1 {
			t.Errorf("the device was opened %d times, want 1", opens)
		}
	})
}

func TestNoSoundOutlastsTheDevicesWakefulness(t *testing.T) {
	for _, what := range []sound.Sound{sound.Tick, sound.Win, sound.Loss} {
		if length := time.Duration(len(what.Samples())) * time.Second / sound.Rate; length+latency >= idleAfter {
			t.Errorf("sound %d lasts %v, and the device sleeps after %v", what, length, idleAfter)
		}
	}
}
