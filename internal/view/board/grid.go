package board

import (
	"image"
	"image/color"
	"slices"

	"minesweeper/internal/skin"
	"minesweeper/internal/view/ui"
	"minesweeper/minefield"
	"minesweeper/render"
)

func (b *Board) sprite(c render.Canvas, cell image.Point, src image.Rectangle) {
	b.cellArt.Draw(c, b.CellBox(cell).Min, src)
}

func (p *Picture) sprite(at image.Point, cell minefield.Cell) image.Rectangle {
	switch {
	case cell.CanOpen() && (p.Flat || at.In(p.Sunk)):
		return skin.Sunk(cell)
	case cell == 0 && p.Zeros:
		return skin.Zero()
	}
	return skin.Cell(cell, p.Mooncakes)
}

// drawGrid draws the cells in sight, on a canvas of device pixels.
func (b *Board) drawGrid(c render.Canvas, look *skin.Skin, p Picture) {
	visible := b.Visible()
	for y := visible.Min.Y; y < visible.Max.Y; y++ {
		for x := visible.Min.X; x < visible.Max.X; x++ {
			at := image.Pt(x, y)
			cell, flash := p.cell(at)
			b.sprite(c, at, p.sprite(at, cell))
			if flash > 0 {
				c.Fill(b.CellBox(at), translucent(look.Palette.Warn, flash))
			}
			if p.Heat != nil {
				c.Fill(b.CellBox(at), translucent(look.Palette.Bad, 0.7*p.Heat[at]))
			}
			switch {
			case p.Odds == nil:
			case cell.CanOpen():
				b.drawRisk(c, look, at, p.Odds.RiskAt(at))
			case cell == minefield.Flagged && p.Odds.RiskAt(at) == 0:
				b.sprite(c, at, skin.Overlay(skin.Doubt))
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
			over.mark(m, m.Kind == Pointed && p.isFramed(m.Cell))
		}
	}
	for _, m := range p.Marks {
		switch {
		case m.Kind >= Shaded || !m.Cell.In(visible):
		case m.Kind == Guess && p.Cells.Cell(m.Cell) == minefield.Flagged: // the diamond would hide the flag
			over.mark(Mark{Cell: m.Cell, Kind: Area}, false)
		default:
			b.sprite(c, m.Cell, skin.Overlay(skin.Sign(m.Kind)))
		}
	}
}

func translucent(c color.RGBA, opacity float64) color.RGBA { return ui.Blend(color.RGBA{}, c, opacity) }

func (p *Picture) isFramed(cell image.Point) bool {
	return slices.Contains(p.Marks, Mark{Cell: cell, Kind: Proof}) || slices.Contains(p.Marks, Mark{Cell: cell, Kind: Reviewed})
}
