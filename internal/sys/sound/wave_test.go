package sound_test

import (
	"encoding/binary"
	"math"
	"testing"

	"minesweeper/internal/sys/sound"
)

func TestWaveIsTheSamplesBehindAHeader(t *testing.T) {
	const header = "RIFF\x24\x0f\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x80\xbb\x00\x00\x00\x77\x01\x00\x02\x00\x10\x00data\x00\x0f\x00\x00"
	file, samples := sound.Tick.Wave(), sound.Tick.Samples()
	if len(file) != len(header)+2*len(samples) || string(file[:len(header)]) != header {
		t.Fatalf("%d bytes for %d samples, beginning %q", len(file), len(samples), file[:len(header)])
	}
	for i, want := range samples {
		if got := float64(int16(binary.LittleEndian.Uint16(file[len(header)+2*i:]))) / math.MaxInt16; math.Abs(got-float64(want)) > 1e-4 {
			t.Fatalf("sample %d is %v, want %v", i, got, want)
		}
	}
}
