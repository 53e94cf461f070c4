//go:build cgo && unix

package desktop

import (
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/unix"
)

// uptime goes on while the computer sleeps, as neither Go's clock nor GLFW's does here.
func uptime() time.Duration {
	const linuxBootTime = 7 // CLOCK_BOOTTIME, a name that macOS lacks; its monotonic clock does the same
	var id int32 = unix.CLOCK_MONOTONIC
	if runtime.GOOS == "linux" {
		id = linuxBootTime
	}
	var now unix.Timespec
	_ = unix.ClockGettime(id, &now) // both clocks always exist
	return time.Duration(now.Nano())
}

// attachInputMethod does nothing, as GLFW passes keys on here whatever the input method makes of them.
func attachInputMethod(*glfw.Window, bool) {}
