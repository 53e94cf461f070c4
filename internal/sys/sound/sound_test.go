package sound_test

import (
	"math"
	"slices"
	"testing"
	"time"

	"minesweeper/internal/sys/sound"
)

func all() map[string]sound.Sound {
	return map[string]sound.Sound{"tick": sound.Tick, "win": sound.Win, "loss": sound.Loss}
}

func peak(samples []float32) float32 { return max(slices.Max(samples), -slices.Min(samples)) }

// decibels gives the root mean square against full scale.
func decibels(samples []float32) float64 {
	var sum float64
	for _, s := range samples {
		sum += float64(s * s)
	}
	return 10 * math.Log10(sum/float64(len(samples)))
}

func TestLengthsAndLevels(t *testing.T) {
	for name, want := range map[string]struct {
		shortest, longest time.Duration
		softest, loudest  float64
	}{
		"tick": {20 * time.Millisecond, 80 * time.Millisecond, -36, -27},
		"win":  {600 * time.Millisecond, 1500 * time.Millisecond, -25, -17},
		"loss": {600 * time.Millisecond, 1500 * time.Millisecond, -25, -17},
	} {
		samples := all()[name].Samples()
		if length := time.Duration(len(samples)) * time.Second / sound.Rate; length < want.shortest || length > want.longest {
			t.Errorf("%s lasts %v, want %v to %v", name, length, want.shortest, want.longest)
		}
		if level := decibels(samples); !(level >= want.softest && level <= want.loudest) { // NaN fails too
			t.Errorf("%s is at %.1f dB, want %v to %v", name, level, want.softest, want.loudest)
		}
	}
}

func TestAllSoundsAtOnceDoNotClip(t *testing.T) {
	var sum float32
	for _, s := range all() {
		sum += peak(s.Samples())
	}
	if sum >= 1 {
		t.Errorf("the peaks add up to %v", sum)
	}
}

func TestNoSoundClicksAtItsEnds(t *testing.T) {
	for name, s := range all() {
		samples := s.Samples()
		if first := peak(samples[:4]); first > 0.002 {
			t.Errorf("%s jumps to %v at its start", name, first)
		}
		if last := peak(samples[len(samples)-sound.Rate/1000:]); last > 0.0001 {
			t.Errorf("%s is still at %v in its last millisecond", name, last)
		}
	}
}

func TestASoundIsTheSameEveryTime(t *testing.T) {
	for name, s := range all() {
		if first := s.Samples(); !slices.Equal(first, s.Samples()) {
			t.Errorf("%s changed", name)
		}
	}
}
