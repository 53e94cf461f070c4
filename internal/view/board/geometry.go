package board

import (
	"image"

	"minesweeper/internal/view/ui"
)

// The classic measures, at scale 1.
const (
	CellSize    = 16
	margin      = 12 // from the grid to the sides and bottom of the game area
	gridTop     = 75
	fewestCells = 8 // a narrower board is centred in this many columns

	displayTop = 36
	ledWidth   = 13
	ledHeight  = 23
	faceSize   = 24
	counterX   = 17

	mapWidest, mapTallest, mapLeast = 112, 256, 8
	mapGap                          = 12 // two sunken frames and some flat grey
)

// Smallest is the least size of a window's menu bar and game area.
func Smallest() image.Point {
	return image.Pt(fewestCells*CellSize+2*margin, gridTop+CellSize+margin)
}

// geometry places the parts of the game area, in units of the scale.
type geometry struct {
	area, panel          image.Rectangle
	face, counter, clock image.Rectangle
	well                 image.Rectangle // the grid with its scroll bars
	grid, across, down   image.Rectangle
	minimap              image.Rectangle
}

// Natural gives the size of the menu bar and game area that shows the whole board.
func Natural(p Picture) image.Point {
	size := p.Cells.Level().Size.Mul(CellSize).Add(image.Pt(2*margin, gridTop+margin))
	counterEnd := counterX + p.counterDigits()*ledWidth
	size.X = max(size.X, Smallest().X, 2*(counterEnd+2)+faceSize)
	return size
}

// Fit is [Natural] within a limit. A board that must scroll gets room for its bars and map.
func Fit(p Picture, limit image.Point) image.Point {
	size := Natural(p)
	if size.X > limit.X {
		size.Y += ui.ScrollBarSize
	}
	if size.Y > limit.Y {
		room := limit.Sub(image.Pt(2*margin, gridTop+margin))
		size.X += ui.ScrollBarSize + mapGap + mapSize(p.Cells.Level().Size, room).X
	}
	return image.Pt(max(min(size.X, limit.X), Smallest().X), max(min(size.Y, limit.Y), Smallest().Y))
}

// mapSize keeps the board's proportions, as far as a usable thickness allows.
func mapSize(cells, room image.Point) image.Point {
	most := image.Pt(min(mapWidest, room.X/5), min(mapTallest, room.Y))
	size := image.Pt(most.X, most.X*cells.Y/cells.X)
	if size.Y > most.Y {
		size = image.Pt(most.Y*cells.X/cells.Y, most.Y)
	}
	return image.Pt(max(size.X, mapLeast), max(size.Y, mapLeast))
}

// arrange fills a size with a board that measures content at its zoom. borrowed is height that
// the strip has taken for the moment, which must not move a centred board.
func arrange(size image.Point, borrowed int, p Picture, content image.Point) geometry {
	size = image.Pt(max(size.X, Smallest().X), max(size.Y, Smallest().Y))
	g := geometry{
		area:    image.Rect(0, ui.MenuBarHeight, size.X, size.Y),
		panel:   image.Rect(9, 29, size.X-9, 66),
		face:    image.Rect(0, 0, faceSize, faceSize).Add(image.Pt((size.X-faceSize)/2, displayTop)),
		counter: image.Rect(0, 0, p.counterDigits()*ledWidth, ledHeight).Add(image.Pt(counterX, displayTop)),
		clock:   image.Rect(0, 0, 3*ledWidth, ledHeight).Add(image.Pt(size.X-58, displayTop)),
	}
	room := size.Sub(image.Pt(2*margin, gridTop+margin))
	if content.X > room.X || content.Y > room.Y {
		g.scroll(room, p.Cells.Level().Size, content)
		return g
	}
	spare := room.Sub(content)
	g.grid = image.Rectangle{Max: content}.Add(image.Pt(margin+spare.X/2, gridTop+min((spare.Y+borrowed)/2, spare.Y)))
	g.well = g.grid
	return g
}

// scroll places a grid that does not fit, with its bars, and the map beside it so that it hides
// no cell.
func (g *geometry) scroll(room, cells, content image.Point) {
	minimap := mapSize(cells, room)
	free := room.Sub(image.Pt(minimap.X+mapGap, 0))
	var bars image.Point
	for range 2 { // one bar can make the other necessary
		if content.Y > free.Y-bars.Y {
			bars.X = ui.ScrollBarSize
		}
		if content.X > free.X-bars.X {
			bars.Y = ui.ScrollBarSize
		}
	}
	shown := image.Pt(min(content.X, free.X-bars.X), min(content.Y, max(free.Y-bars.Y, 1)))
	g.grid = image.Rectangle{Max: shown}.Add(image.Pt(margin+(free.X-bars.X-shown.X)/2, gridTop))
	g.well = image.Rectangle{Min: g.grid.Min, Max: g.grid.Max.Add(bars)}
	g.across = image.Rect(g.grid.Min.X, g.grid.Max.Y, g.grid.Max.X, g.well.Max.Y)
	g.down = image.Rect(g.grid.Max.X, g.grid.Min.Y, g.well.Max.X, g.grid.Max.Y)
	g.minimap = image.Rectangle{Max: minimap}.Add(image.Pt(g.well.Max.X+mapGap, gridTop))
}
