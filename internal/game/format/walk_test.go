package format

import (
	"maps"
	"os"
	"path/filepath"
	"runtime"
	"testing"
)

func TestAWalkFollowsLinksAndEntersEachFolderOnce(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("links need a privilege there")
	}
	elsewhere, top := filepath.Dir(writeTemp(t, "a.evf", nil)), t.TempDir()
	for link, target := range map[string]string{
		filepath.Join(top, "1"): elsewhere, filepath.Join(top, "2"): elsewhere,
		filepath.Join(elsewhere, "back"): top, filepath.Join(top, "broken"): "missing",
	} {
		if err := os.Symlink(target, link); err != nil {
			t.Fatal(err)
		}
	}
	got := maps.Collect(Replays([]string{top, elsewhere}))
	if want := map[string]error{filepath.Join(top, "1", "a.evf"): nil}; !maps.Equal(got, want) {
		t.Errorf("found %v", got)
	}
}
