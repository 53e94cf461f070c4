package render

import "image"

// Zoom is the size of a canvas's unit, in hundredths of a device pixel.
type Zoom int

// Pixels gives the device pixels of a length, rounded up.
func (z Zoom) Pixels(units int) int { return -floorDiv(-units*int(z), 100) }

// Units gives the unit that a device pixel lies in, which is also how many whole ones a length holds.
func (z Zoom) Units(pixels int) int { return floorDiv(100*pixels, int(z)) }

// Point is [Zoom.Pixels] for a point or a size.
func (z Zoom) Point(p image.Point) image.Point { return image.Pt(z.Pixels(p.X), z.Pixels(p.Y)) }

// Rect is [Zoom.Pixels] for a rectangle.
func (z Zoom) Rect(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: z.Point(r.Min), Max: z.Point(r.Max)}
}

// InUnits is [Zoom.Units] for a point or a size.
func (z Zoom) InUnits(p image.Point) image.Point { return image.Pt(z.Units(p.X), z.Units(p.Y)) }

// Covering gives the fewest units that hold a size in device pixels.
func (z Zoom) Covering(size image.Point) image.Point { return z.InUnits(size.Mul(-1)).Mul(-1) }

func floorDiv(a, b int) int {
	if a < 0 {
		a -= b - 1
	}
	return a / b
}
