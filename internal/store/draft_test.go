package store

import (
	"encoding/json"
	"image"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// sampleDraft is what testdata/draft-v1.json holds, with its doubtful cell covered.
func sampleDraft() *Draft {
	return &Draft{
		View:   minefield.View{Size: image.Pt(3, 2), Mines: 2, Cells: []minefield.Cell{0, minefield.Covered, minefield.Covered, minefield.Flagged, 1, 1}},
		Stated: true, Layout: fixture.Layout("*..", "..."), Start: &image.Point{X: 2, Y: 1}, OnBoard: true,
	}
}

func draftDiff(want, got *Draft) string {
	return cmp.Diff(want, got, cmp.Transformer("Rows", (*minefield.Layout).Rows))
}

func TestADraftOfEachVersionReadsAndTheLatestIsWhatWeWrite(t *testing.T) {
	part := sampleDraft()
	part.View.Mines, part.Stated, part.Beyond = 0, false, grid.Top|grid.Right
	for name, want := range map[string]*Draft{"testdata/draft-v1.json": sampleDraft(), "testdata/draft-v2.json": part} {
		got, err := parseDraft([]byte(read(t, name)))
		if d := draftDiff(want, got); err != nil || d != "" {
			t.Error(name, err, d)
		}
	}
	file := Open(t.TempDir()).NewDraftFile()
	must(t, file.Keep(part))
	file.Release()
	if written := read(t, file.path(draftExtension)); written != read(t, "testdata/draft-v2.json") {
		t.Errorf("wrote %s", written)
	}
}

func TestADraftIsOfferedOnlyOnceItsWindowHasGone(t *testing.T) {
	s := Open(t.TempDir())
	live := s.NewDraftFile()
	must(t, live.Keep(sampleDraft()))
	if file, _, _ := Open(s.data).LeftDraft(); file != nil {
		t.Fatal("a live window's draft was offered")
	}
	live.Release()
	file, got, _ := Open(s.data).LeftDraft()
	if d := draftDiff(sampleDraft(), got); d != "" {
		t.Fatal(d)
	}
	must(t, file.Keep(nil))
	if left := below(s.path(draftsFolder)); len(left) > 0 {
		t.Errorf("left behind: %q", left)
	}
}

func TestADamagedDraftIsSetAsideAndANewerOneLeftAlone(t *testing.T) {
	s := Open(t.TempDir())
	const newer = `{"version":3,"layers":[]}`
	write(t, s.path(draftsFolder, "a.json"), newer)
	write(t, s.path(draftsFolder, "b.json"), strings.Replace(read(t, "testdata/draft-v1.json"), "[2,1]", "[3,1]", 1))
	file, _, notices := s.LeftDraft()
	wantNotices(t, notices, "set aside")
	if file != nil || read(t, s.path(draftsFolder, "a.json")) != newer || !exists(s.path(damagedFolder, "draft.json")) {
		t.Errorf("the folder holds %q", below(s.data))
	}
}

func FuzzParseDraft(f *testing.F) {
	sample, _ := os.ReadFile("testdata/draft-v1.json")
	f.Add(sample)
	f.Add([]byte(`{"version":1,"position":["#"],"mines":null,"board":["."]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		d, err := parseDraft(data)
		if err != nil {
			return
		}
		written, _ := json.Marshal(d.stored())
		if again, err := parseDraft(written); err != nil || draftDiff(d, again) != "" {
			t.Errorf("%s does not read back: %v", written, err)
		}
	})
}
