package art

import (
	"image"
	"math"

	"golang.org/x/image/draw"
	"golang.org/x/image/vector"
)

// corner is a corner of an outline, rounded by a radius.
type corner struct{ x, y, radius float64 }

// outline is a closed figure. One that runs anticlockwise cuts a hole in those that it is filled with.
type outline []corner

// easel draws one sprite from outlines, which are in its pixels.
type easel struct {
	picture *image.RGBA
	pitch   int
	unit    float64         // a pixel of the sheet
	inside  image.Rectangle // what a glyph is centred in
	x, y    float64         // the origin of the figures that are given in units
}

func newEasel(picture *image.RGBA, pitch int) *easel {
	e := &easel{picture: picture, pitch: pitch, unit: float64(pitch) / sheetPitch, inside: picture.Rect}
	e.centreOn(0)
	return e
}

// whole gives a length in whole pixels, and at least one.
func (e *easel) whole(units float64) float64 { return max(math.Round(units*e.unit-0.01), 1) }

// ground paints a tile, and centres what follows on it.
func (e *easel) ground(t tile) *easel {
	t.paint(sprite{e.picture, e.picture.Rect}, e.pitch)
	e.inside = t.inside(e.picture.Rect.Size(), e.pitch)
	e.centreOn(0)
	return e
}

// pushed moves what follows down and right, as on a held button.
func (e *easel) pushed() *easel {
	by := int(e.whole(0.6))
	e.inside = e.inside.Add(image.Pt(by, by))
	e.centreOn(0)
	return e
}

// place gives the top left pixel of a glyph of that size in the middle.
func (e *easel) place(width, height float64) (left, top float64) {
	return float64(e.inside.Min.X) + math.Floor((float64(e.inside.Dx())-width)/2),
		float64(e.inside.Min.Y) + math.Floor((float64(e.inside.Dy())-height)/2)
}

// centreOn puts the origin in the middle, where a line of that width through it covers whole pixels.
func (e *easel) centreOn(width float64) {
	left, top := e.place(width, width)
	e.x, e.y = left+width/2, top+width/2
}

// fill paints outlines with smooth edges.
func (e *easel) fill(ink rgb, figure ...outline) { e.stamp(ink, e.mask(figure), image.Point{}) }

// edged is fill with a line of another colour all round.
func (e *easel) edged(ink, edge rgb, figure ...outline) {
	mask, reach := e.mask(figure), int(e.whole(0.7))
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if far := x*x + y*y; far <= reach*reach+reach/2 && far > (reach-1)*(reach-1) {
				e.stamp(edge, mask, image.Pt(x, y))
			}
		}
	}
	e.stamp(ink, mask, image.Point{})
}

// inked fills outlines with the '#' of some inks, edged with their 'e' if they have one.
func (e *easel) inked(colors inks, figure ...outline) {
	if edge, has := colors['e']; has {
		e.edged(colors['#'], edge, figure...)
	} else {
		e.fill(colors['#'], figure...)
	}
}

func (e *easel) stamp(ink rgb, mask *image.Alpha, at image.Point) {
	draw.DrawMask(e.picture, mask.Rect.Add(at), image.NewUniform(ink.rgba()), image.Point{}, mask, image.Point{}, draw.Over)
}

func (e *easel) mask(figure []outline) *image.Alpha {
	mask := image.NewAlpha(e.picture.Rect)
	r := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	for _, o := range figure {
		o.trace(r)
	}
	r.Draw(mask, mask.Rect, image.Opaque, image.Point{})
	return mask
}

func (o outline) trace(r *vector.Rasterizer) {
	const pull = 0.448 // of the way from a corner to a tangent: a Bézier curve's best quarter circle
	for i, c := range o {
		x0, y0 := c.toward(o[(i+len(o)-1)%len(o)])
		x1, y1 := c.toward(o[(i+1)%len(o)])
		if i == 0 {
			r.MoveTo(x0, y0)
		}
		x, y := float32(c.x), float32(c.y)
		r.LineTo(x0, y0)
		r.CubeTo(x+(x0-x)*pull, y+(y0-y)*pull, x+(x1-x)*pull, y+(y1-y)*pull, x1, y1)
	}
	r.ClosePath()
}

// toward gives where a corner's rounding ends on the side that leads to the next.
func (c corner) toward(next corner) (x, y float32) {
	share := c.radius / max(math.Hypot(next.x-c.x, next.y-c.y), c.radius+next.radius, 1e-9)
	return float32(c.x + (next.x-c.x)*share), float32(c.y + (next.y-c.y)*share)
}

func box(left, top, right, bottom, radius float64) outline {
	return outline{{left, top, radius}, {right, top, radius}, {right, bottom, radius}, {left, bottom, radius}}
}

func (o outline) hole() outline {
	cut := make(outline, len(o))
	for i, c := range o {
		cut[len(o)-1-i] = c
	}
	return cut
}

// The figures below are given in units from the origin.

func (e *easel) figure(corners ...corner) outline {
	o := make(outline, len(corners))
	for i, c := range corners {
		o[i] = corner{e.x + c.x*e.unit, e.y + c.y*e.unit, c.radius * e.unit}
	}
	return o
}

func (e *easel) disc(x, y, radius float64) outline {
	return e.figure(box(x-radius, y-radius, x+radius, y+radius, radius)...)
}

// line has square ends.
func (e *easel) line(x0, y0, x1, y1, width float64) outline {
	half := max(width, 1/e.unit) / 2 / math.Hypot(x1-x0, y1-y0)
	dx, dy := (y1-y0)*half, (x0-x1)*half
	return e.figure(corner{x: x0 + dx, y: y0 + dy}, corner{x: x1 + dx, y: y1 + dy}, corner{x: x1 - dx, y: y1 - dy}, corner{x: x0 - dx, y: y0 - dy})
}

func (e *easel) cross(x, y, reach, width float64) []outline {
	return []outline{e.line(x-reach, y-reach, x+reach, y+reach, width), e.line(x-reach, y+reach, x+reach, y-reach, width)}
}

// arc runs clockwise between two angles, in turns from three o'clock.
func (e *easel) arc(x, y, radius, from, to, width float64) outline {
	const steps = 16
	half, corners := max(width, 1/e.unit)/2, make([]corner, 2*(steps+1))
	for i := range steps + 1 {
		sin, cos := math.Sincos(2 * math.Pi * (from + (to-from)*float64(i)/steps))
		corners[i] = corner{x: x + (radius+half)*cos, y: y + (radius+half)*sin}
		corners[len(corners)-1-i] = corner{x: x + (radius-half)*cos, y: y + (radius-half)*sin}
	}
	return e.figure(corners...)
}

// ring gives count discs around the origin, the first at twelve o'clock.
func (e *easel) ring(count int, distance, radius float64) (discs []outline) {
	for i := range count {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(count))
		discs = append(discs, e.disc(distance*sin, -distance*cos, radius))
	}
	return discs
}
