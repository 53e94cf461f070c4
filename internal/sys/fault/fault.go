// Package fault carries a panic, with its stack, from any goroutine to the one place that reports it.
package fault

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"strings"
	"time"
)

// Fault is a panic that was caught. To pass it on, panic with it.
type Fault struct {
	Value any
	Stack []byte // of the goroutine that panicked first
}

// Error gives the first line of the panic's value.
func (f *Fault) Error() string {
	line, _, _ := strings.Cut(fmt.Sprint(f.Value), "\n")
	return line
}

// Catch runs work, and gives its panic, or nil.
func Catch(work func()) (f *Fault) {
	defer func() {
		switch value := recover().(type) {
		case nil:
		case *Fault:
			f = value
		default:
			f = &Fault{Value: value, Stack: debug.Stack()}
		}
	}()
	work()
	return nil
}

// Finally runs work and then after, whatever happens. If both panic, the first is passed on, as
// the second is likely to follow from it.
func Finally(work, after func()) {
	for _, f := range []*Fault{Catch(work), Catch(after)} {
		if f != nil {
			panic(f)
		}
	}
}

// Log writes the fault to a new file in the first folder that takes it, and gives the file's path.
func (f *Fault) Log(version string, at time.Time, folders ...string) (path string, err error) {
	text := fmt.Sprintf("minesweeper %s, %s/%s, %s\n\npanic: %v\n\n%s",
		version, runtime.GOOS, runtime.GOARCH, at.Format(time.RFC3339), f.Value, f.Stack)
	for _, folder := range folders {
		if path, err = writeNew(folder, at.Format("minesweeper-fault-2006-01-02-*.log"), text); err == nil {
			break
		}
	}
	return path, err
}

func writeNew(folder, pattern, text string) (string, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	file, err := os.CreateTemp(folder, pattern)
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(text)
	if err = errors.Join(err, file.Close()); err != nil {
		return "", errors.Join(err, os.Remove(file.Name()))
	}
	return file.Name(), nil
}
