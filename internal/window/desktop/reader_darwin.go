//go:build cgo

package desktop

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/internal/sys/access"
)

// bridge is to nothing: VoiceOver cannot read the game.
type bridge struct{}

func (*bridge) start(uintptr, access.Host)   {}
func (*bridge) Publish(*access.Tree, string) {}
func handleOf(*glfw.Window) uintptr          { return 0 }
func (*desk) offer(_ *rawKey, pass func())   { pass() }
