//go:build !windows

package console

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestAnErrorIsShownInABoxOnlyWhenAskedFor(t *testing.T) {
	const printed = "minesweeper: cannot read <b>.avf\n"
	for _, c := range []struct {
		name, asked, printed string
		installed            []string
		want                 string
	}{
		{"from a terminal", "", printed, []string{"zenity"}, ""},
		{"no error", "1", "", []string{"zenity"}, ""},
		{"no program", "1", printed, nil, ""},
		{"both programs", "1", printed, []string{"zenity", "xmessage"}, "zenity Cannot read <b>.avf."},
		{"the second program", "1", printed, []string{"xmessage"}, "xmessage Cannot read <b>.avf."},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir := t.TempDir()
			t.Setenv("PATH", dir)
			t.Setenv("MINESWEEPER_ERROR_BOX", c.asked)
			for _, name := range c.installed {
				script := "#!/bin/sh\nread -r text\necho " + name + ` "$text" >>"$PATH/shown"`
				if err := os.WriteFile(filepath.Join(dir, name), []byte(script), 0o700); err != nil {
					t.Fatal(err)
				}
			}

			_, stderr, flush := Open()
			if _, err := io.WriteString(stderr, c.printed); err != nil {
				t.Fatal(err)
			}
			flush()

			shown, _ := os.ReadFile(filepath.Join(dir, "shown")) // absent if nothing was shown
			if got := strings.TrimSpace(string(shown)); got != c.want {
				t.Errorf("shown = %q, want %q", got, c.want)
			}
		})
	}
}
