//go:build bench && linux

package window

import (
	"image"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"

	"minesweeper/internal/dev/xvfb"
)

// timeSpeech gives the time from a key until a reader has a text to say that holds some words.
func (s *screen) timeSpeech(r *xvfb.Reader, key byte, words string) time.Duration {
	s.b.Helper()
	s.awaitQuiet(50 * time.Millisecond)
	for drained := false; !drained; {
		select {
		case <-r.Events:
		case <-time.After(20 * time.Millisecond):
			drained = true
		}
	}
	began := time.Now()
	s.send(xproto.KeyPress, key)
	defer s.send(xproto.KeyRelease, key)
	for limit := time.After(xvfb.Patience); ; {
		select {
		case event := <-r.Events:
			if strings.Contains(r.Speech(event), words) {
				return time.Since(began)
			}
		case <-limit:
			s.b.Fatalf("%q was never said", words)
		}
	}
}

// A move's target is 50 ms. "flood" opens all but a few of the million cells, and wins.
func BenchmarkSpeech(b *testing.B) {
	const keyU, keyD, keyF, keyG, keySpace, keyRight = 30, 40, 41, 42, 65, 114
	s, executable, times := newScreen(b, image.Pt(1920, 1080)), build(b, "minesweeper"), samples{}
	reader := s.bus.Listen("object:announcement")
	for range 5 {
		r := s.open(game("", executable, "--seed", "1", "--level", "1000x1000/200000"))
		times.addTime("first-click", s.timeSpeech(reader, keySpace, ", A1"))
		for range 5 {
			times.addTime("number", s.timeSpeech(reader, keyU, "It needs"))
			times.addTime("around", s.timeSpeech(reader, keyD, "Around"))
			times.addTime("game", s.timeSpeech(reader, keyG, "A board of"))
		}
		for range 10 {
			times.addTime("step", s.timeSpeech(reader, keyRight, ", "))
		}
		for range 6 {
			times.addTime("flag", s.timeSpeech(reader, keyF, "Mines left"))
			times.addTime("redraw", s.timeRedraw(r.window))
		}
		r.Stop()
		r = s.open(game("", executable, "--seed", "1", "--level", "1000x1000/1"))
		times.addTime("flood", s.timeSpeech(reader, keySpace, "Opened"))
		r.Stop()
	}
	times.report(b, "ms", "flag", "redraw")
}
