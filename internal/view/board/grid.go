package board

import (
	"image"
	"image/color"

	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/skin/art"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// smallestFigures is the least pitch at which odds can be read.
const smallestFigures = 12

func (b *Board) sprite(c render.Canvas, cell image.Point, src image.Rectangle) {
	b.cellArt.Draw(c, b.CellBox(cell).Min, src)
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
			} else if cell == 0 && p.Zeros {
				src = skin.Zero()
			}
			b.sprite(c, at, src)
			if p.Heat != nil {
				c.Fill(b.CellBox(at), translucent(look.Palette.Bad, 0.7*p.Heat[at]))
			}
			if p.Odds != nil && cell.CanOpen() {
				b.drawRisk(c, look, at, p.Odds.RiskAt(at))
			}
		}
	}
	over := surface{c, b.Camera, &look.Palette}
	over.trail(p.Trail)
	if p.Divider > 0 {
		over.divider(p.Divider)
	}
	for _, m := range p.Marks {
		if m.Kind >= Shaded && (m.Cell.In(visible) || m.Kind == Area) {
			over.mark(m)
		}
	}
	for _, m := range p.Marks {
		if m.Kind < Shaded && m.Cell.In(visible) {
			b.sprite(c, m.Cell, skin.Overlay(skin.Sign(m.Kind)))
		}
	}
}

// drawRisk shows a risk in whole percent. Only a proof earns a sign, so figures stay from 1 to 99.
func (b *Board) drawRisk(c render.Canvas, look *skin.Skin, cell image.Point, risk float64) {
	switch risk {
	case 0:
		b.sprite(c, cell, skin.Overlay(skin.Safe))
		return
	case 1:
		b.sprite(c, cell, skin.Overlay(skin.Danger))
		return
	}
	box, colors := b.CellBox(cell), &look.Palette
	tint := ui.Blend(colors.Good, colors.Warn, min(risk/0.25, 1))
	tint = ui.Blend(tint, colors.Bad, min(max(risk-0.25, 0)/0.35, 1))
	c.Fill(box.Inset(art.Scaled(2, b.pitch)), translucent(tint, 0.3))

	if b.pitch < smallestFigures {
		return
	}
	percent, digit := locale.WholePercent(risk), b.cellArt.Size(skin.SmallDigit(0))
	step := digit.X + art.Scaled(1, b.pitch)
	at := box.Min.Add(box.Size().Sub(digit).Div(2))
	if percent >= 10 {
		at.X = box.Min.X + (b.pitch-digit.X-step)/2 + step
	}
	for ; percent > 0; percent, at.X = percent/10, at.X-step {
		b.cellArt.Tinted(c, at, skin.SmallDigit(percent%10), colors.OddsText)
	}
}

func translucent(c color.RGBA, opacity float64) color.RGBA { return ui.Blend(color.RGBA{}, c, opacity) }
