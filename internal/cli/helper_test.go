package cli

import (
	"strings"
	"testing"
)

// outcome is what a run printed, and its exit status.
type outcome struct {
	stdout, stderr string
	status         int
}

// runIn runs a command line with the given home folder and standard input.
func runIn(home, stdin string, args ...string) outcome {
	var stdout, stderr strings.Builder
	status := Run(Env{Stdin: strings.NewReader(stdin), Stdout: &stdout, Stderr: &stderr, Home: home}, args)
	return outcome{stdout.String(), stderr.String(), status}
}

// run runs a command line with an empty home folder.
func run(t *testing.T, args ...string) outcome {
	t.Helper()
	return runIn(t.TempDir(), "", args...)
}

// wantError checks the exit status, and that standard error is one line holding every part.
func (o outcome) wantError(t *testing.T, status int, parts ...string) {
	t.Helper()
	if o.status != status || strings.Count(o.stderr, "\n") != 1 {
		t.Errorf("status %d with %q, want status %d with one line", o.status, o.stderr, status)
	}
	for _, part := range parts {
		if !strings.Contains(o.stderr, part) {
			t.Errorf("error %q lacks %q", o.stderr, part)
		}
	}
}
