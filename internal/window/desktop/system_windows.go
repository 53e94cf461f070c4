//go:build cgo

package desktop

import (
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
	"golang.org/x/sys/windows"
)

// uptime reads the performance counter. Go's own clock moves in steps of up to 15.6 ms here.
func uptime() time.Duration { return time.Duration(glfw.GetTime() * float64(time.Second)) }

// attachInputMethod gives the window its input method or takes it away. While it has one that
// composes Chinese, GLFW drops the letter keys (win32_window.c, VK_PROCESSKEY).
func attachInputMethod(w *glfw.Window, attached bool) {
	var flags uintptr
	if attached {
		flags = 0x10 // IACE_DEFAULT
	}
	if associate := windows.NewLazySystemDLL("imm32.dll").NewProc("ImmAssociateContextEx"); associate.Find() == nil {
		_, _, _ = associate.Call(handleOf(w), 0, flags) // it fails only with no input method
	}
}
