package board

import (
	"image"

	"minesweeper/internal/skin/art"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// The classic measures, for cells of 16 pixels, from the top left of the game area.
const (
	CellSize    = 16
	margin      = 12 // from the grid to the sides and bottom
	gridTop     = 55
	fewestCells = 8 // a narrower board is centred in this many columns

	panelInset  = 9
	panelBottom = 46
	displayTop  = 16
	ledWidth    = 13
	ledHeight   = 23
	faceSize    = 24
	counterX    = 17
	clockMargin = 19

	mapWidest, mapTallest, mapLeast = 112, 256, 8
	mapGap                          = 12 // two sunken frames and some flat grey
)

// Sizes is how large a game area is drawn.
type Sizes struct {
	Cell int         // in device pixels
	Text render.Zoom // and widgets
	// Pixels asks for the sheet's pixel art, enlarged. Cell is then CellSize units of Text.
	Pixels bool
}

// Classic gives the classic geometry at a scale.
func Classic(scale int) Sizes {
	return Sizes{Cell: CellSize * scale, Text: render.Zoom(100 * scale), Pixels: true}
}

// trim is the pitch that the frames, the displays and the face are drawn for.
type trim int

// trim follows the cells, but lags behind large ones, which need the room more.
func (s Sizes) trim() trim {
	return trim(min(s.Cell, max(2*CellSize, s.Text.Pixels(CellSize), 2*s.Cell/3)))
}

// scrollingTrim keeps a scrolling board's parts on the units of its scroll bars.
func (s Sizes) scrollingTrim() trim { return trim(s.Text.Pixels(CellSize)) }

func (t trim) px(classic int) int { return art.Scaled(classic, int(t)) }

// surround is what lies around the grid.
func (t trim) surround() image.Point { return image.Pt(2*t.px(margin), t.px(gridTop)+t.px(margin)) }

// Smallest is the least size of a game area, which is as wide as the menu bar's titles.
func Smallest(text render.Zoom) image.Point {
	return text.Point(image.Pt(fewestCells*CellSize+2*margin, gridTop+CellSize+margin))
}

// Natural gives the size of the game area that shows the whole board.
func Natural(p Picture, s Sizes) image.Point { return natural(p, s, s.trim()) }

func natural(p Picture, s Sizes, t trim) image.Point {
	cells := p.Cells.Level().Size
	size := image.Pt(max(cells.X, p.Room.X), max(cells.Y, p.Room.Y)).Mul(s.Cell).Add(t.surround())
	counterEnd := t.px(counterX) + digits(p.Cells.Level().Mines)*t.px(ledWidth)
	size.X = max(size.X, Smallest(s.Text).X, t.px(Smallest(100).X), 2*(counterEnd+t.px(2))+t.px(faceSize))
	return size
}

// Fit is [Natural] within a limit. A board that must scroll gets room for its bars and map.
func Fit(p Picture, s Sizes, limit image.Point) image.Point {
	if size := Natural(p, s); size.X <= limit.X && size.Y <= limit.Y {
		return size
	}
	size, limit := s.Text.Covering(natural(p, s, s.scrollingTrim())), s.Text.InUnits(limit)
	if size.X > limit.X {
		size.Y += ui.ScrollBarSize
	}
	if size.Y > limit.Y {
		room := limit.Sub(trim(CellSize).surround())
		size.X += ui.ScrollBarSize + mapGap + mapSize(p.Cells.Level().Size, room).X
	}
	least := Smallest(100)
	return s.Text.Point(image.Pt(max(min(size.X, limit.X), least.X), max(min(size.Y, limit.Y), least.Y)))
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

// geometry places the parts of the game area, in device pixels.
type geometry struct {
	trim                 trim
	area, panel          image.Rectangle
	face, counter, clock image.Rectangle
	well                 image.Rectangle // the grid with its scroll bars
	grid                 image.Rectangle

	across, down, minimap image.Rectangle // in units of the text
}

// arrange fills an area with a board that measures content at its zoom.
func arrange(area image.Rectangle, s Sizes, p Picture, content image.Point) geometry {
	for _, t := range [...]trim{s.trim(), s.scrollingTrim()} {
		if spare := area.Size().Sub(t.surround()).Sub(content); spare.X >= 0 && spare.Y >= 0 {
			g := framed(area, t, p)
			corner := image.Pt(t.px(margin)+spare.X/2, t.px(gridTop)+spare.Y/2)
			g.grid = image.Rectangle{Max: content}.Add(area.Min.Add(corner))
			g.well = g.grid
			return g
		}
	}
	units := image.Rectangle{Min: s.Text.Covering(area.Min), Max: s.Text.InUnits(area.Max)}
	g := framed(s.Text.Rect(units), s.scrollingTrim(), p)
	g.scroll(units, p.Cells.Level().Size, s.Text.Covering(content))
	g.well, g.grid = s.Text.Rect(g.well), s.Text.Rect(g.grid)
	g.grid = g.grid.Intersect(image.Rectangle{Max: content}.Add(g.grid.Min))
	return g
}

// framed places all but the grid.
func framed(area image.Rectangle, t trim, p Picture) geometry {
	part := func(left, width, height int) image.Rectangle {
		return image.Rect(0, 0, width, t.px(height)).Add(area.Min.Add(image.Pt(left, t.px(displayTop))))
	}
	width, digit := area.Dx(), t.px(ledWidth)
	face, counter := (width-t.px(faceSize))/2, p.counterDigits()*digit
	return geometry{
		trim: t, area: area,
		panel:   image.Rect(t.px(panelInset), t.px(panelInset), width-t.px(panelInset), t.px(panelBottom)).Add(area.Min),
		face:    part(face, t.px(faceSize), faceSize),
		counter: part(min(t.px(counterX), face-t.px(2)-counter), counter, ledHeight), // a hundred flags too many widen it
		clock:   part(width-t.px(clockMargin)-3*digit, 3*digit, ledHeight),
	}
}

// scroll places a grid that does not fit, with its bars, and the map beside it so that it hides
// no cell. It works in units of the text.
func (g *geometry) scroll(area image.Rectangle, cells, content image.Point) {
	room := area.Size().Sub(trim(CellSize).surround())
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
	g.grid = image.Rectangle{Max: shown}.Add(area.Min.Add(image.Pt(margin+(free.X-bars.X-shown.X)/2, gridTop)))
	g.well = image.Rectangle{Min: g.grid.Min, Max: g.grid.Max.Add(bars)}
	g.across = image.Rect(g.grid.Min.X, g.grid.Max.Y, g.grid.Max.X, g.well.Max.Y)
	g.down = image.Rect(g.grid.Max.X, g.grid.Min.Y, g.well.Max.X, g.grid.Max.Y)
	g.minimap = image.Rectangle{Max: minimap}.Add(image.Pt(g.well.Max.X+mapGap, g.grid.Min.Y))
}
