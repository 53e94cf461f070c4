//go:build !cgo

// Package desktop runs the game in a GLFW window, which this build lacks.
package desktop

import (
	"errors"

	"minesweeper/internal/window/launch"
)

// Run says why there is no window.
func Run(launch.Options) error {
	return errors.New("this build has the commands but no window, as it was made without cgo; build it with a C compiler and CGO_ENABLED=1")
}
