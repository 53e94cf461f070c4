package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWildcardsAreExpandedWhereNoShellDoes(t *testing.T) {
	folder := t.TempDir()
	for _, name := range []string{"a.txt", "B.TXT", "c.mine"} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte("*..\n"), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	t.Chdir(folder)
	expanding := func(args ...string) outcome {
		var stdout, stderr strings.Builder
		status := Run(Env{Stdout: &stdout, Stderr: &stderr, Home: t.TempDir(), Wildcards: true}, args)
		return outcome{stdout.String(), stderr.String(), status}
	}
	if o := expanding("analyze", "--json", "*.txt"); o.status != exitOK || strings.Count(o.stdout, "\n") != 2 {
		t.Errorf("analyze gave %+v", o)
	}
	expanding("analyze", "*.avf").wantError(t, exitFailure, "no file matches “*.avf”")
	expanding("convert", "*.txt").wantError(t, exitUsage, "matches 2 files")
	run(t, "analyze", "*.txt").wantError(t, exitFailure, "cannot read “*.txt”")
}
