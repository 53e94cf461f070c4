package console

import (
	"io"
	"os"
	"strings"

	"golang.org/x/sys/windows"
)

// Open gives standard output and standard error, and a function to call before the program exits.
// A GUI program has them only if they are redirected; without, flush shows the text in a message box.
func Open() (stdout, stderr io.Writer, flush func()) {
	var output, errors strings.Builder
	return orElse(os.Stdout, &output), orElse(os.Stderr, &errors), func() {
		messageBox(output.String(), windows.MB_ICONINFORMATION)
		messageBox(sentences(errors.String()), windows.MB_ICONERROR)
	}
}

func orElse(f *os.File, fallback io.Writer) io.Writer {
	if kind, err := windows.GetFileType(windows.Handle(f.Fd())); err != nil || kind == windows.FILE_TYPE_UNKNOWN {
		return fallback
	}
	return f
}

func messageBox(text string, icon uint32) {
	const maxLines = 40 // a box does not scroll
	if lines := strings.SplitN(text, "\n", maxLines+1); len(lines) > maxLines {
		text = strings.Join(lines[:maxLines], "\n") + "\n\nUse minesweeper-console.exe to see the rest."
	}
	wide, err := windows.UTF16PtrFromString(text)
	if text != "" && err == nil {
		_, _ = windows.MessageBox(0, wide, windows.StringToUTF16Ptr(boxTitle), icon) // there is no other way left to tell
	}
}
