package format

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

func writeTemp(t *testing.T, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func mustDecode(t *testing.T, name string, data []byte) *replay.Recording {
	t.Helper()
	rec, err := decodeRecording(name, data)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return rec
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("error = %v, want one with %q", err, part)
		}
	}
}

func wantRows(t *testing.T, rec *replay.Recording, rows ...string) {
	t.Helper()
	if got := rec.Layout().Rows(); !slices.Equal(got, rows) {
		t.Errorf("rows = %q, want %q", got, rows)
	}
}

// pathless gives a result without the pointer's path, which depends on a format's cell size and on
// how it marks a point off the board.
func pathless(r *play.Round) play.Result {
	result := r.Result()
	result.Path = 0
	return result
}

func TestEveryFormatGivesTheSameGame(t *testing.T) {
	want := play.Result{
		State: minefield.Won, Time: sampleMillis * time.Millisecond, Measures: sampleLayout().Measures(),
		Solved: 3, Clicks: input.Clicks{Left: 2, Right: 2, Chord: 2}, Level: sampleLayout().Level(), Flags: 2, Effective: 5,
	}
	for _, file := range sampleFiles() {
		t.Run(file.name, func(t *testing.T) {
			rec, err := Open(writeTemp(t, strings.ToUpper(file.name), file.data))
			if err != nil {
				t.Fatal(err)
			}
			wantRows(t, rec, sampleLayout().Rows()...)
			if got := pathless(play.Finish(rec)); got != want {
				t.Errorf("result = %+v, want %+v", got, want)
			}
			if rec.Player != file.player || rec.Started.Year() != file.year || IsBoard(rec) {
				t.Errorf("played by %q on %v, want %q in %d", rec.Player, rec.Started, file.player, file.year)
			}
		})
	}
}

func TestRMVPreFlagsAndShortMoves(t *testing.T) {
	events := pack(3, u24(0), 0, u16(10), u16(10), 28, 7, 0x7e, 17, u24(7))
	got := mustDecode(t, "a.rmv", rmvFile(2, "", pack(u16(1), 4, 2), events)).Events
	want := []input.Event{
		event(input.DirectFlag, 0, image.Pt(80, 40)),
		event(input.LeftDown, 0, image.Pt(10, 10)),
		event(input.LeftUp, 0, image.Pt(10, 10)),
		event(input.Motion, millis(7), image.Pt(17, 8)),
	}
	if !slices.Equal(got, want) {
		t.Errorf("events = %v, want %v", got, want)
	}
}

func TestACutFileIsRefused(t *testing.T) {
	for _, file := range append(sampleFiles(), sampleFile{name: "a.mbf", data: buildMBF()}) {
		for size := 1; file.slack >= 0 && size < len(file.data)-file.slack; size++ {
			_, err := decodeRecording(file.name, file.data[:size])
			wantError(t, err, "at byte", "ends too soon")
		}
	}
}

func patched(data []byte, at int, fields ...any) []byte {
	copy(data[at:], pack(fields...))
	return data
}

func TestBadFilesNameTheirCause(t *testing.T) {
	for _, c := range []struct {
		name string
		data []byte
		want string
	}{
		{"a.evf", nil, "it is empty"},
		{"a.evf", patched(buildEVF4(), 0, 5), "at byte 0, version 5"},
		{"a.evf", patched(buildEVF4(), 3, 0), "the height must be from 1 to 1000, not 0"},
		{"a.evf", patched(buildEVF4(), 5, u16(3)), "the number of mines is 2, but the header says 3"},
		{"a.evf", patched(buildEVF4(), 7, 0), "at byte 7, a cell size of 0"},
		{"a.evf", patched(buildEVF4(), 8, u16(11)), "at byte 8, the game is in mode 11"},
		{"a.evf", pack(evf4Head(), 50), "the event code 50"},
		{"a.avf", patched(buildAVF(), 5, 7), "at byte 5, the level 7"},
		{"a.avf", patched(buildAVF(), 10, 0), "a mine lies outside"},
		{"a.avf", patched(buildAVF(), len(avfHead()), 2), "the event code 2"},
		{"a.rmv", patched(buildRMV(2), 0, "*RMV"), "does not begin as this format does"},
		{"a.rmv", patched(buildRMV(2), 4, u16(3)), "version 3"},
		{"a.rmv", patched(buildRMV(2), 24, wide(4, 1<<32-1)), "ends too soon"},
		{"a.rmv", rmvFile(2, gbName, nil, pack(17, u24(0))), "not valid UTF-8"},
		{"a.rmv", rmvFile(2, "", pack(u16(2), 0, 0), pack(17, u24(0))), "a section is shorter"},
		{"a.mvf", patched(buildShuffledMVF(true), 27, "9"), "does not begin as this format does"},
		{"a.mvf", buildOldMVF(sampleName, "abcdefghijklmnopqrstuv")[:150], "ends too soon"},
		{"a.mbf", pack(5, 3, u16(2), 3, 0, 3, 0), "at byte 7, a mine is listed twice"},
		{"a.mbf", pack(5, 3, u16(1), 5, 0), "a mine lies outside"},
		{"a.mbf", pack(5, 3, u16(65535)), "from 0 to 14, not 65535"},
		{"a.abf", pack(buildMBF(), 0), "at byte 8, there is data after the end"},
		{"a.png", pack("\x89PNG"), "must end in one of .abf, .avf"},
	} {
		path := writeTemp(t, c.name, c.data)
		_, err := Open(path)
		wantError(t, err, path, c.want)
	}
}

func TestAMislabelledFileIsToldItsExtension(t *testing.T) {
	files := append(sampleFiles(),
		sampleFile{name: "a.mbf", data: buildMBF()},
		sampleFile{name: "a.txt", data: pack("*..\n...\n")},
		sampleFile{name: "a.mine", data: pack("3x1x1\n1HH\n")},
		sampleFile{name: "a.msr", data: replay.Encode(fixture.Recording(sampleLayout(), fixture.Open(0, 0)))},
	)
	for _, file := range files {
		right, _ := formatOf(file.name, formats())
		for _, wrong := range append(Extensions(), ".dat") {
			readsAnyText := slices.Contains([]string{".txt", ".board"}, wrong) && slices.Contains([]string{".mine", ".rawvf"}, right.extensions[0])
			if !slices.Contains(right.extensions, wrong) && !readsAnyText {
				_, err := decodeRecording(file.name+wrong, file.data)
				wantError(t, err, "rename it to end in "+right.extensions[0])
			}
		}
	}
}

func TestReadFileRefusesWhatIsNoSmallFile(t *testing.T) {
	huge := writeTemp(t, "huge.evf", nil)
	if err := os.Truncate(huge, maxSize+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		huge:             "larger than 64 MiB",
		t.TempDir():      "it is a folder",
		huge + "-absent": "no such file",
		os.DevNull:       "a device or a pipe",
	} {
		_, err := ReadFile(path)
		wantError(t, err, path, want)
	}
}

func TestAFloodOfEventsIsRefusedInBoundedMemory(t *testing.T) {
	data := rmvFile(2, "", nil, bytes.Repeat(pack(28, 0, 0x11), maxSize/3-100))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := decodeRecording("a.rmv", data)
	runtime.ReadMemStats(&after)
	wantError(t, err, "more than 2000000 events")
	if allocated := after.TotalAlloc - before.TotalAlloc; allocated > 4*maxSize {
		t.Errorf("allocated %d MiB", allocated>>20)
	}
}

func TestSavedBoardsComeBack(t *testing.T) {
	game := fixture.Recording(sampleLayout(), fixture.Open(1, 2))
	for _, extension := range SaveExtensions() {
		path := filepath.Join(t.TempDir(), "a"+strings.ToUpper(extension))
		if err := Save(path, game); err != nil {
			t.Fatal(err)
		}
		rec, err := Open(path)
		if err != nil {
			t.Fatal(err)
		}
		wantRows(t, rec, sampleLayout().Rows()...)
		keepsStart := extension != ".mbf" && extension != ".abf"
		if start := play.Finish(rec).Start(); keepsStart && (start == nil || *start != image.Pt(1, 2)) {
			t.Errorf("%s: start = %v, want (1,2)", extension, start)
		}
	}
}

func TestARefusedSaveLeavesTheOldFile(t *testing.T) {
	game := func(change func(*replay.Recording)) *replay.Recording {
		rec := fixture.Recording(sampleLayout(), fixture.Open(0, 0))
		change(rec)
		return rec
	}
	wide := fixture.Recording(fixture.Layout("*"+strings.Repeat(".", 255)), fixture.Open(1, 0))
	for _, c := range []struct {
		name string
		rec  *replay.Recording
		want string
	}{
		{"a.avf", wide, "must end in one of .abf, .board, .evf, .mbf, .msr, .txt"},
		{"a.mbf", wide, "at most 255 columns and rows, and this board is 256x1"},
		{"a.evf", wide, "at most 255"},
		{"a.evf", game(func(r *replay.Recording) { r.RuleSet.Edition = "pebbles" }), "not those of “pebbles”"},
		{"a.evf", game(func(r *replay.Recording) { r.Deals = append(r.Deals, r.Deals[0]) }), "moved the mines"},
		{"a.evf", game(func(r *replay.Recording) { r.Events = nil }), "no cell was opened"},
		{"a.evf", game(func(r *replay.Recording) { r.Length = 2 * evfLongest }), "too long"},
		{"a.txt", game(func(r *replay.Recording) { r.Deals = nil }), "no board until"},
	} {
		path := writeTemp(t, c.name, pack("old"))
		wantError(t, Save(path, c.rec), path, c.want)
		if data, _ := os.ReadFile(path); string(data) != "old" {
			t.Errorf("%s now holds %q", c.name, data)
		}
	}
}
