// Package clipboard reads the clipboard from any goroutine, and with a time limit. Its content comes
// from another program, which may be stopped, and GLFW would wait for that for ever on the window's thread.
package clipboard

import (
	"context"
	"time"
)

const (
	patience = 2 * time.Second
	// most is where reading stops, in bytes. It is just past what any caller takes, so that the caller refuses it.
	most = 64<<20 + 1
)

// Text gives the clipboard's text, or "" if it holds none.
func Text(ctx context.Context) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	type answer struct {
		text string
		err  error
	}
	answers := make(chan answer, 1)
	go func() {
		text, err := read(ctx)
		answers <- answer{text, err}
	}()
	select {
	case a := <-answers:
		return a.text, a.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
