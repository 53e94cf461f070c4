package store

import (
	"os"
	"testing"

	"github.com/google/go-cmp/cmp"

	"minesweeper/minefield"
)

func TestLooksOfVersion1ReadAndAreWhatWeWrite(t *testing.T) {
	s, want := Open(t.TempDir()), []Look{{{minefield.Flagged, []byte{1, 2, 3}}, {0, []byte{4, 5, 6}}}}
	must(t, s.ChangeLooks(func([]Look) []Look { return want }))
	if d := cmp.Diff(want, s.Looks()); d != "" || read(t, s.path(looksFile)) != read(t, "testdata/looks-v1.json") {
		t.Error(d, read(t, s.path(looksFile)))
	}
}

func TestDamagedLooksAreSetAsideAndNewerOnesLeftAlone(t *testing.T) {
	s, keep := Open(t.TempDir()), func(old []Look) []Look { return old }
	write(t, s.path(looksFile), `{"version":2}`)
	if err := s.ChangeLooks(keep); err == nil || s.Looks() != nil || read(t, s.path(looksFile)) != `{"version":2}` {
		t.Errorf("a newer file gives %v", err)
	}
	write(t, s.path(looksFile), `{"version":1,"loo`)
	must(t, s.ChangeLooks(keep))
	if !exists(s.path(damagedFolder, looksFile)) {
		t.Errorf("the folder holds %q", below(s.data))
	}
}

func FuzzParseLooks(f *testing.F) {
	sample, _ := os.ReadFile("testdata/looks-v1.json")
	f.Add(sample)
	f.Fuzz(func(t *testing.T, data []byte) {
		if looks, err := parseLooks(data); err != nil && looks != nil {
			t.Errorf("looks beside %v", err)
		}
	})
}
