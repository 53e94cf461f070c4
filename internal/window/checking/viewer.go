package checking

import (
	"image"
	"image/color"
	"math"

	"minesweeper/internal/intake/lattice"
	"minesweeper/internal/intake/raster"
	"minesweeper/internal/intake/screenshot"
	"minesweeper/internal/sys/access"
	"minesweeper/internal/sys/grid"
	"minesweeper/internal/view/ui"
	"minesweeper/minefield"
	"minesweeper/render"
)

const pictureID = "check.picture"

// fewestPixels is the least side of a cell in a grid that is laid by hand.
const fewestPixels = 4

// viewer shows a part of the picture in a box.
type viewer struct {
	showsAll bool
	part     image.Rectangle // in the picture's pixels
	box      image.Rectangle // in device pixels
	photo    ui.Photo
}

// frame chooses the part: the grid, with room to drag its corners into.
func (v *viewer) frame(picture image.Rectangle, g lattice.Grid) {
	v.part = picture
	if around := pixelsOf(raster.Box{g[0].Span(), g[1].Span()}).Inset(-int(2.5 * g[0].Pitch)).Intersect(picture); !v.showsAll && !around.Empty() {
		v.part = around
	}
}

func pixelsOf(b raster.Box) image.Rectangle {
	round := func(at float64) int { return int(math.Round(at)) }
	return image.Rect(round(b[0].From), round(b[1].From), round(b[0].End()), round(b[1].End()))
}

// show draws a part of a picture from the smallest level that has the pixels for it.
func show(u *ui.Context, photo *ui.Photo, picture raster.Raster, part, box image.Rectangle) {
	level := picture.Fitting(float64(part.Dx()), 2*float64(box.Dx()))
	by := int(level.Reduction)
	u.Photo(photo, level.RGBA, image.Rectangle{Min: part.Min.Div(by), Max: part.Max.Div(by)}.Intersect(level.Rect), box)
}

func (v *viewer) scale() float64 { return float64(max(v.box.Dx(), 1)) / float64(v.part.Dx()) }

// onScreen gives a box of the picture in device pixels.
func (v *viewer) onScreen(b raster.Box) image.Rectangle {
	for axis, from := range [...]int{v.part.Min.X, v.part.Min.Y} {
		b[axis] = raster.Span{From: (b[axis].From - float64(from)) * v.scale(), Length: b[axis].Length * v.scale()}
	}
	return pixelsOf(b).Add(v.box.Min)
}

// pointed gives the pointer's place in the picture.
func (v *viewer) pointed(u *ui.Context) [2]float64 {
	at := u.Zoom().Point(u.Pointer()).Sub(v.box.Min)
	return [2]float64{float64(v.part.Min.X) + float64(at.X)/v.scale(), float64(v.part.Min.Y) + float64(at.Y)/v.scale()}
}

// grip is the side of a corner's handle, and the room that the picture leaves for it.
const grip = 10

func (d *Dialog) runPicture(u *ui.Context, well image.Rectangle) {
	room, part := u.Zoom().Rect(well.Inset(grip)), d.part.Size()
	size := image.Pt(room.Dx(), room.Dx()*part.Y/part.X)
	if size.Y > room.Dy() {
		size = image.Pt(room.Dy()*part.X/part.Y, room.Dy())
	}
	d.box = image.Rectangle{Max: size}.Add(room.Min.Add(room.Size().Sub(size).Div(2)))
	show(u, &d.photo, d.source.Picture, d.part, d.box)
	d.drawGrid(u.Clip(well).Scaled(1), u.Scale())
	for i := range 4 { // before the picture, so that they get the press
		d.runCorner(u, well, i)
	}
	g, cell := d.reading.Grid, d.cell
	if u.Drag(ui.Widget{ID: pictureID, Role: access.Picture, Box: well}) {
		at := d.pointed(u)
		cell = image.Pt(int(math.Floor((at[0]-g[0].From)/g[0].Pitch)), int(math.Floor((at[1]-g[1].From)/g[1].Pitch)))
	} else if way, pressed := u.Arrow(pictureID); pressed {
		cell = cell.Add(way)
	}
	if grid.Holds(g.Size(), cell) {
		d.cell = cell
	}
	u.FocusRing(pictureID, well.Inset(1), u.Colors.FieldText)
}

// The marks lie on any picture, so they have colours of their own, each beside black.
var (
	black    = color.RGBA{0, 0, 0, 255}
	gridInk  = color.RGBA{255, 0, 255, 255}
	groupInk = color.RGBA{255, 230, 0, 255}
)

func (d *Dialog) drawGrid(c render.Canvas, stroke int) {
	g := d.source.Grid
	for axis, r := range g {
		every := int(math.Ceil(4 / (r.Pitch * d.scale()))) // or the lines would hide the picture
		for i := 0; i <= r.Count; i += every {
			line := raster.Box{g[0].Span(), g[1].Span()}
			line[axis] = raster.Span{From: r.Line(i)}
			box := d.onScreen(line)
			c.Fill(image.Rectangle{Min: box.Min, Max: box.Max.Add(image.Pt(1, 1))}, gridInk)
		}
	}
	group := d.group()
	if group == nil || g != d.reading.Grid {
		return
	}
	frame := func(cell image.Point, width int) {
		box := d.onScreen(g.Cell(cell))
		for i := range width {
			c.Outline(box.Inset(i+1), groupInk)
		}
		c.Outline(box, black)
		c.Outline(box.Inset(width+1), black)
	}
	for _, cell := range group.Cells {
		frame(cell, stroke)
	}
	frame(d.cell, 3*stroke)
}

// runCorner runs the handle of a corner. Two of them are enough for the keyboard.
func (d *Dialog) runCorner(u *ui.Context, well image.Rectangle, index int) {
	g, isFar := d.source.Grid, [2]bool{index&1 != 0, index&2 != 0}
	var at [2]float64
	for axis, r := range g {
		if at[axis] = r.From; isFar[axis] {
			at[axis] = r.Span().End()
		}
	}
	middle, inner := u.Zoom().InUnits(d.onScreen(raster.Box{{From: at[0]}, {From: at[1]}}).Min), well.Inset(grip/2+1)
	middle = image.Pt(min(max(middle.X, inner.Min.X), inner.Max.X), min(max(middle.Y, inner.Min.Y), inner.Max.Y))
	id := [...]string{"check.top_left", "check.top_right", "check.bottom_left", "check.bottom_right"}[index]
	box := image.Rectangle{Min: middle, Max: middle}.Inset(-grip / 2)
	if u.Drag(ui.Widget{ID: id, Role: access.Slider, Box: box.Inset(-3), PointerOnly: isFar[0] != isFar[1]}) {
		d.moveCorner(isFar, d.pointed(u))
	} else if u.Dropped(id) {
		d.snap(false)
	} else if way, pressed := u.Arrow(id); pressed {
		d.stepCorner(isFar, at, way)
	}
	u.Fill(box, black)
	u.Fill(box.Inset(1), gridInk)
	if u.Focused(id) {
		u.Fill(box.Inset(3), groupInk)
	}
}

// stepCorner moves a corner by whole cells, and with Shift by a tenth of one.
func (d *Dialog) stepCorner(isFar [2]bool, at [2]float64, way image.Point) {
	isFine := max(way.X, -way.X, way.Y, -way.Y) > 1
	for axis, steps := range [...]float64{float64(way.X), float64(way.Y)} {
		if isFine {
			steps /= 100
		}
		at[axis] += steps * d.source.Grid[axis].Pitch
	}
	d.moveCorner(isFar, at)
	if isFine {
		d.reread(screenshot.Source.Read)
	} else {
		d.snap(false)
	}
}

// moveCorner keeps the cells about as large as they were read, so it adds or drops rows and columns.
func (d *Dialog) moveCorner(isFar [2]bool, to [2]float64) {
	d.rereading.Cancel()
	for axis, r := range d.source.Grid {
		from, end, pitch := r.From, r.Span().End(), max(d.reading.Grid[axis].Pitch, fewestPixels)
		at := min(max(to[axis], 0), float64(d.source.Picture[0].Size[axis]))
		if least := float64(lattice.LeastPitch); isFar[axis] {
			end = max(at, from+least)
		} else {
			from = min(at, end-least)
		}
		count := min(max(int(math.Round((end-from)/pitch)), 1), minefield.MaxSide)
		d.source.Grid[axis] = lattice.Over(raster.Span{From: from, Length: end - from}, count)
	}
	d.fillSize(d.source.Grid.Size())
}
