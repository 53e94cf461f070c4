package replay_test

import (
	"bytes"
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"minesweeper/input"
	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/minefield"
)

const ms = time.Millisecond

func diff(want, got *replay.Recording) string {
	return cmp.Diff(want, got, cmpopts.EquateEmpty(), cmp.Transformer("Rows", rows))
}

func rows(l *minefield.Layout) []string {
	if l == nil {
		return nil
	}
	return l.Rows()
}

// same compares what grows in a recording, far faster than diff.
func same(a, b *replay.Recording) bool {
	return a.Length == b.Length && slices.Equal(a.Events, b.Events) && slices.Equal(a.Pauses, b.Pauses) &&
		slices.EqualFunc(a.Deals, b.Deals, func(a, b replay.Deal) bool {
			return a.Before == b.Before && bytes.Equal(a.Change, b.Change)
		}) && (a.Layout() == nil || slices.Equal(a.Layout().Rows(), b.Layout().Rows()))
}

// sample uses every field of version 1. testdata/version1.msr holds it.
func sample() *replay.Recording {
	first, second := fixture.Layout("*....", ".*..."), fixture.Layout("**...", ".....")
	rec := &replay.Recording{
		Header: replay.Header{
			Level: minefield.Level{Size: image.Pt(5, 2), Mines: 2}, LevelName: "5x2/2",
			RuleSet: edition.RuleSet{Edition: "pebbles", FirstClick: minefield.Opening, NoGuess: true, Forgiving: true},
			Player:  "玩家\x00\xff", Started: time.Date(2026, 3, 1, 12, 0, 0, 5, time.FixedZone("", -3*3600)),
			CellSize: 24, Given: true, Start: &image.Point{X: 4, Y: 1}, Practice: true,
		},
		Events: []input.Event{
			{Kind: input.DirectFlag, Pos: image.Pt(3, 3)},
			{Kind: input.LeftDown, Mods: input.Shift | input.Alt, Extras: input.QuestionMarks, Pos: image.Pt(100, 30)},
			{Kind: input.DirectOpen, Extras: input.ClickChords, Pos: image.Pt(100, 30)},
		},
		Deals: []replay.Deal{{Before: 2, Layout: first}, {Before: 40, Change: replay.Between(first, second)}}, Redealt: second,
		Pauses: []replay.Pause{{At: 500 * ms, Length: time.Minute}, {At: 900 * ms}},
		Length: 4 * time.Second, StatedTime: new(3990 * ms),
	}
	for i := range 200 {
		rec.Events = append(rec.Events, input.Event{At: time.Duration(i) * 17 * ms, Pos: image.Pt(100-i, 30-i/2)})
	}
	return rec
}

func TestVersion1StillReads(t *testing.T) {
	data, err := os.ReadFile("testdata/version1.msr")
	if err != nil {
		t.Fatal(err)
	}
	got, err := replay.Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	if d := diff(sample(), got); d != "" {
		t.Error(d)
	}
	if started := got.Started.Format(time.RFC3339); started != "2026-03-01T12:00:00-03:00" {
		t.Errorf("started %s, which is not the player's own time of day", started)
	}
}

// sample2 adds the fields of version 2, and a change of a few cells. testdata/version2.msr holds it.
func sample2() *replay.Recording {
	old, rest := sample(), strings.Repeat(".", 30)
	rec := replay.OfBoard(fixture.Layout("*...."+rest, ".*..."+rest), nil, old.RuleSet)
	rec.RuleSet.NoFlags, rec.RuleSet.Grade, rec.RuleSet.Range = true, edition.Evil, edition.BV3Range{Min: 2, Max: 300}
	rec.Daily, rec.Source, rec.Ghost = "2026-03-01", "Arbiter", "\x00\xffghost"
	rec.Events, rec.Length = old.Events, old.Length
	rec.Lay(fixture.Layout("**..."+rest, "....."+rest))
	return rec
}

func TestVersion2StillReads(t *testing.T) {
	data, err := os.ReadFile("testdata/version2.msr")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range [][]byte{data, replay.Encode(sample2())} {
		got, err := replay.Decode(file)
		if d := diff(sample2(), got); err != nil || d != "" {
			t.Error(err, d)
		}
	}
}

// sample3 adds the fields of version 3. testdata/version3.msr holds it.
func sample3() *replay.Recording {
	rec := sample2()
	rec.Helped, rec.Unranked, rec.Mode = true, true, 7
	return rec
}

func TestVersion3StillReads(t *testing.T) {
	data, err := os.ReadFile("testdata/version3.msr")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range [][]byte{data, replay.Encode(sample3())} {
		got, err := replay.Decode(file)
		if d := diff(sample3(), got); err != nil || d != "" {
			t.Error(err, d)
		}
	}
}

func TestAnOlderJournalIsWrittenAnew(t *testing.T) {
	for name, want := range map[string]*replay.Recording{"version1.msr": sample(), "version2.msr": sample2()} {
		data, _ := os.ReadFile("testdata/" + name)
		rec, j, err := replay.Recover(data[:len(data)-2])
		if err != nil {
			t.Fatal(err)
		}
		file, _ := j.Append(rec)
		if again, _, err := replay.Recover(file); err != nil || !same(want, again) {
			t.Errorf("%s: the new file is another game: %v", name, err)
		}
	}
}

func TestHelpInMidGameReachesTheJournal(t *testing.T) {
	rec := sample2()
	file, _ := replay.Journal{}.Append(rec)
	_, j, _ := replay.Recover(file)
	if more, _ := j.Append(rec); len(more) > 0 {
		t.Errorf("%d bytes were added for no change", len(more))
	}
	rec.Helped = true
	file, j = j.Append(rec)
	if got, _, err := replay.Recover(file); err != nil || !got.Helped || j.Size() != int64(len(file)) {
		t.Errorf("the file was not written anew with the help: %v", err)
	}
}

func TestAFingerprintNeverChanges(t *testing.T) {
	// The FNV-1a of 05 02 41 00.
	if got := replay.Fingerprint(fixture.Layout("*....", ".*...")); got != 0x3f6ff655f94d0fdf {
		t.Errorf("fingerprint = %#x", got)
	}
}

func drawRecording(t *rapid.T) *replay.Recording {
	size := image.Pt(rapid.IntRange(1, 12).Draw(t, "width"), rapid.IntRange(1, 12).Draw(t, "height"))
	mine := rapid.SliceOfN(rapid.Bool(), size.X*size.Y, size.X*size.Y).Draw(t, "mines")
	rules := edition.DefaultRuleSet()
	rules.Edition = rapid.SampledFrom(edition.All()).Draw(t, "edition").Name
	rec := replay.OfBoard(minefield.NewLayout(size, mine), nil, rules)
	rec.Deals, rec.Player = nil, rapid.String().Draw(t, "player")
	for range rapid.IntRange(0, 200).Draw(t, "steps") {
		rec.Length += time.Duration(rapid.Uint32().Draw(t, "wait")) * ms
		switch kind := rapid.Uint8Max(uint8(input.DirectOpen)+2).Draw(t, "kind"); input.Kind(kind) {
		case input.DirectOpen + 1:
			mine = rapid.Permutation(mine).Draw(t, "deal")
			rec.Lay(minefield.NewLayout(size, mine))
		case input.DirectOpen + 2:
			rec.Pauses = append(rec.Pauses, replay.Pause{At: rec.Length, Length: rec.Length})
		default:
			rec.Events = append(rec.Events, input.Event{
				Kind: input.Kind(kind), Mods: input.Mods(rapid.Uint8Max(7).Draw(t, "mods")),
				Extras: input.Extras(rapid.Uint8Max(3).Draw(t, "extras")), At: rec.Length,
				Pos: image.Pt(int(rapid.Int32().Draw(t, "x")), int(rapid.Int32().Draw(t, "y"))),
			})
		}
	}
	return rec
}

func TestEveryRecordingComesBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := drawRecording(t)
		got, err := replay.Decode(replay.Encode(want))
		if err != nil {
			t.Fatal(err)
		}
		if d := diff(want, got); d != "" {
			t.Fatal(d)
		}
	})
}

func TestAnyCutOrChangedByteIsRefused(t *testing.T) {
	data := replay.Encode(sample())
	for i := range data {
		if _, err := replay.Decode(data[:i]); err == nil || !strings.Contains(err.Error(), "cut short") {
			t.Errorf("cut at %d: error = %v", i, err)
		}
		for bit := range 8 {
			changed := bytes.Clone(data)
			changed[i] ^= 1 << bit
			if _, err := replay.Decode(changed); err == nil {
				t.Errorf("bit %d of byte %d changed unnoticed", bit, i)
			}
		}
	}
	if _, err := replay.Decode(append(data, 0)); err == nil {
		t.Error("a byte after the end went unnoticed")
	}
}

func TestImpossibleRecordingsAreRefused(t *testing.T) {
	for _, c := range []struct {
		name   string
		change func(*replay.Recording)
		want   string
	}{
		{"width", func(r *replay.Recording) { r.Level.Size.X = 1001 }, "from 1 to 1000, not 1001"},
		{"edition", func(r *replay.Recording) { r.RuleSet.Edition = "hex" }, "“hex” is not an edition"},
		{"first click", func(r *replay.Recording) { r.RuleSet.FirstClick = "x" }, "not a first-click rule"},
		{"level name", func(r *replay.Recording) { r.LevelName = "9x9/9" }, "damaged at byte 5"},
		{"cell size", func(r *replay.Recording) { r.CellSize = 0 }, "damaged"},
		{"start", func(r *replay.Recording) { r.Start.X = 5 }, "damaged"},
		{"mines", func(r *replay.Recording) { r.Deals[1].Layout = fixture.Layout("***..", ".....") }, "damaged"},
		{"change off the board", func(r *replay.Recording) { r.Deals[1].Change = replay.Change{10} }, "damaged"},
		{"grade", func(r *replay.Recording) { r.RuleSet.Grade = "mild" }, "no grade"},
		{"daily", func(r *replay.Recording) { r.Daily = "2026-02-30" }, "damaged"},
		{"pause order", func(r *replay.Recording) { r.Pauses[1].At = 0 }, "damaged"},
		{"event kind", func(r *replay.Recording) { r.Events[0].Kind = input.DirectOpen + 1 }, "damaged"},
	} {
		rec := sample()
		c.change(rec)
		if _, err := replay.Decode(replay.Encode(rec)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: error = %v, want %q", c.name, err, c.want)
		}
	}
	for data, want := range map[string]string{replay.Magic + "\x04": "newer version", "*..\n...\n": "not a replay"} {
		if _, err := replay.Decode([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: error = %v, want %q", data, err, want)
		}
	}
}

// snapshots gives the sample as it grew.
func snapshots() []*replay.Recording {
	var all []*replay.Recording
	for i, n := range []int{3, 3, 30, 45, 203} {
		rec := sample()
		rec.Events, rec.Pauses = rec.Events[:n], rec.Pauses[:i/2]
		rec.CutDeals(rec.Deals)
		rec.Length, rec.StatedTime = time.Duration(i)*time.Second, nil
		all = append(all, rec)
	}
	return all
}

// grow appends each snapshot to a journal, and gives the file and its length after each.
func grow(snapshots []*replay.Recording) (file []byte, ends []int) {
	var j replay.Journal
	for _, rec := range snapshots {
		var more []byte
		more, j = j.Append(rec)
		file = append(file, more...)
		ends = append(ends, len(file))
	}
	return file, ends
}

func TestAJournalCutAtAnyLengthGoesOn(t *testing.T) {
	all := snapshots()
	last := all[len(all)-1]
	file, ends := grow(all)
	for cut := range len(file) + 1 {
		rec, j, err := replay.Recover(file[:cut])
		whole, _ := slices.BinarySearch(ends, cut+1)
		if (rec == nil) != (err != nil) || whole > 0 && !same(all[whole-1], rec) {
			t.Fatalf("cut at %d: %v, or not snapshot %d", cut, err, whole-1)
		}
		more, _ := j.Append(last)
		rec, _, err = replay.Recover(slices.Concat(file[:j.Size()], more))
		if err != nil || !same(last, rec) {
			t.Fatalf("going on from a cut at %d: %v\n%s", cut, err, diff(last, rec))
		}
	}
}

func TestRecoverTellsDamageFromAPowerCut(t *testing.T) {
	all := snapshots()
	file, ends := grow(all)
	rec, _, err := replay.Recover(slices.Concat(file[:ends[2]], make([]byte, 100)))
	if d := diff(all[2], rec); err != nil || d != "" {
		t.Errorf("zeros at the end: %v\n%s", err, d)
	}
	rec, _, err = replay.Recover(slices.Concat(file[:ends[2]], file[ends[3]:]))
	if d := diff(all[2], rec); err == nil || d != "" {
		t.Errorf("a lost chunk: %v\n%s", err, d)
	}
}

func TestNothingNewAppendsNothing(t *testing.T) {
	_, j := replay.Journal{}.Append(sample())
	if more, _ := j.Append(sample()); len(more) > 0 {
		t.Errorf("appended %d bytes", len(more))
	}
}

// restless is an expert game in which the pointer never rests: it glides to a cell nearby and
// clicks, twice a second.
func restless(length time.Duration) *replay.Recording {
	rng := fixture.Rand(1)
	rec := fixture.Recording(minefield.Deal(edition.Default().Level(edition.Expert, nil), image.Point{}, minefield.Safe, rng))
	var pos, target image.Point
	for frame := 0; rec.Length < length; frame++ {
		rec.Length += time.Duration(16+rng.IntN(3)) * ms
		pos = pos.Add(target.Sub(pos).Div(6)).Add(image.Pt(rng.IntN(3)-1, rng.IntN(3)-1))
		rec.Events = append(rec.Events, input.Event{At: rec.Length, Pos: pos})
		if frame%30 == 0 {
			target = pos.Add(image.Pt(rng.IntN(161)-80, rng.IntN(161)-80))
			rec.Events = append(rec.Events,
				input.Event{Kind: input.LeftDown, At: rec.Length, Pos: pos}, input.Event{Kind: input.LeftUp, At: rec.Length, Pos: pos})
		}
	}
	return rec
}

func TestFilesAreSmall(t *testing.T) {
	huge := func(mines int) *replay.Recording {
		level := minefield.Level{Size: image.Pt(1000, 1000), Mines: mines}
		return fixture.Recording(minefield.Deal(level, image.Point{}, minefield.Safe, fixture.Rand(1)))
	}
	for _, c := range []struct {
		name string
		rec  *replay.Recording
		most int
	}{
		{"three minutes of expert", restless(3 * time.Minute), 20_000},
		{"1000x1000/200000", huge(200_000), 100_000},
		{"1000x1000/1000", huge(1000), 4000},
	} {
		size := len(replay.Encode(c.rec))
		t.Logf("%s: %d bytes", c.name, size)
		if size > c.most {
			t.Errorf("%s takes more than %d bytes", c.name, c.most)
		}
	}
}

func FuzzDecode(f *testing.F) {
	journal, _ := grow(snapshots())
	f.Add(journal)
	f.Add(replay.Encode(sample()))
	f.Add(replay.Encode(fixture.Recording(fixture.Layout("*.."), fixture.Flag(0, 0), fixture.Open(2, 0))))
	f.Fuzz(func(t *testing.T, data []byte) {
		// With its checksums mended, a changed file gets as far as the checks behind them.
		rec, _, _ := replay.Recover(replay.MendChecksums(data))
		if rec == nil {
			return
		}
		play.Finish(rec).Result()
		again, err := replay.Decode(replay.Encode(rec))
		if err != nil || !same(rec, again) {
			t.Fatalf("what was read does not come back: %v", err)
		}
	})
}

func TestAnEncoderKeepsNothingOfTheGameBefore(t *testing.T) {
	long := sample()
	for i := range 2000 {
		long.Events = append(long.Events, input.Event{Kind: input.Motion, At: time.Hour, Pos: image.Pt(i%7, i%5)})
	}
	var encoder replay.Encoder
	recordings := []*replay.Recording{long, sample(), long}
	var files [][]byte
	for _, rec := range recordings {
		file, err := encoder.Encode(rec)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, file)
	}
	for i, rec := range recordings {
		if !bytes.Equal(files[i], replay.Encode(rec)) {
			t.Errorf("file %d differs from that of a new encoder", i)
		}
	}
}
