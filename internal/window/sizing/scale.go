package sizing

import (
	"cmp"
	"image"
	"math"
	"sort"

	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/board"
	"minesweeper/render"
)

// The least cell, for each step of the text's scale, beside which automatic text looks right. A
// board that is fitted to the screen may go lower, so that the levels share one size of text.
const (
	namedCellToText  = 14
	fittedCellToText = 10
	// Pixel art looks coarse past this scale, so only a named scale has it there.
	largestPixels = 2
	// messageRoom is left under a tall board, for the strip to grow into.
	messageRoom = 3 * render.LineHeight
)

// Need gives the size that shows the whole board at some sizes, given at least a width.
type Need func(sizes board.Sizes, width int) image.Point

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

func (s *Sizer) systemScale() int { return max(int(math.Round(s.Display.ContentScale)), 1) }

// LeastScale gives the scale of the smallest usable window. Automatic text shrinks with its window.
func (s *Sizer) LeastScale(chosen *settings.Settings) int {
	return min(cmp.Or(chosen.Scale, chosen.TextScale, s.systemScale()), 2)
}

// comfortable gives the cell of a first window: about a thirty-second of the screen's height, in
// steps of half a classic cell.
func (s *Sizer) comfortable() int {
	const step = board.CellSize / 2
	height := min(s.Display.Room.Y, s.Display.Room.X*3/4)
	return min(max((height/32+step/2)/step*step, board.CellSize*s.systemScale()), settings.MaxCell)
}

// Sizes gives the sizes that the settings come to, on this screen and in the window that is given.
func (s *Sizer) Sizes(chosen *settings.Settings, need Need) board.Sizes {
	most := s.LargestScale()
	if chosen.Scale > 0 {
		return board.Classic(min(chosen.Scale, most))
	}
	scale, least := min(s.comfortable()/board.CellSize, most), min(s.systemScale(), most)
	if chosen.TextScale > 0 {
		scale = min(chosen.TextScale, most)
		least = scale
	}
	for ; ; scale-- {
		cell, suits := chosen.Cell, chosen.Cell >= namedCellToText*scale
		if cell == 0 {
			cell, suits = s.fill(scale, need)
		}
		if suits || scale <= least {
			return board.Sizes{Cell: cell, Scale: scale, Pixels: cell == board.CellSize*scale && scale <= largestPixels}
		}
	}
}

// fill gives the cell that fills the window beside text of a scale, and whether that text suits it.
func (s *Sizer) fill(scale int, need Need) (cell int, suits bool) {
	natural, found := largestCell(s.comfortable(), scale, need, s.Display.Room.Sub(image.Pt(0, messageRoom*scale)), 0)
	if !found {
		natural, found = largestCell(settings.MinCell, scale, need, s.Display.Room, 0)
	}
	if !found { // it scrolls anyway
		natural = board.CellSize * s.systemScale()
	}
	cell = natural
	if size, isGiven := s.given(); isGiven {
		if filling, fitsWindow := largestCell(settings.MaxCell, scale, need, size, size.X); fitsWindow || found {
			cell, found = filling, fitsWindow
		}
	}
	return cell, found && cell >= max(natural, fittedCellToText*scale)
}

// largestCell gives the largest cell up to most that fits, or else the smallest that there is.
func largestCell(most, scale int, need Need, room image.Point, width int) (cell int, found bool) {
	count := sort.Search(most-settings.MinCell+1, func(i int) bool {
		return !fits(need(board.Sizes{Cell: settings.MinCell + i, Scale: scale}, width), room)
	})
	return settings.MinCell + max(count-1, 0), count > 0
}

// OutgrowsScreen reports whether a board scrolls even with the smallest cells.
func (s *Sizer) OutgrowsScreen(need Need) bool {
	return !fits(need(board.Sizes{Cell: settings.MinCell, Scale: s.systemScale()}, 0), s.Display.Room)
}

// DialogScale lowers a scale until a dialog fits the screen.
func (s *Sizer) DialogScale(scale int, need func(scale int) image.Point) int {
	if s.maximised {
		return largest(scale, need, s.actual)
	}
	return largest(scale, need, s.Display.Room)
}
