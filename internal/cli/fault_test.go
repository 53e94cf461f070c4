package cli

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"minesweeper/internal/window/launch"
)

func breakAnInvariant() error { panic("broken invariant") }

func TestAPanicGivesOneSentenceThatNamesTheLog(t *testing.T) {
	inPool := func(inputs func(func(int) bool), work func() error) func(launch.Options) error {
		return func(launch.Options) (err error) {
			for _, err = range inOrder(pool{workers: 2, ahead: 1}, inputs, func(context.Context) func(int) (int, error) {
				return func(in int) (int, error) { return in, work() }
			}) {
				continue
			}
			return err
		}
	}
	for name, window := range map[string]func(launch.Options) error{
		"in the window":     func(launch.Options) error { return breakAnInvariant() },
		"in a worker":       inPool(slices.Values([]int{1, 2, 3}), breakAnInvariant),
		"in a pool's input": inPool(func(yield func(int) bool) { _ = yield(1) && breakAnInvariant() == nil }, func() error { return nil }),
	} {
		var stderr strings.Builder
		home := t.TempDir()
		status := Run(Env{Stderr: &stderr, Home: home, Window: window}, nil)
		logs, _ := filepath.Glob(filepath.Join(home, "faults", "*.log"))
		if status != exitFailure || len(logs) != 1 || !strings.HasSuffix(stderr.String(), logs[0]+"\n") || strings.Count(stderr.String(), "\n") != 1 {
			t.Fatalf("%s: status %d, logs %q, stderr %q", name, status, logs, &stderr)
		}
		if text, _ := os.ReadFile(logs[0]); !strings.Contains(string(text), "breakAnInvariant") {
			t.Errorf("%s: the log lacks the stack:\n%s", name, text)
		}
	}
}
