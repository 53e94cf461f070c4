//go:build !windows

package speaker

import (
	"bytes"
	"encoding/binary"
	"io"

	"github.com/ebitengine/oto/v3"

	"minesweeper/internal/sys/sound"
)

const applicationName = "Minesweeper" // in the system's volume control

type otoDevice struct {
	*oto.Context
	players map[sound.Sound]*oto.Player // oto stops a player that nothing refers to
}

func openOto() (device, error) {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: 1, Format: oto.FormatFloat32LE,
		BufferSize: latency, ApplicationName: applicationName,
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return otoDevice{context, map[sound.Sound]*oto.Player{}}, context.Err()
}

func (d otoDevice) play(what sound.Sound) {
	player := d.players[what]
	if player == nil {
		player = d.NewPlayer(bytes.NewReader(encode(what)))
		d.players[what] = player
	}
	_, _ = player.Seek(0, io.SeekStart) // bytes in memory always seek
	player.Play()
}

// encode gives a sound as oto and a sound server take it: 32-bit floats, the low byte first.
func encode(what sound.Sound) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, what.Samples()) // floats always encode
	return data
}
