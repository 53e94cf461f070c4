package fault_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/sys/fault"
)

func breakAnInvariant() { panic("first") }

func TestTheFirstPanicIsLoggedWithItsOwnStack(t *testing.T) {
	caught, saved := make(chan *fault.Fault), false
	go func() { caught <- fault.Catch(breakAnInvariant) }()
	f := fault.Catch(func() {
		fault.Finally(func() { panic(<-caught) }, func() {
			saved = true
			panic("second")
		})
	})
	if f == nil || !saved {
		t.Fatalf("fault = %v, saved = %t", f, saved)
	}

	notAFolder, folder := filepath.Join(t.TempDir(), "file"), filepath.Join(t.TempDir(), "new")
	if err := os.WriteFile(notAFolder, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	path, err := f.Log("1.2.3", time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC), notAFolder, folder)
	if err != nil || !strings.HasPrefix(path, filepath.Join(folder, "minesweeper-fault-2026-03-01-")) {
		t.Fatalf("Log = %q, %v", path, err)
	}
	text, _ := os.ReadFile(path)
	for _, want := range []string{"1.2.3", "panic: first", "breakAnInvariant"} {
		if !strings.Contains(string(text), want) {
			t.Errorf("the log lacks %q:\n%s", want, text)
		}
	}
}

func TestWorkThatEndsWellIsNoFault(t *testing.T) {
	steps := 0
	if f := fault.Catch(func() { fault.Finally(func() { steps++ }, func() { steps++ }) }); f != nil || steps != 2 {
		t.Errorf("fault = %v after %d steps", f, steps)
	}
}
