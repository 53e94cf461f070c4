package scene

import (
	"image"
	"math"

	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
)

// Sizes here are in device pixels. The stage is the part of a window that the menu bar, the game
// area and the strip's furniture have to themselves. The pane and long messages come and go beyond
// it, so that the board stays where it is; only a window that cannot grow takes their room from it.

func (s *Scene) menuHeight() int { return ui.MenuBarHeight * s.Scale }

// Need gives the least stage that shows the whole board at some sizes, given at least a width.
func (s *Scene) Need(sizes board.Sizes, width int) image.Point {
	size := board.Natural(s.Picture, sizes)
	strip := s.stripHeight(s.furniture(), max(size.X, width), sizes.Scale)
	return size.Add(image.Pt(0, ui.MenuBarHeight*sizes.Scale+strip))
}

// Stage gives the stage that shows as much of the board as the room allows.
func (s *Scene) Stage(room image.Point) image.Point {
	above, furniture := s.menuHeight(), s.furniture()
	reserved := s.stripHeight(Strip{Reserved: furniture.Reserved}, room.X, s.Scale)
	area := board.Fit(s.Picture, s.Sizes, room.Sub(image.Pt(0, above+reserved)))
	strip := s.stripHeight(furniture, area.X, s.Scale)
	return image.Pt(area.X, max(min(above+area.Y+strip, room.Y), above+board.Smallest(s.Scale).Y+strip))
}

// Window gives the size that holds a stage and what lies beyond it. A message makes it higher than
// below only if it must, as the window would have to move. A tall pane does so only if it may.
func (s *Scene) Window(stage, room image.Point, below int, growsForPane bool) image.Point {
	size, area := stage, s.areaOn(stage)
	below = max(min(below, room.Y), stage.Y)
	foot, strip := area.Min.Y+s.rowsHeight(area), s.chooseStrip(area, stage)
	if showsEveryRow, cramped := foot <= area.Max.Y, !strip.plain || foot+strip.height > stage.Y; showsEveryRow && cramped {
		strip = s.chooseStrip(area, image.Pt(stage.X, below))
		size.Y = max(size.Y, min(foot+strip.height, room.Y))
	}
	if s.Strip.Pane == nil {
		return size
	}
	core := s.core(area)
	switch width := s.paneWidth(room.X - core.Max.X); {
	case core.Dx()+width <= room.X || !s.paneGoesBelow(core, room):
		size.X = max(size.X, min(core.Max.X+width, room.X))
		if growsForPane {
			size.Y = max(size.Y, min(core.Min.Y+s.paneHeight(width), below))
		}
	default:
		size.Y = max(size.Y, min(size.Y+s.paneHeight(core.Dx()), room.Y))
	}
	return size
}

// areaOn gives where the game area lies when it has the stage to itself.
func (s *Scene) areaOn(stage image.Point) image.Rectangle {
	size, top := board.Natural(s.Picture, s.Sizes), s.menuHeight()
	room := image.Rect(0, top, stage.X, max(stage.Y-s.stripHeight(s.furniture(), stage.X, s.Scale), top))
	if !s.Stretches && fits(size, room.Size()) {
		return centred(size, room)
	}
	if top+size.Y+s.stripHeight(s.furniture(), stage.X, 1) <= stage.Y { // smaller text is better than hidden cells
		room.Max.Y = max(room.Max.Y, top+size.Y)
	}
	return room
}

// core gives the part of a game area that is not stretched.
func (s *Scene) core(area image.Rectangle) image.Rectangle {
	width := min(board.Fit(s.Picture, s.Sizes, area.Size()).X, area.Dx())
	area.Min.X += (area.Dx() - width) / 2
	area.Max.X = area.Min.X + width
	return area
}

// rowsHeight gives the height that a game area needs to show every row.
func (s *Scene) rowsHeight(area image.Rectangle) int {
	return board.Fit(s.Picture, s.Sizes, image.Pt(area.Dx(), math.MaxInt32)).Y
}

// Layout fills a size, whose top left part is the stage.
func (s *Scene) Layout(size, stage image.Point) {
	least := board.Smallest(s.Scale).Add(image.Pt(0, s.menuHeight()))
	size = image.Pt(max(size.X, least.X), max(size.Y, least.Y))
	if s.Strip.Transport == nil {
		s.lastRows = s.Strip.Rows
	}
	area := s.areaOn(image.Pt(min(max(stage.X, least.X), size.X), min(max(stage.Y, least.Y), size.Y)))
	s.spillLines(area, size)
	free, beside := size, false
	if s.Strip.Pane != nil {
		area = s.core(area)
		free, beside = s.roomBesidePane(area, size)
	}
	s.strip = s.chooseStrip(within(area, image.Rectangle{Max: free}), free)
	room := image.Rect(0, s.menuHeight(), free.X, max(free.Y-s.strip.height, least.Y))

	sizes, borrowed := s.Sizes, 0
	if smaller, found := s.shrunk(room.Size()); found {
		sizes, area = smaller, centred(board.Natural(s.Picture, smaller), room)
	} else if s.Stretches {
		borrowed = max(area.Max.Y-room.Max.Y, 0)
	}
	area = within(area, room)
	if again := s.chooseStrip(area, free); sizes != s.Sizes && area.Max.Y+again.height <= free.Y {
		s.strip = again
	}
	s.strip.top = area.Max.Y
	s.placePane(area, size, free, beside)
	s.Board.Layout(area, borrowed, sizes, s.Picture)
}

// shrunk gives smaller cells that fit, if the board fills its window and no longer fits.
func (s *Scene) shrunk(room image.Point) (sizes board.Sizes, found bool) {
	if s.LeastCell == 0 || fits(board.Natural(s.Picture, s.Sizes), room) {
		return sizes, false
	}
	for cell := s.Cell - 1; cell >= s.LeastCell; cell-- {
		sizes = board.Sizes{Cell: cell, Scale: s.Scale}
		if fits(board.Natural(s.Picture, sizes), room) {
			return sizes, true
		}
	}
	return sizes, false
}

func fits(size, room image.Point) bool { return size.X <= room.X && size.Y <= room.Y }

func centred(size image.Point, room image.Rectangle) image.Rectangle {
	return image.Rectangle{Max: size}.Add(room.Min.Add(room.Size().Sub(size).Div(2)))
}

// within moves a box up and left into a room, and cuts off what still does not fit.
func within(box, room image.Rectangle) image.Rectangle {
	return box.Sub(image.Pt(max(box.Max.X-room.Max.X, 0), max(box.Max.Y-room.Max.Y, 0))).Intersect(room)
}
