//go:build !windows

package console

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"strings"
)

// Open gives standard output and standard error, and a function to call before the program exits.
// Nobody reads what a program prints when a desktop starts it, so the desktop entry sets
// MINESWEEPER_ERROR_BOX, and flush then shows the errors in a box as well.
func Open() (stdout, stderr io.Writer, flush func()) {
	if os.Getenv("MINESWEEPER_ERROR_BOX") == "" {
		return os.Stdout, os.Stderr, func() {}
	}
	var printed strings.Builder
	return os.Stdout, io.MultiWriter(&printed, os.Stderr), func() { errorBox(sentences(printed.String())) }
}

// errorBox uses the first of the usual programs that is installed. Neither reads the text as markup.
func errorBox(text string) {
	if text == "" {
		return
	}
	for _, box := range [][]string{
		{"zenity", "--error", "--title=" + boxTitle, "--no-markup", "--text=" + text},
		{"xmessage", "-title", boxTitle, "-center", "-xrm", "*international: true", "-file", "-"},
	} {
		program := exec.Command(box[0], box[1:]...)
		program.Stdin = strings.NewReader(strings.NewReplacer("“", `"`, "”", `"`).Replace(text) + "\n") // X fonts garble these
		if !errors.Is(program.Run(), exec.ErrNotFound) {
			return
		}
	}
}
