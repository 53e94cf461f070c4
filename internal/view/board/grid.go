package board

import (
	"image"
	"image/color"

	"golang.org/x/image/draw"

	"minesweeper/internal/locale"
	"minesweeper/internal/view/skin"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// halfSheet is a skin's sheet at half size, for the farthest zoom. Dropping every other pixel
// would lose the strokes of the digits.
type halfSheet struct{ of, sheet *image.RGBA }

func (h *halfSheet) from(sheet *image.RGBA) *image.RGBA {
	if h.of != sheet {
		h.of, h.sheet = sheet, image.NewRGBA(image.Rectangle{Max: sheet.Rect.Size().Div(2)})
		draw.ApproxBiLinear.Scale(h.sheet, h.sheet.Rect, sheet, sheet.Rect, draw.Src, nil)
	}
	return h.sheet
}

func (b *Board) sprite(c render.Canvas, look *skin.Skin, cell image.Point, src image.Rectangle) {
	if b.pitch >= CellSize {
		c.Sprite(b.CellBox(cell), look.Sheet, src)
	} else {
		c.Sprite(b.CellBox(cell), b.half.from(look.Sheet), image.Rectangle{Min: src.Min.Div(2), Max: src.Max.Div(2)})
	}
}

// drawGrid draws the cells in sight, on a canvas of device pixels.
func (b *Board) drawGrid(c render.Canvas, look *skin.Skin, p Picture) {
	visible := b.Visible()
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		for x := visible.Min.X; x < visible.Max.X; x++ {
			at := image.Pt(x, y)
			cell := p.Cells.Cell(at)
			src := skin.Cell(cell, p.Mooncakes)
			if cell.CanOpen() && at.In(p.Sunk) {
				src = skin.Sunk(cell)
			}
			b.sprite(c, look, at, src)
			if p.Heat != nil {
				c.Fill(b.CellBox(at), translucent(look.Palette.Bad, 0.7*p.Heat[at]))
			}
			if p.Odds != nil && cell.CanOpen() {
				b.drawRisk(c, look, at, p.Odds.RiskAt(at))
			}
		}
	}
	for _, cell := range p.Shaded {
		c.Fill(b.CellBox(cell), translucent(look.Palette.Good, 0.45))
	}
	for _, overlay := range p.Overlays {
		overlay(Surface{c, b.Camera, &look.Palette})
	}
	for _, m := range p.Marks {
		if m.Cell.In(visible) {
			b.sprite(c, look, m.Cell, skin.Overlay(m.Sign))
		}
	}
}

// drawRisk shows a risk in whole percent. Only a proof earns a sign, so figures stay from 1 to 99.
func (b *Board) drawRisk(c render.Canvas, look *skin.Skin, cell image.Point, risk float64) {
	switch risk {
	case 0:
		b.sprite(c, look, cell, skin.Overlay(skin.Safe))
		return
	case 1:
		b.sprite(c, look, cell, skin.Overlay(skin.Danger))
		return
	}
	box, unit, colors := b.CellBox(cell), b.pitch/CellSize, &look.Palette
	tint := ui.Blend(colors.Good, colors.Warn, min(risk/0.25, 1))
	tint = ui.Blend(tint, colors.Bad, min(max(risk-0.25, 0)/0.35, 1))
	c.Fill(box.Inset(2*unit), translucent(tint, 0.3))

	percent := locale.WholePercent(risk)
	x := 8
	if percent < 10 {
		x = 5
	}
	for ; percent > 0; percent, x = percent/10, x-6 {
		digit := image.Rect(x*unit, 4*unit, (x+5)*unit, 11*unit).Add(box.Min)
		c.Tinted(digit, look.Sheet, skin.SmallDigit(percent%10), colors.OddsText)
	}
}

func translucent(c color.RGBA, opacity float64) color.RGBA { return ui.Blend(color.RGBA{}, c, opacity) }
