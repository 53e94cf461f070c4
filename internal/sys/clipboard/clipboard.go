// Package clipboard uses the clipboard from any goroutine, and with a time limit. Its content comes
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
func Text(ctx context.Context) (string, error) { return within(ctx, patience, readText) }

// Picture gives the clipboard's picture as the bytes of a file, or nil if it holds none. Its owner may
// have to compress it first.
func Picture(ctx context.Context) ([]byte, error) { return within(ctx, 4*patience, readPicture) }

// SetPicture puts a picture on the clipboard.
func SetPicture(png []byte) error {
	_, err := within(context.Background(), patience, func(ctx context.Context) (any, error) { return nil, writePicture(ctx, png) })
	return err
}

func within[T any](ctx context.Context, limit time.Duration, do func(context.Context) (T, error)) (none T, _ error) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	type answer struct {
		value T
		err   error
	}
	answers := make(chan answer, 1)
	go func() {
		value, err := do(ctx)
		answers <- answer{value, err}
	}()
	select {
	case a := <-answers:
		return a.value, a.err
	case <-ctx.Done():
		return none, ctx.Err()
	}
}
