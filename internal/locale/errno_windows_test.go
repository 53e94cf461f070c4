package locale

import (
	"io/fs"
	"testing"

	"golang.org/x/sys/windows"
)

func TestWindowsDiskErrorsAreTranslated(t *testing.T) {
	catalog := Load(Spanish, "")
	for code, id := range map[error]string{
		windows.ERROR_DISK_FULL:        "system.full",
		windows.ERROR_HANDLE_DISK_FULL: "system.full",
		windows.ERROR_WRITE_PROTECT:    "system.read_only",
	} {
		if got, want := catalog.Explain(&fs.PathError{Op: "write", Path: "a", Err: code}), catalog.Text(id); got != want {
			t.Errorf("%v = %q, want %q", code, got, want)
		}
	}
}
