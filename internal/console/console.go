//go:build !windows

// Package console finds a way to reach the user with text, even from a program that has no console.
package console

import (
	"io"
	"os"
)

// Open gives standard output and standard error, and a function to call before the program exits.
func Open() (stdout, stderr io.Writer, flush func()) { return os.Stdout, os.Stderr, func() {} }
