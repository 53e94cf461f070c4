package sizing

import (
	"cmp"
	"image"
	"slices"
	"sort"

	"minesweeper/internal/store/settings"
	"minesweeper/internal/view/board"
	"minesweeper/render"
)

const (
	// cellToText is the cell, less some slack, beside which text of 100% is in proportion.
	cellToText = 24
	// Pixel art looks coarse past this zoom, so only a named scale has it there.
	largestPixels = 200
)

// Need gives the size that shows the whole board at some sizes, given at least a width.
type Need func(sizes board.Sizes, width int) image.Point

// Usable is the least size, in units of the text, that holds a scrolling board with some cells in sight.
func Usable() image.Point { return image.Pt(168, 231) }

// largest gives the largest size of text up to most that suits, or else the smallest there is.
func largest(most render.Zoom, suits func(render.Zoom) bool) render.Zoom {
	sizes := settings.TextSizes()
	for _, zoom := range slices.Backward(sizes) {
		if zoom <= most && suits(zoom) {
			return zoom
		}
	}
	return sizes[0]
}

func fits(size, room image.Point) bool { return size.X <= room.X && size.Y <= room.Y }

// LargestText gives the largest text at which a usable window fits the screen.
func (s *Sizer) LargestText() render.Zoom {
	return largest(100*settings.MaxScale, func(z render.Zoom) bool { return fits(z.Point(Usable()), s.Display.Room) })
}

// LargestScale is [Sizer.LargestText] for a named scale.
func (s *Sizer) LargestScale() int { return int(s.LargestText()) / 100 }

// systemText gives the size of text that is nearest to the system's own.
func (s *Sizer) systemText() render.Zoom {
	return largest(s.LargestText(), func(z render.Zoom) bool { return float64(z) <= 100*s.Display.ContentScale*1.17 })
}

// Least gives the smallest usable window. Automatic text shrinks with its window.
func (s *Sizer) Least(chosen *settings.Settings) image.Point {
	return min(cmp.Or(chosen.NamedText(), s.systemText()), 200).Point(Usable())
}

// comfortable gives the cell of a first window: about a thirty-second of the screen's height, in
// steps of half a classic cell.
func (s *Sizer) comfortable() int {
	const step = board.CellSize / 2
	height := min(s.Display.Room.Y, s.Display.Room.X*3/4)
	return min(max((height/32+step/2)/step*step, s.systemText().Pixels(board.CellSize)), settings.MaxCell)
}

// textBeside gives the text that the settings come to, beside the cells that each size of it would leave room for.
func (s *Sizer) textBeside(chosen *settings.Settings, cell func(render.Zoom) int) render.Zoom {
	switch {
	case chosen.Scale > 0:
		return render.Zoom(100 * min(chosen.Scale, s.LargestScale()))
	case chosen.TextSize > 0:
		return min(chosen.TextSize, s.LargestText())
	}
	most := min(max(s.systemText()*3/2, TextFor(s.comfortable())), s.LargestText()) // however large the cells
	return max(largest(most, func(z render.Zoom) bool { return TextFor(cell(z)) >= z }), s.systemText())
}

// TextFor gives the text that is in proportion to a cell.
func TextFor(cell int) render.Zoom {
	return largest(100*settings.MaxScale, func(z render.Zoom) bool { return cell+2 >= z.Pixels(cellToText) })
}

// Sizes gives the sizes that the settings come to, on this screen and in the window that is given.
func (s *Sizer) Sizes(chosen *settings.Settings, need Need) board.Sizes {
	if chosen.Scale > 0 {
		return board.Classic(min(chosen.Scale, s.LargestScale()))
	}
	cellBeside := func(text render.Zoom) int {
		if chosen.Cell > 0 {
			return chosen.Cell
		}
		return s.fill(text, need)
	}
	text := s.textBeside(chosen, cellBeside)
	cell := cellBeside(text)
	return board.Sizes{Cell: cell, Text: text, Pixels: text%100 == 0 && text <= largestPixels && cell == text.Pixels(board.CellSize)}
}

// fill gives the cell that fills the window beside some text.
func (s *Sizer) fill(text render.Zoom, need Need) int {
	cell, fitsScreen := largestCell(s.comfortable(), text, need, s.Display.Room, 0)
	if !fitsScreen { // it scrolls anyway
		cell = s.systemText().Pixels(board.CellSize)
	}
	if size, isGiven := s.given(); isGiven {
		if filling, fitsWindow := largestCell(settings.MaxCell, text, need, size, size.X); fitsWindow || fitsScreen {
			return filling
		}
	}
	return cell
}

// largestCell gives the largest cell up to most that fits, or else the smallest that there is.
func largestCell(most int, text render.Zoom, need Need, room image.Point, width int) (cell int, found bool) {
	cell = settings.MinCell + sort.Search(most-settings.MinCell+1, func(i int) bool {
		sizes := board.Sizes{Cell: settings.MinCell + i, Text: text}
		return !fits(need(sizes, width), room)
	})
	return max(cell-1, settings.MinCell), cell > settings.MinCell
}

// OutgrowsScreen reports whether a board scrolls even with the smallest cells.
func (s *Sizer) OutgrowsScreen(need Need) bool {
	return !fits(need(board.Sizes{Cell: settings.MinCell, Text: s.systemText()}, 0), s.Display.Room)
}

// DialogText gives the text of a dialog. It is that of a first window, whatever has become of the
// game's, or smaller if the dialog needs more than the screen.
func (s *Sizer) DialogText(chosen *settings.Settings, need func(render.Zoom) image.Point) render.Zoom {
	most := s.textBeside(chosen, func(render.Zoom) int { return s.comfortable() })
	return largest(most, func(z render.Zoom) bool { return fits(need(z), s.Display.Room) })
}
