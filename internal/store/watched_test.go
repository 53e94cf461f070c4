package store

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestVersion1OfTheWatchedFoldersReadsAndIsWhatWeWrite(t *testing.T) {
	s, sample := Open(t.TempDir()), read(t, "testdata/watched-v1.json")
	win(t, s, "a")
	want := map[string]Watched{"/gone": {Seen: []uint64{}, Gone: true}, "/replays": {Seen: []uint64{1, 258}}}
	must(t, s.KeepWatched(want))
	if d := cmp.Diff(want, s.Watched()); d != "" || read(t, s.path(watchedFile)) != sample {
		t.Errorf("%s\nin %s", d, read(t, s.path(watchedFile)))
	}
}

func TestNewerWatchedFoldersAreLeftUntouched(t *testing.T) {
	const text = `{"version":2,"folders":[]}`
	s := Open(t.TempDir())
	write(t, s.path(watchedFile), text)
	must(t, s.KeepWatched(map[string]Watched{"/a": {}}))
	if got := read(t, s.path(watchedFile)); got != text || len(s.Watched()) > 0 {
		t.Errorf("the file is %s", got)
	}
}

func FuzzParseWatched(f *testing.F) {
	f.Add([]byte(`{"version":1,"folders":{"/a":{"seen":"AgAAAAAAAAABAAAAAAAAAAc="}}}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		folders, _ := parseWatched(data)
		for _, folder := range folders {
			if !slices.IsSorted(folder.Seen) {
				t.Errorf("%v is not sorted", folder.Seen)
			}
		}
	})
}
