package sound

import (
	"encoding/binary"
	"math"
)

// Wave gives the sound as a WAV file of 16-bit samples.
func (s Sound) Wave() (file []byte) {
	samples := s.Samples()
	pcm := make([]int16, len(samples))
	for i, sample := range samples {
		pcm[i] = int16(sample * math.MaxInt16)
	}
	const plain, channels, bytes = uint16(1), uint16(1), 2
	size := uint32(bytes * len(pcm))
	for _, field := range []any{
		[]byte("RIFF"), 36 + size, []byte("WAVEfmt "), uint32(16),
		plain, channels, uint32(Rate), uint32(Rate * bytes), uint16(bytes), uint16(8 * bytes),
		[]byte("data"), size, pcm,
	} {
		file, _ = binary.Append(file, binary.LittleEndian, field) // each has a fixed size
	}
	return file
}
