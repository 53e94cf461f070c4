package speaker

import (
	"slices"
	"time"

	"github.com/jfreymuth/pulse/proto"

	"minesweeper/internal/sys/sound"
)

const (
	bytesPerSecond = 4 * sound.Rate
	latencyBytes   = uint32(bytesPerSecond * latency / time.Second)
	packetBytes    = 1 << 15
)

// pulseDevice is a PulseAudio or PipeWire server. Each sound is a connection of its own, so there
// is nothing to suspend, and a restart of the server does no harm.
//
// oto's own driver cannot rest: after Suspend and Resume the server reports the stream as started
// again, and pulse v0.1.3 then blocks for good (client.go, stream.started).
type pulseDevice struct{}

func openPulse() (device, error) {
	_, conn, err := proto.Connect("")
	if err != nil {
		return nil, err
	}
	return pulseDevice{}, conn.Close()
}

func (pulseDevice) Suspend() error { return nil }

func (pulseDevice) Resume() error { return nil }

func (pulseDevice) play(what sound.Sound) {
	aside(func() {
		// A server may lose a buffer's worth at each end of a stream, which is a whole tick.
		silence := make([]byte, latencyBytes)
		_ = send(slices.Concat(silence, encode(what), silence, silence)) // a sound that fails is dropped
	})
}

// send hands samples to the server, and returns when it has played them.
func send(samples []byte) error {
	client, conn, err := proto.Connect("")
	if err != nil {
		return err
	}
	defer func() { _ = conn.Close() }()
	client.SetTimeout(idleAfter)
	if err := conn.SetDeadline(time.Now().Add(idleAfter)); err != nil {
		return err
	}
	stream, err := createStream(client)
	if err != nil {
		return err
	}
	for packet := range slices.Chunk(samples, packetBytes) {
		if err := client.Send(stream, packet); err != nil {
			return err
		}
	}
	return client.Request(&proto.DrainPlaybackStream{StreamIndex: stream}, nil)
}

func createStream(client *proto.Client) (uint32, error) {
	name := proto.PropListString(applicationName)
	names := proto.PropList{"application.name": name, "media.name": name}
	if err := client.Request(&proto.SetClientName{Props: names}, &proto.SetClientNameReply{}); err != nil {
		return 0, err
	}
	var reply proto.CreatePlaybackStreamReply
	err := client.Request(&proto.CreatePlaybackStream{
		SampleSpec:     proto.SampleSpec{Format: proto.FormatFloat32LE, Channels: 1, Rate: sound.Rate},
		ChannelMap:     proto.ChannelMap{proto.ChannelMono},
		ChannelVolumes: proto.ChannelVolumes{proto.VolumeNorm},
		SinkIndex:      proto.Undefined,
		Properties:     names,

		AdjustLatency:         true,
		BufferTargetLength:    latencyBytes,
		BufferMaxLength:       proto.Undefined, // megabytes, so a whole sound fits at once
		BufferPrebufferLength: proto.Undefined,
		BufferMinimumRequest:  proto.Undefined,
	}, &reply)
	return reply.StreamIndex, err
}
