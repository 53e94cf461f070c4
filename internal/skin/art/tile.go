package art

import "image"

// tile is the ground of a cell or a button.
type tile struct {
	kind                   tileKind
	surface, light, shadow rgb
	bevel                  int // at 16 pixels
}

type tileKind uint8

const (
	flatTile tileKind = iota
	raisedTile
	pebbleTile
)

// raised has a mitred bevel of that width.
func raised(surface, light, shadow rgb, width int) tile {
	return tile{raisedTile, surface, light, shadow, width}
}

// flat has a line along its top and left.
func flat(surface, line rgb) tile { return tile{kind: flatTile, surface: surface, shadow: line} }

// pebble lies on white, with a gap along its top and left and round corners.
func pebble(surface rgb) tile { return tile{kind: pebbleTile, surface: surface, shadow: white} }

// lineWidth is the width of the grid's lines among cells of a pitch.
func lineWidth(pitch int) int { return max((pitch+6)/20, 1) }

// inside gives the part of a sprite of that size that a glyph is centred in.
func (t tile) inside(size image.Point, pitch int) image.Rectangle {
	if t.kind == raisedTile {
		return image.Rectangle{Max: size}
	}
	return image.Rectangle{Min: image.Pt(lineWidth(pitch), lineWidth(pitch)), Max: size}
}

// paint covers a sprite. Bevels and lines are whole pixels, in proportion to the pitch.
func (t tile) paint(s sprite, pitch int) {
	last, line := s.area.Dx()-1, lineWidth(pitch)
	bevel := max((t.bevel*pitch+6)/sheetPitch, 1)
	s.paint(func(x, y int) rgb {
		near, far := min(x, y), last-max(x, y)
		switch {
		case t.kind == raisedTile && near < bevel && near < far:
			return t.light
		case t.kind == raisedTile && far < bevel && far < near:
			return t.shadow
		case t.kind != raisedTile && near < line:
			return t.shadow
		case t.kind == pebbleTile:
			return white.mix(t.surface, cornerCover(min(x-line, last-x), min(y-line, last-y), (3*pitch+8)/sheetPitch))
		default:
			return t.surface
		}
	})
}

// cornerCover gives how many percent of a pixel near a corner lie inside its rounding.
func cornerCover(x, y, radius int) (percent int) {
	const samples = 10
	if x >= radius || y >= radius {
		return 100
	}
	for i := range samples * samples {
		dx, dy := 2*samples*(radius-x)-2*(i%samples)-1, 2*samples*(radius-y)-2*(i/samples)-1
		if dx*dx+dy*dy <= 4*samples*samples*radius*radius {
			percent++
		}
	}
	return percent
}
