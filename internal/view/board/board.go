// Package board draws the game area: frames, counter, face, clock, cells and what lies over
// them. Its cost follows the window's size, not the board's.
package board

import (
	"image"
	"image/color"
	"time"

	"minesweeper/internal/skin"
	"minesweeper/internal/skin/art"
	"minesweeper/internal/sys/access"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// Board is the game area of one window.
type Board struct {
	*Camera
	Detail Detail // of the cells' names

	snapshot Snapshot
	sizes    Sizes
	geometry geometry
	minimap  minimap

	cellArt, trimArt art.Set
}

// Layout fits the game area to a box of device pixels. Another size of board or of cell ends any
// zoom.
func (b *Board) Layout(area image.Rectangle, s Sizes, p Picture) {
	if cells := p.Cells.Level().Size; cells != b.cells {
		*b.Camera = Camera{cells: cells, pitch: s.Cell, wanted: b.wanted}
	} else if s.Cell != b.plain {
		b.offset, b.pitch = b.offset.Mul(s.Cell).Div(b.pitch), s.Cell
	}
	b.sizes, b.plain = s, s.Cell
	b.geometry = arrange(area, s, p, b.content())
	b.look(b.geometry.grid)
}

// Dress chooses the sprites for a skin, and reports whether some that were in use are no longer.
func (b *Board) Dress(look *skin.Skin) (dropped bool) {
	dropped = b.cellArt.Use(look, b.pitch, b.sizes.Pixels && b.pitch%CellSize == 0)
	return b.trimArt.Use(look, int(b.geometry.trim), b.sizes.Pixels) || dropped
}

// Holds reports whether a point of the window is in the game area.
func (b *Board) Holds(window image.Point) bool { return window.In(b.geometry.area) }

// Panel gives the box of the counter, the face and the clock.
func (b *Board) Panel() image.Rectangle { return b.geometry.panel }

// Controls runs the face, the scroll bars and the map, and reports a click on the face.
func (b *Board) Controls(u *ui.Context, p Picture, faceCovered bool) (faceClicked bool) {
	g, widgets := &b.geometry, u.Canvas
	u.Canvas = widgets.Scaled(1)
	down, clicked := u.Click(ui.Widget{ID: "keys.new", Role: access.Button, Box: g.face, PointerOnly: true, Disabled: faceCovered})
	if down {
		p.Mood = skin.SmilePressed
	}
	b.bevelAround(u.Canvas, g.face, 1, u.Colors.Shadow, u.Colors.Shadow)
	b.trimArt.Draw(u.Canvas, g.face.Min, skin.Face(p.Mood))
	u.Canvas = widgets

	if !g.across.Empty() {
		b.offset.X = u.ScrollBar("across", g.across,
			ui.Scroll{Offset: b.offset.X, Page: b.viewport.Dx(), Total: b.content().X, Line: b.pitch})
	}
	if !g.down.Empty() {
		b.offset.Y = u.ScrollBar("down", g.down,
			ui.Scroll{Offset: b.offset.Y, Page: b.viewport.Dy(), Total: b.content().Y, Line: b.pitch, Vertical: true})
	}
	if !g.minimap.Empty() && u.Drag(ui.Widget{ID: "widget.map", Role: access.ScrollBar, Box: g.minimap}) {
		at, content := u.Pointer().Sub(g.minimap.Min), b.content()
		target := image.Pt((2*at.X+1)*content.X/(2*g.minimap.Dx()), (2*at.Y+1)*content.Y/(2*g.minimap.Dy()))
		b.Pan(target.Sub(b.viewport.Size().Div(2)).Sub(b.offset))
	}
	return clicked
}

// Draw draws all but the controls. The flat grey between the parts is the frame's background.
func (b *Board) Draw(u *ui.Context, look *skin.Skin, p Picture) {
	g, colors, c := &b.geometry, u.Colors, u.Scaled(1)
	b.bevel(c, g.area, 3, colors.Light, colors.Shadow)
	b.bevel(c, g.panel, 2, colors.Shadow, colors.Light)
	b.bevelAround(c, g.well, 3, colors.Shadow, colors.Light)
	b.display(c, colors, g.counter, p.Cells.MinesLeft())
	b.display(c, colors, g.clock, int(min(p.Elapsed/time.Second, 999)))
	if !g.minimap.Empty() {
		b.bevelAround(c, b.sizes.Text.Rect(g.minimap), 3, colors.Shadow, colors.Light)
	}
	if p.Hidden {
		b.drawPauseSign(c.Clip(g.grid), colors)
		return
	}
	b.drawGrid(c.Clip(b.viewport), look, p)
	if !g.minimap.Empty() {
		b.drawMap(u.Canvas, look, p.Cells)
	}
	if p.ShowPointer {
		tip := b.CellBox(image.Point{}).Min.Add(p.Pointer.Mul(b.pitch).Div(CellSize))
		b.trimArt.Draw(c.Clip(g.well.Inset(-g.trim.px(margin))), tip, skin.Overlay(skin.Pointer))
	}
}

// bevel draws a border of a classic thickness just inside r. Beside pixel art its mitres take
// steps of the same size.
func (b *Board) bevel(c render.Canvas, r image.Rectangle, thickness int, topLeft, bottomRight color.RGBA) {
	step := 1
	if b.sizes.Pixels {
		step = b.sizes.Text.Pixels(1)
	}
	for range b.geometry.trim.px(thickness) / step {
		in := r.Inset(step)
		c.Fill(image.Rect(r.Min.X, r.Min.Y, in.Max.X, in.Min.Y), topLeft)
		c.Fill(image.Rect(r.Min.X, in.Min.Y, in.Min.X, in.Max.Y), topLeft)
		c.Fill(image.Rect(in.Min.X, in.Max.Y, r.Max.X, r.Max.Y), bottomRight)
		c.Fill(image.Rect(in.Max.X, in.Min.Y, r.Max.X, in.Max.Y), bottomRight)
		r = in
	}
}

func (b *Board) bevelAround(c render.Canvas, r image.Rectangle, thickness int, topLeft, bottomRight color.RGBA) {
	b.bevel(c, r.Inset(-b.geometry.trim.px(thickness)), thickness, topLeft, bottomRight)
}

// display draws a number in LEDs, padded with zeros, a minus sign in the first place.
func (b *Board) display(c render.Canvas, colors *skin.Palette, box image.Rectangle, n int) {
	b.bevelAround(c, box, 1, colors.Shadow, colors.Light)
	left, width := max(n, -n), b.geometry.trim.px(ledWidth)
	for x := box.Max.X - width; x >= box.Min.X; x -= width {
		digit := '0' + rune(left%10)
		if n < 0 && x == box.Min.X {
			digit = '-'
		}
		b.trimArt.Draw(c, image.Pt(x, box.Min.Y), skin.LED(digit))
		left /= 10
	}
}

func (b *Board) drawPauseSign(c render.Canvas, colors *skin.Palette) {
	t := b.geometry.trim
	for _, x := range [...]int{-t.px(4) - t.px(12), t.px(4)} {
		bar := image.Rect(x, -t.px(18), x+t.px(12), t.px(18)).Add(centre(b.geometry.grid))
		c.Fill(bar, colors.DimText)
		b.bevelAround(c, bar, 1, colors.Shadow, colors.Light)
	}
}
