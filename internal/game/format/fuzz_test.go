package format

import (
	"cmp"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"minesweeper/input"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/locale"
)

// fuzzReader checks that a file gives either one plain line of error, or a recording that keeps
// its promises, plays, and survives our writers.
func fuzzReader(f *testing.F, extension string, seeds ...[]byte) {
	for _, file := range sampleFiles() {
		if filepath.Ext(file.name) == extension {
			seeds = append(seeds, file.data)
		}
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		rec, err := decodeRecording(extension, data)
		wantSound(t, rec, err)
	})
}

func wantSound(t *testing.T, rec *replay.Recording, err error) {
	if err != nil {
		if text := err.Error(); text != locale.Plain(text) || strings.Contains(text, "%!") {
			t.Fatalf("error %q", text)
		}
		return
	}
	if !slices.IsSortedFunc(rec.Events, func(a, b input.Event) int { return cmp.Compare(a.At, b.At) }) {
		t.Fatal("the times fall")
	}
	want := pathless(play.Finish(rec))
	for _, f := range writableFormats() {
		data, err := f.write(rec)
		if err != nil {
			continue
		}
		got := play.Finish(mustDecode(t, f.extensions[0], data))
		if got.Result().Measures != want.Measures || !IsBoard(got.Recording) && pathless(got) != want {
			t.Fatalf("%s gives %+v, want %+v", f.extensions[0], got.Result(), want)
		}
	}
}

func FuzzEVF(f *testing.F)   { fuzzReader(f, ".evf") }
func FuzzEVFS(f *testing.F)  { fuzzReader(f, ".evfs") }
func FuzzRAWVF(f *testing.F) { fuzzReader(f, ".rawvf") }
func FuzzAVF(f *testing.F)   { fuzzReader(f, ".avf") }
func FuzzRMV(f *testing.F)   { fuzzReader(f, ".rmv") }
func FuzzMVF(f *testing.F)   { fuzzReader(f, ".mvf") }
func FuzzMBF(f *testing.F)   { fuzzReader(f, ".mbf", buildMBF()) }

func FuzzPosition(f *testing.F) {
	fuzzReader(f, ".mine", pack("3x2x3\n2F?\nMHH\n"), pack("3x2x1\r\n1\r\n\r\n"))
}

func FuzzTextBoard(f *testing.F) {
	fuzzReader(f, ".txt", pack("Title\n# start 2,0\n* 1 .\r\no o o\n"), pack("\xff\xfe*\x00.\x00"))
}

func FuzzPaste(f *testing.F) {
	for _, text := range passedOn() {
		f.Add(text)
	}
	for text := range typedPositions() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		c, err := Paste(text)
		if c.Recording != nil || err != nil {
			wantSound(t, c.Recording, err)
		}
		if p := c.Position; err == nil && p != nil {
			back, err := Decode("a.mine", []byte(PositionText(p.View)))
			if err != nil || !reflect.DeepEqual(back.Position.View, p.View) {
				t.Fatalf("%v comes back as %+v (%v)", p.View, back, err)
			}
		}
	})
}
