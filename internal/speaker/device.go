package speaker

import (
	"bytes"
	"encoding/binary"
	"io"
	"time"

	"github.com/ebitengine/oto/v3"

	"minesweeper/internal/sound"
)

// latency keeps a blast close to its click, with slack for a busy machine.
const latency = 80 * time.Millisecond

type otoDevice struct {
	*oto.Context
	players map[sound.Sound]*oto.Player // oto stops a player that nothing refers to
}

func openDevice() (device, error) {
	muteLibraryErrors()
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: sound.Rate, ChannelCount: 1, Format: oto.FormatFloat32LE,
		BufferSize: latency, ApplicationName: "Minesweeper",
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
		data, _ := binary.Append(nil, binary.LittleEndian, what.Samples()) // floats always encode
		player = d.NewPlayer(bytes.NewReader(data))
		d.players[what] = player
	}
	_, _ = player.Seek(0, io.SeekStart) // bytes in memory always seek
	player.Play()
}
