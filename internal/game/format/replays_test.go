package format

import (
	"bytes"
	"fmt"
	"os"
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

func sample(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func buildRAWVF(fields string) []byte {
	text := "RawVF_Version: Rev6\nPlayer: " + gbName + "\nTimestamp: 2021-10-16T16:06:24\nWidth: 5\nHeight: 3\n" + fields +
		"Board:\n000*0\n00000\n0000*\nEvents:\n0.000 start\n"
	for _, s := range sampleSteps() {
		code := []string{1: "mv", "lc", "lr", "rc", "rr", "mc", "mr"}[s.code]
		text += fmt.Sprintf("%.3f %s %d %d (%d %d) (l)\nnumber1 2 2\n", float64(s.ms)/1000, code, s.column+1, s.row+1, s.pos(16).X, s.pos(16).Y)
	}
	return []byte(text + "2.340 won\n")
}

func buildEVFS(games ...[]byte) []byte {
	data := pack(0, u16(3))
	for _, game := range games {
		data = pack(data, "game.evf\x00", u32(len(game)), game, "sum")
	}
	return data
}

func TestAGameThroughAQuestionMarkIsWon(t *testing.T) {
	if r := play.Finish(mustDecode(t, "a.avf", sample(t, "marks.avf"))).Result(); r.State != minefield.Won || r.Solved != 4 {
		t.Errorf("result = %+v, want a win with 4 solved", r)
	}
}

func TestEveryFormatsMarksSettingIsKept(t *testing.T) {
	rmv := buildRMV(2)
	for name, files := range map[string][2][]byte{
		"a.avf":    {buildAVF(), bytes.Replace(buildAVF(), pack(127, 9, "["), pack(avfMarksOn, 9, "["), 1)},
		"a.rmv":    {rmv, patched(slices.Clone(rmv), bytes.Index(rmv, []byte("more"))-7, 1)},
		"2005.mvf": {buildShuffledMVF(false), patched(buildShuffledMVF(false), 96, 1)},
		"2007.mvf": {buildShuffledMVF(true), patched(buildShuffledMVF(true), 83, 1)},
		"old.mvf":  {buildOldMVF("", "0123456789"), patched(buildOldMVF("", "0123456789"), len(buildMBF()), 1)},
		"a.rawvf":  {buildRAWVF("Marks: Off\n"), buildRAWVF("Marks: On\n")},
	} {
		for i, want := range []input.Extras{0, input.QuestionMarks} {
			if slices.ContainsFunc(mustDecode(t, name, files[i]).Events, func(e input.Event) bool { return e.Extras != want }) {
				t.Errorf("%s: an event's extras are not %d", name, want)
			}
		}
	}
}

func TestAnAccentIsNotTakenForChinese(t *testing.T) {
	for written, want := range map[string]string{
		"Ana Mu\xf1oz": "Ana Muñoz", "\xc1lvaro": "Álvaro", "Pe\xf1a": "Peña", "J\xfcrgen M\xfcller": "Jürgen Müller",
		gbName: sampleName, "Li" + gbName + "x": "Li玩家x", "\x96\x7c\xb7\xbd": "東方", "\x8f\x88\x82\x5a\x82\x5a": "張俍俍",
	} {
		if got := legacyName([]byte(written)); got != want {
			t.Errorf("%q reads as %q, want %q", written, got, want)
		}
	}
}

func TestAConvertedEVFNamesWhoRecordedItButNeverPassesForTheirs(t *testing.T) {
	for name, source := range map[string]string{"arbiter.avf": "Arbiter", "v2.rmv": "Viennasweeper", "2007.mvf": "Minesweeper Clone", "v3.evf": "program"} {
		file := sampleFiles()[slices.IndexFunc(sampleFiles(), func(f sampleFile) bool { return f.name == name })]
		stored, _ := replay.EncodeWhole(mustDecode(t, name, file.data))
		data, _ := writeEVF(mustDecode(t, "a.msr", stored))
		if data[1]&evfTranscoded == 0 || !bytes.Contains(data, pack(source+" (converted)", 0, evfProgram, 0, "utf-8", 0, sampleName, 0)) {
			t.Errorf("%s gives %q", name, data[:80])
		}
		if again, _ := writeEVF(mustDecode(t, "a.evf", data)); !bytes.Equal(again, data) {
			t.Errorf("%s, converted twice, gives %q", name, again[:80])
		}
	}
	ours, _ := writeEVF(fixture.Recording(sampleLayout(), fixture.Open(0, 0)))
	if again, _ := writeEVF(mustDecode(t, "a.evf", ours)); again[1]&evfTranscoded != 0 {
		t.Error("our own game is marked as converted")
	}
}

func TestOnlyAFlagOnAMineClearsTheNoFlagBit(t *testing.T) {
	for flag, want := range map[minefield.Move]byte{fixture.Flag(0, 0): evfNoFlags, fixture.Flag(4, 0): evfNoFlags, fixture.Flag(3, 0): 0} {
		if data, _ := writeEVF(fixture.Recording(sampleLayout(), fixture.Open(0, 0), flag)); data[1] != want {
			t.Errorf("after a right click on %v the summary is %#x, want %#x", flag.Cell, data[1], want)
		}
	}
}

func TestABundleYieldsEveryGamePastABadOne(t *testing.T) {
	data := buildEVFS(buildEVF4(), patched(buildEVF4(), 0, 9), buildOldEVF(3), buildEVF4())
	var got []string
	for rec, err := range Recordings(writeTemp(t, "day.EVFS", data[:len(data)-9])) {
		if err != nil {
			_, cause, _ := strings.Cut(err.Error(), "day.EVFS”: ")
			got = append(got, cause[:10])
		} else {
			got = append(got, rec.Player)
		}
	}
	if want := []string{sampleName, "in game 2,", sampleName, fmt.Sprint("at byte ", len(data)-9)[:10]}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	_, err := decodeRecording("a.evfs", data)
	wantError(t, err, "it holds 4 games")
}

func TestReplayFilesAreKnownByExtension(t *testing.T) {
	for _, file := range sampleFiles() {
		if !IsReplayFile(strings.ToUpper(file.name)) {
			t.Errorf("%s is no replay", file.name)
		}
	}
	if IsReplayFile("a.txt") || IsReplayFile("a.mbf") || IsReplayFile("avf") {
		t.Error("a board passes for a replay")
	}
}

func TestRAWVFDates(t *testing.T) {
	local, utc := time.Date(2021, 10, 6, 16, 6, 24, 0, time.Local), time.Unix(1633536384, 0)
	for text, want := range map[string]time.Time{
		"2021-10-06 16:06:24": local, "6.10.2021.16:06:24:9980": local, "2021-10-06T16:06:24Z": utc,
		"1633536384": utc, "1633536384000000": utc, "": {}, "6/10/2021 16:06:24": {},
	} {
		if got := rawvfDate(text); !got.Equal(want) {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
}

func TestRAWVFOptionsAndAMissingFirstPress(t *testing.T) {
	const text = "Width: 2\nHeight: 1\nSquareSize: 64\nSuperClick: On\nTime: 1,5\nMode: UPK\nBoard:\n0*\n-0.01 lr (3 3)\n0.1 mt\n0.2 sc (70 3)\n"
	rec := mustDecode(t, "a.rawvf", []byte(text))
	got := fmt.Sprint(rec.CellSize, *rec.StatedTime, rec.Given, rec.Events)
	if want := "64 1.5s true [{1 0 1 0s (3,3)} {2 0 1 0s (3,3)} {1 1 3 200ms (70,3)}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBadRAWVFNamesTheLine(t *testing.T) {
	for change, want := range map[[2]string]string{
		{"Width: 5", "Width: five"}:    "at line 4, “five” is not a whole number",
		{"Width: 5", "Width: 5000"}:    "from 1 to 1000, not 5000",
		{"Width", "Mines: 3\nWidth"}:   "the number of mines is 2, but the header says 3",
		{"Width", "Level: Marathon\n"}: "marathon",
		{"000*0", "000*"}:              "line 7 has 4 cells",
		{"0.000 lc", "0.000 xx"}:       "at line 12, the mouse event",
		{"(3 2)", "(3"}:                "at line 12, the mouse event",
		{"Board:", ""}:                 "no board",
	} {
		_, err := decodeRecording("a.rawvf", bytes.Replace(buildRAWVF(""), []byte(change[0]), []byte(change[1]), 1))
		wantError(t, err, want)
	}
}
