//go:build cgo

package desktop

import (
	"errors"
	"fmt"
	"image"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/images"
	"minesweeper/input"
	"minesweeper/internal/sys/access"
	"minesweeper/internal/window/app"
	"minesweeper/render"
	"minesweeper/render/opengl"
)

const needsGL = "the game needs OpenGL 3.3 or later"

// client is what a window shows: the game, or a dialog.
type client interface {
	Pointer(input.Event)
	Wheel(right, down float64, mods input.Mods)
	Swipe(right, down float64, mods input.Mods)
	Key(input.Key, app.KeyAction)
	Type(rune)
	Drop(paths []string)
	Resized(image.Point)
	Focused()
	AskToClose()

	Title() string
	Typing() bool
	Frame() *render.Frame

	Describe() access.Window
	Request(access.Request)
}

// surface joins a GLFW window to its client.
type surface struct {
	*glfw.Window
	desk     *desk
	client   client
	renderer *opengl.Renderer

	title   string
	pointer image.Point // in framebuffer pixels
	damaged bool        // the screen has lost some of the picture
	focused bool
	typing  bool // the input method is attached
}

// newSurface gives a hidden window of a size in window units.
func (d *desk) newSurface(c client, size image.Point, resizable bool) (*surface, error) {
	s := &surface{desk: d, client: c, title: c.Title(), damaged: true}
	s.Window = create(size, s.title, resizable)
	if s.Window == nil {
		return nil, errors.New(needsGL + ", which this system's graphics driver does not offer")
	}
	s.MakeContextCurrent()
	glfw.SwapInterval(0) // frames come only on events, and waiting for the screen would delay the next
	var err error
	if s.renderer, err = opengl.NewWith(glfw.GetProcAddress); err != nil {
		s.Destroy()
		return nil, fmt.Errorf("%s, but %w", needsGL, err)
	}
	if runtime.GOOS != "darwin" { // there the icon belongs to the application bundle
		s.SetIcon([]image.Image{images.Icon(16), images.Icon(32), images.Icon(48)})
	}
	attachInputMethod(s.Window, false)
	s.listen()
	s.resized(s.GetFramebufferSize())
	return s, nil
}

// create gives a hidden window, or nil. CreateWindow may fail with an error, a panic or neither.
func create(size image.Point, title string, resizable bool) *glfw.Window {
	defer func() { _ = recover() }()
	glfw.WindowHint(glfw.Visible, glfw.False)
	glfw.WindowHint(glfw.Resizable, map[bool]int{false: glfw.False, true: glfw.True}[resizable])
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	glfw.WindowHint(glfw.DepthBits, 0) // software GL pays for every buffer
	glfw.WindowHint(glfw.StencilBits, 0)
	glfw.WindowHintString(glfw.X11ClassName, "minesweeper")
	glfw.WindowHintString(glfw.X11InstanceName, "minesweeper")
	for _, version := range [][2]int{{4, 1}, {3, 3}} {
		glfw.WindowHint(glfw.ContextVersionMajor, version[0])
		glfw.WindowHint(glfw.ContextVersionMinor, version[1])
		if w, err := glfw.CreateWindow(size.X, size.Y, title, nil, nil); err == nil && w != nil {
			return w
		}
	}
	return nil
}

// paint brings the title and the picture up to date. A picture that has not changed costs no frame.
func (s *surface) paint() {
	if title := s.client.Title(); title != s.title {
		s.title = title
		s.SetTitle(title)
	}
	if frame := s.client.Frame(); frame.Changed() || s.damaged {
		s.damaged = false
		if glfw.GetCurrentContext() != s.Window {
			s.MakeContextCurrent()
		}
		s.renderer.Draw(frame)
		s.SwapBuffers()
	}
	if typing := s.client.Typing(); typing != s.typing {
		s.typing = typing
		attachInputMethod(s.Window, typing)
	}
}

func (s *surface) resized(width, height int) {
	if width > 0 && height > 0 { // both are 0 while minimised on Windows
		s.client.Resized(image.Pt(width, height))
	}
}

func (s *surface) limitSize(pixels image.Point) {
	least := s.desk.place.Units(pixels)
	s.SetSizeLimits(least.X, least.Y, glfw.DontCare, glfw.DontCare)
}
