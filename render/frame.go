// Package render builds a picture as one list of quads over one atlas, so that a GPU can draw it
// in a single call. Package opengl does that; [Frame.Paint] does the same in software.
package render

import (
	"image"
	"image/color"
	"slices"
)

// Box is a rectangle whose edges may fall inside a pixel.
type Box struct{ X0, Y0, X1, Y1 float32 }

// Quad copies Src of the atlas to Dst of the frame, with nearest-neighbour scaling. The pixels
// are multiplied by Color and drawn over what is there.
type Quad struct {
	Dst, Src Box
	Color    color.RGBA
}

// Frame is one picture. It keeps its buffers from one picture to the next.
type Frame struct {
	Size image.Point // in device pixels
	// Background fills the frame first. A clear is far cheaper than a quad on software GL.
	Background color.RGBA
	Quads      []Quad

	// OnText, if set, hears of each line of text as it is drawn: where it lies in device pixels,
	// and whether all of it shows. Tests read the picture through it.
	OnText func(text string, box image.Rectangle, whole bool)

	atlas atlas
	faces []*face

	shown struct {
		size       image.Point
		background color.RGBA
		quads      []Quad
	}
}

// Begin empties the frame for a new picture.
func (f *Frame) Begin(size image.Point, background color.RGBA) {
	f.Size, f.Background, f.Quads = size, background, f.Quads[:0]
	if f.atlas.spent() {
		f.atlas.reset()
		f.faces = nil
	}
}

// Forget has the next picture start with an empty atlas, when sheets that it holds are done with.
func (f *Frame) Forget() { f.atlas.unwanted = true }

// Atlas gives the texture that the quads draw from, and the part of it that has changed since
// the last call.
func (f *Frame) Atlas() (texture *image.RGBA, changed image.Rectangle) {
	changed, f.atlas.dirty = f.atlas.dirty, image.Rectangle{}
	return f.atlas.pixels, changed
}

// Changed reports whether the picture differs from the one at the last call. A window that asks
// before it draws needs no other record of what is out of date.
func (f *Frame) Changed() bool {
	s := &f.shown
	if f.atlas.dirty.Empty() && s.size == f.Size && s.background == f.Background && slices.Equal(s.quads, f.Quads) {
		return false
	}
	s.size, s.background, s.quads = f.Size, f.Background, append(s.quads[:0], f.Quads...)
	return true
}
