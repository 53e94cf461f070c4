//go:build cgo

package desktop

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/internal/sys/access"
	"minesweeper/internal/sys/access/msaa"
)

// bridge is to MSAA.
type bridge struct{ *msaa.Bridge }

func (b *bridge) start(game uintptr, host access.Host) { b.Bridge = msaa.Start(game, host) }

func handleOf(w *glfw.Window) uintptr { return uintptr(unsafe.Pointer(w.GetWin32Window())) }

// offer has nothing to ask, as a reader takes its keys before they get here.
func (*desk) offer(_ *rawKey, pass func()) { pass() }
