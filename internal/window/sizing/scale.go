package sizing

import (
	"image"
	"math"

	"minesweeper/internal/store/settings"
)

// Usable is the least size, in units of the scale, that holds the menus, or a scrolling board
// with some cells in sight.
func Usable() image.Point { return image.Pt(168, 231) }

// LargestScale gives the largest scale at which a usable window fits the screen.
func (s *Sizer) LargestScale() int { return largest(settings.MaxScale, Usable().Mul, s.Display.Room) }

// largest gives the largest scale up to most at which something fits, or else 1.
func largest(most int, size func(scale int) image.Point, room image.Point) int {
	for most > 1 && !fits(size(most), room) {
		most--
	}
	return max(most, 1)
}

func fits(size, room image.Point) bool { return size.X <= room.X && size.Y <= room.Y }

// Scale gives the scale for a setting, where 0 is automatic. natural gives the size that shows the
// whole board at a scale.
func (s *Sizer) Scale(setting int, natural func(scale int) image.Point) int {
	most := s.LargestScale()
	if setting > 0 {
		return min(setting, most)
	}
	scale := largest(min(int(math.Round(2*s.Display.ContentScale)), most), natural, s.Display.Room)
	if !fits(natural(scale), s.Display.Room) { // it scrolls anyway, so keep the text readable
		scale = min(max(int(math.Round(s.Display.ContentScale)), 1), most)
	}
	if size, isGiven := s.given(); isGiven { // a window made larger gets larger cells
		scale = max(scale, largest(most, natural, size))
	}
	return scale
}

// DialogScale lowers a scale until a dialog fits the screen.
func (s *Sizer) DialogScale(scale int, need func(scale int) image.Point) int {
	if s.maximised {
		return largest(scale, need, s.actual)
	}
	return largest(scale, need, s.Display.Room)
}
