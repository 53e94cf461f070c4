package main

// A tile paints the ground of a cell or a button.
type tile func(sprite)

// raised has a mitred bevel of that width.
func raised(surface, light, shadow rgb, width int) tile {
	return func(s sprite) {
		last := s.area.Dx() - 1
		s.paint(func(x, y int) rgb {
			near, far := min(x, y), last-max(x, y)
			switch {
			case near < width && near < far:
				return light
			case far < width && far < near:
				return shadow
			default:
				return surface
			}
		})
	}
}

// flat has a line along its top and left.
func flat(surface, line rgb) tile {
	return func(s sprite) {
		s.paint(func(x, y int) rgb {
			if x == 0 || y == 0 {
				return line
			}
			return surface
		})
	}
}

// pebble lies on white, with a gap along its top and left and corners of radius 3.
func pebble(surface rgb) tile {
	// How many percent of each pixel of a corner the quarter circle covers.
	corner := [3][3]int{{3, 58, 94}, {58, 100, 100}, {94, 100, 100}}
	return func(s sprite) {
		last := s.area.Dx() - 1
		s.paint(func(x, y int) rgb {
			if x == 0 || y == 0 {
				return white
			}
			return white.mix(surface, corner[min(x-1, last-x, 2)][min(y-1, last-y, 2)])
		})
	}
}
