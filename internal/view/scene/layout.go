package scene

import (
	"image"
	"math"

	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
)

// Sizes here are in device pixels. The board comes first: a strip that has no room to grow takes
// a smaller scale, and hides cells only if even scale 1 is too large.

// reserved gives the height that the strip has however little it says.
func (s *Scene) reserved() int {
	if s.Strip.Reserved {
		return reservedHeight * s.Scale
	}
	return 0
}

func (s *Scene) stripHeight(strip Strip, width, scale int) int {
	var trial ui.Context
	trial.Begin(s.Frame.Canvas(scale).Muted(), s.Theme(), ui.Event{})
	height, _ := strip.run(&trial, image.Point{}, width/scale)
	return max(height*scale, s.reserved())
}

// furniture gives the strip without its messages, which come and go.
func (s *Scene) furniture() Strip {
	strip := s.Strip
	strip.Lines = nil
	return strip
}

// Natural gives the least size that shows the whole board and the strip's furniture.
func (s *Scene) Natural() image.Point {
	size := board.Natural(s.Picture).Mul(s.Scale)
	return size.Add(image.Pt(0, s.stripHeight(s.furniture(), size.X, 1)))
}

// Heights gives what every row of the board, and the strip at its smallest, need at a width.
func (s *Scene) Heights(width int) (rows, strip int) {
	rows = board.Fit(s.Picture, image.Pt(width/s.Scale, math.MaxInt32)).Y * s.Scale
	return rows, s.stripHeight(s.Strip, width, 1)
}

// chooseStrip gives the strip's scale and height in a window that can be no larger than size.
func (s *Scene) chooseStrip(size image.Point) (scale, height int) {
	rows, least := s.Heights(size.X)
	room := size.Y - rows
	if least > room { // the board scrolls anyway
		room = size.Y / 3
	}
	fitted := func(strip Strip) (scale, height int) {
		for scale = s.Scale; ; scale-- {
			if height = s.stripHeight(strip, size.X, scale); height <= room || scale == 1 {
				return scale, height
			}
		}
	}
	scale, height = fitted(s.Strip)
	_, without := fitted(s.furniture()) // a message never makes the window shrink
	return scale, max(height, without)
}

// Fit gives the window size that shows as much of the board as the room allows, and the strip.
// A message makes it higher than below only if it must, as the window would have to move.
func (s *Scene) Fit(room image.Point, below int) image.Point {
	area := board.Fit(s.Picture, room.Sub(image.Pt(0, s.reserved())).Div(s.Scale)).Mul(s.Scale)
	below = max(below, area.Y+s.stripHeight(s.furniture(), area.X, s.Scale))
	_, strip := s.chooseStrip(image.Pt(area.X, min(below, room.Y)))
	return image.Pt(area.X, max(min(area.Y+strip, room.Y), board.Smallest().Y*s.Scale+strip))
}

// Layout fills a size.
func (s *Scene) Layout(size image.Point) {
	smallest := board.Smallest().Mul(s.Scale)
	s.width = max(size.X, smallest.X)
	var height int
	s.stripScale, height = s.chooseStrip(image.Pt(s.width, size.Y))
	s.stripTop = max(size.Y-height, smallest.Y)
	area := image.Pt(s.width, s.stripTop).Div(s.Scale)
	s.Board.Layout(area, (size.Y-s.reserved())/s.Scale-area.Y, s.Scale, s.Picture)
}
