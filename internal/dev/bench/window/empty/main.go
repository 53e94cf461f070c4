//go:build bench && linux

// Empty is the benchmarks' yardstick: a GLFW window of the size WIDTHxHEIGHT that only clears and
// swaps, and changes colour on a right press.
package main

import (
	"fmt"
	"log"
	"os"
	"runtime"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"
)

func init() { runtime.LockOSThread() }

func main() {
	var width, height int
	_, err := fmt.Sscanf(os.Args[len(os.Args)-1], "%dx%d", &width, &height)
	check(err)
	check(glfw.Init())
	glfw.WindowHint(glfw.ContextVersionMajor, 4)
	glfw.WindowHint(glfw.ContextVersionMinor, 1)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	window, err := glfw.CreateWindow(width, height, "Empty", nil, nil)
	check(err)
	window.MakeContextCurrent()
	glfw.SwapInterval(0)
	check(gl.Init())

	var red float32
	draw := func(*glfw.Window) {
		gl.ClearColor(red, 0.5, 0.5, 1)
		gl.Clear(gl.COLOR_BUFFER_BIT)
		window.SwapBuffers()
	}
	window.SetRefreshCallback(draw)
	window.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, _ glfw.ModifierKey) {
		if button == glfw.MouseButtonRight && action == glfw.Press {
			red = 1 - red
			draw(window)
		}
	})
	for draw(window); !window.ShouldClose(); {
		glfw.WaitEvents()
	}
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
