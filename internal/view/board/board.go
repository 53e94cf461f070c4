// Package board draws the game area: frames, counter, face, clock, cells and what lies over
// them. Its cost follows the window's size, not the board's.
package board

import (
	"image"
	"time"

	"minesweeper/internal/view/skin"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// Board is the game area of one window.
type Board struct {
	*Camera
	geometry geometry
	minimap  minimap
	half     halfSheet
}

// Layout fits the game area to a size, which includes the menu bar. Another board size or scale
// takes the zoom back to the scale's own. See arrange for borrowed.
func (b *Board) Layout(size image.Point, borrowed, scale int, p Picture) {
	if cells := p.Cells.Level().Size; cells != b.cells {
		*b.Camera = Camera{cells: cells, pitch: scale * CellSize, wanted: b.wanted}
	} else if scale != b.scale {
		b.offset, b.pitch = b.offset.Mul(scale*CellSize).Div(b.pitch), scale*CellSize
	}
	b.scale = scale
	b.geometry = arrange(size, borrowed, p, b.content().Add(image.Pt(scale-1, scale-1)).Div(scale))
	grid := b.geometry.grid
	b.look(image.Rectangle{Min: grid.Min.Mul(scale), Max: grid.Max.Mul(scale)})
}

// ResetZoom takes the zoom back to the scale's own.
func (b *Board) ResetZoom() {
	if b.scale > 0 {
		b.setPitch(b.scale*CellSize, centre(b.viewport))
	}
}

// Holds reports whether a point of the window is in the game area.
func (b *Board) Holds(window image.Point) bool {
	return window.X >= 0 && window.Div(b.scale).In(b.geometry.area)
}

// Controls runs the face, the scroll bars and the map, and reports a click on the face.
func (b *Board) Controls(u *ui.Context, look *skin.Skin, p Picture) (faceClicked bool) {
	g := &b.geometry
	down, clicked := u.Click("face", g.face)
	if down {
		p.Mood = skin.SmilePressed
	}
	u.Bevel(g.face.Inset(-1), 1, u.Colors.Shadow, u.Colors.Shadow)
	u.Sprite(g.face, look.Sheet, skin.Face(p.Mood))

	if !g.across.Empty() {
		b.offset.X = u.ScrollBar("across", g.across,
			ui.Scroll{Offset: b.offset.X, Page: b.viewport.Dx(), Total: b.content().X, Line: b.pitch})
	}
	if !g.down.Empty() {
		b.offset.Y = u.ScrollBar("down", g.down,
			ui.Scroll{Offset: b.offset.Y, Page: b.viewport.Dy(), Total: b.content().Y, Line: b.pitch, Vertical: true})
	}
	if u.Drag("map", g.minimap) {
		at, content := u.Pointer().Sub(g.minimap.Min), b.content()
		target := image.Pt((2*at.X+1)*content.X/(2*g.minimap.Dx()), (2*at.Y+1)*content.Y/(2*g.minimap.Dy()))
		b.Pan(target.Sub(b.viewport.Size().Div(2)).Sub(b.offset))
	}
	return clicked
}

// Draw draws all but the controls. The flat grey between the parts is the frame's background.
func (b *Board) Draw(u *ui.Context, look *skin.Skin, p Picture) {
	g, colors := &b.geometry, u.Colors
	u.Bevel(g.area, 3, colors.Light, colors.Shadow)
	u.Bevel(g.panel, 2, colors.Shadow, colors.Light)
	u.Bevel(g.well.Inset(-3), 3, colors.Shadow, colors.Light)
	display(u.Canvas, look, g.counter, p.Cells.MinesLeft())
	display(u.Canvas, look, g.clock, int(min(p.Elapsed/time.Second, 999)))
	if !g.minimap.Empty() {
		u.Bevel(g.minimap.Inset(-3), 3, colors.Shadow, colors.Light)
	}
	if p.Hidden {
		drawPauseSign(u.Clip(g.grid), g.grid, colors)
		return
	}
	b.drawGrid(u.Scaled(1).Clip(b.viewport), look, p)
	if !g.minimap.Empty() {
		b.drawMap(u.Canvas, look, p.Cells)
	}
	if p.ShowPointer {
		tip := b.CellBox(image.Point{}).Min.Add(p.Pointer.Mul(b.pitch).Div(CellSize))
		arrow := image.Rect(0, 0, CellSize*b.scale, CellSize*b.scale).Add(tip)
		u.Clip(g.well.Inset(-margin)).Scaled(1).Sprite(arrow, look.Sheet, skin.Overlay(skin.Pointer))
	}
}

// display draws a number in LEDs, padded with zeros, a minus sign in the first place.
func display(c render.Canvas, look *skin.Skin, box image.Rectangle, n int) {
	c.Bevel(box.Inset(-1), 1, look.Palette.Shadow, look.Palette.Light)
	left := max(n, -n)
	for x := box.Max.X - ledWidth; x >= box.Min.X; x -= ledWidth {
		digit := '0' + rune(left%10)
		if n < 0 && x == box.Min.X {
			digit = '-'
		}
		c.Sprite(image.Rect(x, box.Min.Y, x+ledWidth, box.Max.Y), look.Sheet, skin.LED(digit))
		left /= 10
	}
}

func drawPauseSign(c render.Canvas, grid image.Rectangle, colors *skin.Palette) {
	for _, x := range [...]int{-16, 4} {
		bar := image.Rect(x, -18, x+12, 18).Add(centre(grid))
		c.Fill(bar, colors.DimText)
		c.Bevel(bar.Inset(-1), 1, colors.Shadow, colors.Light)
	}
}
