//go:build cgo && linux

package opengl_test

import (
	"image"
	"image/color"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"minesweeper/internal/dev/fixture"
	"minesweeper/internal/dev/xvfb"
	"minesweeper/render"
	"minesweeper/render/opengl"
)

// A fill stretches one texel, so a wide frame is where a driver would first miss it.
const width, height = 2048, 256

// findInOldDriver lacks most of the functions that came after OpenGL 3.3, as Windows' drivers for it do.
func findInOldDriver(name string) unsafe.Pointer {
	for _, later := range []string{"ProgramUniform", "Subroutine", "Pipeline", "Indirect", "ProgramBinary", "VertexAttribL"} {
		if strings.Contains(name, later) {
			return nil
		}
	}
	return glfw.GetProcAddress(name)
}

func newRenderer(t *testing.T) *opengl.Renderer {
	d := xvfb.Start(t, image.Pt(width, height))
	t.Setenv("DISPLAY", d.Name)
	t.Setenv("MESA_SHADER_CACHE_DISABLE", "true")
	runtime.LockOSThread()
	d.Check(glfw.Init())
	t.Cleanup(glfw.Terminate)
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.DepthBits, 0) // as in the game, or Mesa would take another path
	glfw.WindowHint(glfw.StencilBits, 0)
	window, err := glfw.CreateWindow(width, height, "", nil, nil)
	d.Check(err)
	window.MakeContextCurrent()
	r, err := opengl.NewWith(findInOldDriver)
	d.Check(err)
	return r
}

// wantPainted draws a frame both ways, and compares their colours.
func wantPainted(t *testing.T, r *opengl.Renderer, f *render.Frame, tolerance uint8) {
	t.Helper()
	r.Draw(f)
	drawn, painted := image.NewRGBA(image.Rect(0, 0, width, height)), f.Paint()
	gl.ReadPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(drawn.Pix))
	apart := func(a, b uint8) uint8 { return max(a, b) - min(a, b) }
	for y := range height {
		for x := range width {
			a, b := drawn.RGBAAt(x, height-1-y), painted.RGBAAt(x, y)
			if max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) > tolerance {
				t.Fatalf("pixel %d,%d is %v in OpenGL, and %v in software", x, y, a, b)
			}
		}
	}
}

func anyColor(rng *rand.Rand, alpha int) color.RGBA {
	return color.RGBA{uint8(rng.IntN(alpha + 1)), uint8(rng.IntN(alpha + 1)), uint8(rng.IntN(alpha + 1)), uint8(alpha)}
}

func noise(rng *rand.Rand) *image.RGBA {
	sheet := image.NewRGBA(image.Rect(0, 0, 600, 100))
	for i := range 600 * 100 {
		sheet.SetRGBA(i%600, i/600, anyColor(rng, 255))
	}
	return sheet
}

func TestOpenGLDrawsWhatPaintDoes(t *testing.T) {
	r, rng := newRenderer(t), fixture.Rand(1)
	anyBox := func() image.Rectangle {
		return image.Rect(rng.IntN(width), rng.IntN(height), rng.IntN(width), rng.IntN(height))
	}
	var f render.Frame
	begin := func() render.Canvas {
		f.Begin(image.Pt(width, height), anyColor(rng, 255))
		return f.Canvas(1)
	}
	begin()
	wantPainted(t, r, &f, 0)

	for scale := 1; scale <= 8; scale++ {
		// Each new sheet makes the atlas change, and some make it grow.
		c, sheet := begin(), noise(rng)
		for range 100 {
			c.Fill(anyBox(), anyColor(rng, 255))
		}
		for range 300 {
			src := image.Rect(0, 0, 16, 16).Add(image.Pt(rng.IntN(585), rng.IntN(85)))
			c.Clip(anyBox()).Sprite(image.Rect(0, 0, 16*scale, 16*scale).Add(image.Pt(rng.IntN(width), rng.IntN(height))), sheet, src)
		}
		wantPainted(t, r, &f, 0)

		c = begin()
		for alpha := range 256 {
			c.Fill(image.Rect(8*alpha, 0, 8*alpha+8, 20), anyColor(rng, alpha))
		}
		c.Scaled(scale).Text(image.Pt(0, 20/scale+1), "Buscaminas 扫雷", render.Regular, anyColor(rng, 255))
		wantPainted(t, r, &f, 1)
	}

	if allocations := testing.AllocsPerRun(3, func() { r.Draw(&f) }); allocations != 0 {
		t.Errorf("a steady frame allocates %v times", allocations)
	}
}
