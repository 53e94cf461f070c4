//go:build cgo

package desktop

import (
	"errors"
	"fmt"
	"image"
	"runtime"

	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/images"
	"minesweeper/internal/sys/clock"
	"minesweeper/internal/window/app"
	"minesweeper/internal/window/desktop/place"
	"minesweeper/internal/window/sizing"
	"minesweeper/render/opengl"
)

const needsGL = "the game needs OpenGL 3.3 or later"

// window joins a GLFW window to the app.
type window struct {
	*glfw.Window
	app      *app.App
	renderer *opengl.Renderer
	clock    *clock.Clock
	place    *place.Place

	title   string
	asked   sizing.Request
	pointer image.Point // in framebuffer pixels

	drawing      bool
	damaged      bool // the screen has lost some of the picture
	minimised    bool
	typing       bool // the input method is attached
	screensStale bool
}

// initialise starts GLFW. With no display Init reports success, and the next call panics.
func initialise() (err error) {
	noDisplay := errors.New("cannot open the window, as there is no display to show it on")
	defer func() {
		if recover() != nil {
			err = noDisplay
		}
	}()
	glfw.InitHint(glfw.CocoaChdirResources, glfw.False)
	if glfw.Init() != nil {
		return noDisplay
	}
	glfw.DefaultWindowHints()
	return nil
}

func (w *window) open() error {
	var restored bool
	w.place, restored = place.New(screens(), w.app.Position(), runtime.GOOS == "darwin")
	w.app.SetDisplay(w.place.Display())
	w.asked, w.title = w.app.Size(), w.app.Title()
	w.Window = create(w.place.Units(w.asked.Size), w.title)
	if w.Window == nil {
		return errors.New(needsGL + ", which this system's graphics driver does not offer")
	}
	w.MakeContextCurrent()
	glfw.SwapInterval(0) // frames come only on events, and waiting for the screen would delay the next
	var err error
	if w.renderer, err = opengl.NewWith(glfw.GetProcAddress); err != nil {
		return fmt.Errorf("%s, but %w", needsGL, err)
	}
	if runtime.GOOS != "darwin" { // there the icon belongs to the application bundle
		w.SetIcon([]image.Image{images.Icon(16), images.Icon(32), images.Icon(48)})
	}
	attachInputMethod(w.Window, false)
	w.limitSize()
	if restored {
		to, _ := w.place.Fit(w.asked.Size)
		w.SetPos(to.X, to.Y)
	}
	w.listen()
	w.place.Resized(image.Pt(w.GetSize()))
	w.resized(w.GetFramebufferSize())
	w.Show()
	w.scaled(w.GetContentScale())
	w.screensStale = false // they were read a moment ago
	w.placed(w.GetPos())
	if to, moves := w.place.Fit(w.asked.Size); moves {
		w.SetPos(to.X, to.Y)
	}
	return nil
}

// create gives a hidden window, or nil. CreateWindow may fail with an error, a panic or neither.
func create(size image.Point, title string) *glfw.Window {
	defer func() { _ = recover() }()
	glfw.WindowHint(glfw.Visible, glfw.False)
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

// draw brings the window up to date. A picture that has not changed costs no frame.
func (w *window) draw() {
	if w.drawing { // Windows calls the refresh callback from inside SetSize
		return
	}
	w.drawing = true
	defer func() { w.drawing = false }()

	if title := w.app.Title(); title != w.title {
		w.title = title
		w.SetTitle(title)
	}
	if typing := w.app.Typing(); typing != w.typing {
		w.typing = typing
		attachInputMethod(w.Window, typing)
	}
	if request := w.app.Size(); request != w.asked && !w.minimised { // Windows would lose the size
		w.resize(request)
	}
	if frame := w.app.Frame(); frame.Changed() || w.damaged {
		w.damaged = false
		w.renderer.Draw(frame)
		w.SwapBuffers()
	}
}

// resize is only a request on X11: the app learns the outcome from the size callback.
// The least size changes only with such a request, as a new one can resize the window too.
func (w *window) resize(request sizing.Request) {
	before := w.asked
	w.asked = request
	if request.Size != before.Size && !request.Granted {
		size := w.place.Units(request.Size)
		to, moves := w.place.Fit(request.Size) // before the new size puts its middle on another screen
		w.limitSize()
		w.SetSize(size.X, size.Y)
		if moves {
			w.SetPos(to.X, to.Y)
		}
	}
}

func (w *window) limitSize() {
	least := w.place.Units(w.asked.Least)
	w.SetSizeLimits(least.X, least.Y, glfw.DontCare, glfw.DontCare)
}

func (w *window) resized(width, height int) {
	if width > 0 && height > 0 { // both are 0 while minimised on Windows
		w.app.Resized(image.Pt(width, height))
	}
}
