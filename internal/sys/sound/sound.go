// Package sound synthesises the game's sounds. It knows of no audio device.
package sound

import (
	"math"
	"math/rand/v2"
)

// Rate is the number of samples in a second.
const Rate = 48000

// Sound is one of the game's sounds.
type Sound int

// The sounds.
const (
	Tick Sound = iota // each second of the clock
	Win
	Loss
	Edge // the cursor can go no further
)

// Samples computes the sound, in mono. It is the same every time, and begins and ends in silence.
// The peaks of a game's three add up to less than 1, so that they mix without clipping.
func (s Sound) Samples() []float32 {
	switch s {
	case Win:
		return render(1.2, 0.35, chime)
	case Loss:
		return render(1.1, 0.5, blast())
	case Edge:
		return render(0.12, 0.3, bump)
	default:
		return render(0.04, 0.12, knock)
	}
}

// A wave gives the pressure at t seconds, on any scale. It is asked for each sample in order.
type wave func(t float64) float64

// render samples a wave, fades both ends so that they do not click, and scales it to its peak.
func render(seconds, peak float64, w wave) []float32 {
	samples := make([]float32, int(seconds*Rate))
	end := float64(len(samples)-1) / Rate
	var loudest float32
	for i := range samples {
		t := float64(i) / Rate
		samples[i] = float32(w(t) * rise(t, 0.002) * rise(end-t, seconds/4))
		loudest = max(loudest, samples[i], -samples[i])
	}
	for i := range samples {
		samples[i] *= float32(peak) / loudest
	}
	return samples
}

// knock is a small wood block: two partials that are no harmonics of each other.
func knock(t float64) float64 {
	return ring(t, 1250, 0.007) + 0.4*ring(t, 2900, 0.003)
}

// bump is a knock on something larger and duller.
func bump(t float64) float64 { return ring(t, 220, 0.03) + 0.5*ring(t, 510, 0.012) }

// chime is a rising C major arpeggio on bells, whose last note rings on.
func chime(t float64) float64 {
	const step = 0.09
	return bell(t, 523.25, 0.12) + bell(t-step, 659.26, 0.12) + bell(t-2*step, 783.99, 0.16) +
		bell(t-3*step, 1046.5, 0.3)
}

func bell(t, hertz, decay float64) float64 {
	if t < 0 {
		return 0
	}
	return rise(t, 0.004) * (ring(t, hertz, decay) + 0.3*ring(t, 2*hertz, decay/2) + 0.1*ring(t, 4*hertz, decay/4))
}

// blast is a falling thump under noise that dulls to a rumble. The noise is what carries it on
// speakers too small for the thump.
func blast() wave {
	random := rand.New(rand.NewPCG(1, 1))
	var once, twice, phase float64 // the noise passes two low-pass filters
	return func(t float64) float64 {
		cutoff := 260 + 2800*math.Exp(-t/0.09)
		share := 1 - math.Exp(-2*math.Pi*cutoff/Rate)
		once += share * (2*random.Float64() - 1 - once)
		twice += share * (once - twice)
		rumble := twice / math.Sqrt(share) // as loud at every cutoff

		phase += 2 * math.Pi * (45 + 90*math.Exp(-t/0.07)) / Rate
		thump := math.Sin(phase)
		return math.Tanh(2*rumble*math.Exp(-t/0.26) + 0.8*thump*math.Exp(-t/0.16)) // rounds off the spikes
	}
}

// ring is a sine that falls to 1/e in decay seconds.
func ring(t, hertz, decay float64) float64 {
	return math.Sin(2*math.Pi*hertz*t) * math.Exp(-t/decay)
}

// rise goes smoothly from 0 to 1 in that many seconds, and stays there.
func rise(t, seconds float64) float64 {
	return (1 - math.Cos(math.Pi*min(t/seconds, 1))) / 2
}
