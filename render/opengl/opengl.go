//go:build cgo

// Package opengl draws a [render.Frame] with one texture and one draw call.
package opengl

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"unsafe"

	"github.com/go-gl/gl/v4.1-core/gl"

	"minesweeper/render"
)

type vertex struct {
	x, y, u, v float32
	color      color.RGBA
}

// Renderer draws into the OpenGL context that was current when it was made. Its objects live as
// long as that context.
type Renderer struct {
	frameSize int32 // a uniform's location
	texture   image.Point
	vertices  []vertex
}

// New sets up the current context, which must be OpenGL 3.3 core or later. On Windows it also
// needs the functions of 4.1, which [NewWith] does not.
func New() (*Renderer, error) { return setUp(gl.Init()) }

// NewWith is [New] with the context's own way to find a function, such as glfw.GetProcAddress.
func NewWith(find func(name string) unsafe.Pointer) (*Renderer, error) {
	// The bindings insist on every function of 4.1. The renderer calls only those of 3.3, which the
	// context has, so any address will do for the others.
	standIn := find("glFlush")
	return setUp(gl.InitWithProcAddrFunc(func(name string) unsafe.Pointer { return cmp.Or(find(name), standIn) }))
}

func setUp(missing error) (*Renderer, error) {
	if missing != nil {
		return nil, fmt.Errorf("the driver lacks %w", missing)
	}
	program, err := link()
	if err != nil {
		return nil, err
	}
	gl.UseProgram(program)

	var array, buffer, texture uint32
	gl.GenVertexArrays(1, &array)
	gl.BindVertexArray(array)
	gl.GenBuffers(1, &buffer)
	gl.BindBuffer(gl.ARRAY_BUFFER, buffer)
	const stride = int32(unsafe.Sizeof(vertex{}))
	gl.VertexAttribPointerWithOffset(0, 2, gl.FLOAT, false, stride, unsafe.Offsetof(vertex{}.x))
	gl.VertexAttribPointerWithOffset(1, 2, gl.FLOAT, false, stride, unsafe.Offsetof(vertex{}.u))
	gl.VertexAttribPointerWithOffset(2, 4, gl.UNSIGNED_BYTE, true, stride, unsafe.Offsetof(vertex{}.color))
	for attribute := range uint32(3) {
		gl.EnableVertexAttribArray(attribute)
	}

	gl.GenTextures(1, &texture)
	gl.BindTexture(gl.TEXTURE_2D, texture)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.NEAREST) // by default it would need mipmaps

	gl.Disable(gl.DITHER)
	gl.Enable(gl.BLEND)
	gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	return &Renderer{frameSize: gl.GetUniformLocation(program, gl.Str("frameSize\x00"))}, nil
}

// Draw draws the frame into the back buffer.
func (r *Renderer) Draw(f *render.Frame) {
	r.upload(f.Atlas())
	gl.Viewport(0, 0, int32(f.Size.X), int32(f.Size.Y))
	gl.Uniform2f(r.frameSize, float32(f.Size.X), float32(f.Size.Y))
	gl.ClearColor(float32(f.Background.R)/255, float32(f.Background.G)/255, float32(f.Background.B)/255, 1)
	gl.Clear(gl.COLOR_BUFFER_BIT)
	if len(f.Quads) == 0 {
		return
	}
	r.vertices = r.vertices[:0]
	for _, q := range f.Quads {
		topLeft := vertex{q.Dst.X0, q.Dst.Y0, q.Src.X0, q.Src.Y0, q.Color}
		topRight := vertex{q.Dst.X1, q.Dst.Y0, q.Src.X1, q.Src.Y0, q.Color}
		bottomLeft := vertex{q.Dst.X0, q.Dst.Y1, q.Src.X0, q.Src.Y1, q.Color}
		bottomRight := vertex{q.Dst.X1, q.Dst.Y1, q.Src.X1, q.Src.Y1, q.Color}
		r.vertices = append(r.vertices, topLeft, bottomLeft, topRight, topRight, bottomLeft, bottomRight)
	}
	size := len(r.vertices) * int(unsafe.Sizeof(vertex{}))
	gl.BufferData(gl.ARRAY_BUFFER, size, unsafe.Pointer(&r.vertices[0]), gl.STREAM_DRAW)
	gl.DrawArrays(gl.TRIANGLES, 0, int32(len(r.vertices)))
}

// upload sends the changed rows of the atlas, or all of it if it has a new size.
func (r *Renderer) upload(atlas *image.RGBA, changed image.Rectangle) {
	size := atlas.Rect.Size()
	switch {
	case size != r.texture:
		r.texture = size
		gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(size.X), int32(size.Y), 0,
			gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&atlas.Pix[0]))
	case !changed.Empty():
		gl.TexSubImage2D(gl.TEXTURE_2D, 0, 0, int32(changed.Min.Y), int32(size.X), int32(changed.Dy()),
			gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&atlas.Pix[changed.Min.Y*atlas.Stride]))
	}
}
