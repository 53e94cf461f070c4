package scene

import (
	"image"

	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// Sizes here are in device pixels. The stage is the part of a window that the menu bar, the game
// area and the strip have to themselves. The pane comes and goes beyond it, so that the board stays
// where it is; only a window that cannot grow takes its room from the stage.

func (s *Scene) menuHeight() int { return s.Text.Pixels(ui.MenuBarHeight) }

func (s *Scene) stripHeight(width int, text render.Zoom) int {
	return text.Pixels(s.Strip.height(text.Units(width)))
}

// inUnits keeps a box's size the same wherever it lies.
func (s *Scene) inUnits(box image.Rectangle) image.Rectangle {
	return image.Rectangle{Max: s.Text.InUnits(box.Size())}.Add(s.Text.InUnits(box.Min))
}

// Need gives the least stage that shows the whole board at some sizes, given at least a width.
func (s *Scene) Need(sizes board.Sizes, width int) image.Point {
	size := board.Natural(s.Picture, sizes)
	return size.Add(image.Pt(0, sizes.Text.Pixels(ui.MenuBarHeight)+s.stripHeight(max(size.X, width), sizes.Text)))
}

// Stage gives the stage that shows as much of the board as the room allows.
func (s *Scene) Stage(room image.Point) image.Point {
	around := func(width int) image.Point { return image.Pt(0, s.menuHeight()+s.stripHeight(width, s.Text)) }
	area := board.Fit(s.Picture, s.Sizes, room.Sub(around(room.X)))
	area = board.Fit(s.Picture, s.Sizes, room.Sub(around(area.X)))
	return area.Add(around(area.X))
}

// Window gives the size that holds a stage and any pane, as far as the room allows.
func (s *Scene) Window(stage, room image.Point) image.Point {
	if s.Strip.Pane == nil {
		return stage
	}
	core := s.core(s.areaOn(stage))
	size := image.Pt(core.Max.X+s.paneWidth(room.X-core.Dx()), s.menuHeight()+s.paneHeight())
	if s.paneGoesBelow(core, room) {
		size = stage.Add(image.Pt(0, s.paneHeight()))
	}
	return image.Pt(max(stage.X, min(size.X, room.X)), max(stage.Y, min(size.Y, room.Y)))
}

// roomOn gives what the menu bar and the strip leave of a size.
func (s *Scene) roomOn(size image.Point) image.Rectangle {
	top := s.menuHeight()
	return image.Rect(0, top, size.X, max(size.Y-s.stripHeight(size.X, s.Text), top+board.Smallest(s.Text).Y))
}

// areaOn gives where the game area lies when it has the stage to itself.
func (s *Scene) areaOn(stage image.Point) image.Rectangle {
	size, room := board.Natural(s.Picture, s.Sizes), s.roomOn(stage)
	if !s.Stretches && fits(size, room.Size()) {
		return centred(size, room)
	}
	return room
}

// core gives the part of a game area that is not stretched.
func (s *Scene) core(area image.Rectangle) image.Rectangle {
	return centred(image.Pt(min(board.Fit(s.Picture, s.Sizes, area.Size()).X, area.Dx()), area.Dy()), area)
}

// Layout fills a size, whose top left part is the stage. It reports whether the strip has another
// width than before.
func (s *Scene) Layout(size, stage image.Point) (stripResized bool) {
	least := board.Smallest(s.Text).Add(image.Pt(0, s.menuHeight()))
	size = image.Pt(max(size.X, least.X), max(size.Y, least.Y))
	free := image.Pt(min(max(stage.X, least.X), size.X), min(max(stage.Y, least.Y), size.Y))
	area, sizes, beside, under := s.areaOn(free), s.Sizes, false, free
	if s.Strip.Pane != nil {
		area = s.core(area)
		free, beside = s.roomBesidePane(area, size)
	}
	if keepsStrip := beside && size.X == under.X; !keepsStrip { // a pane in the stage's margin leaves it as it is
		under = free
	}
	room := s.roomOn(under)
	room.Max.X = free.X
	if smaller, found := s.shrunk(room.Size()); found {
		sizes, area = smaller, centred(board.Natural(s.Picture, smaller), room)
	}
	area = within(area, room)
	s.Board.Layout(area, sizes, s.Picture)

	strip, before := s.stripUnder(area, under), s.strip.box.Dx()
	s.placeStrip(strip, area)
	if beside && strip.Max.X > area.Max.X {
		s.placePane(area, image.Pt(size.X, strip.Min.Y), beside)
	} else {
		s.placePane(area.Union(strip), size, beside)
	}
	return s.strip.box.Dx() != before
}

// stripUnder gives the strip the width of a game area, or more where its height counts on that.
func (s *Scene) stripUnder(area image.Rectangle, free image.Point) image.Rectangle {
	size := image.Pt(area.Dx(), s.stripHeight(free.X, s.Text))
	for _, width := range [...]int{s.Text.Pixels(mediumStrip), s.Text.Pixels(wideStrip)} {
		if free.X >= width {
			size.X = max(size.X, width)
		}
	}
	left := max(min(area.Min.X+(area.Dx()-size.X)/2, free.X-size.X), 0)
	return image.Rectangle{Max: size}.Add(image.Pt(left, area.Max.Y))
}

// shrunk gives smaller cells that fit, if the board fills its window and no longer fits.
func (s *Scene) shrunk(room image.Point) (sizes board.Sizes, found bool) {
	if s.LeastCell == 0 || fits(board.Natural(s.Picture, s.Sizes), room) {
		return sizes, false
	}
	for cell := s.Cell - 1; cell >= s.LeastCell; cell-- {
		sizes = board.Sizes{Cell: cell, Text: s.Text}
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
