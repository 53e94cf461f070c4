package keypad_test

import (
	"testing"

	"minesweeper/internal/window/desktop/keypad"
)

func TestPosition(t *testing.T) {
	for _, test := range []struct {
		key          int
		numLock      bool
		system, want string
	}{
		{2, false, "linux", "Down"},
		{2, true, "linux", "2"},
		{7, false, "windows", "Home"},
		{5, false, "windows", ""},
		{2, false, "darwin", "2"},
		{keypad.Point, false, "linux", "Delete"},
		{keypad.Point, true, "linux", ""},
	} {
		if got := keypad.Position(test.key, test.numLock, test.system); got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}
