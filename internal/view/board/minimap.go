package board

import (
	"image"
	"image/color"

	"minesweeper/internal/skin"
	"minesweeper/minefield"
	"minesweeper/render"
)

// minimap samples one cell a pixel, so redrawing it costs the same on any board.
type minimap struct {
	sheet *image.RGBA
	drawn mapState
}

type mapState struct {
	cells   Cells
	changes int
	look    *skin.Skin
	size    image.Point
}

func (b *Board) drawMap(c render.Canvas, look *skin.Skin, cells Cells) {
	box, m := b.geometry.minimap, &b.minimap
	if state := (mapState{cells, cells.Changes(), look, box.Size()}); state != m.drawn {
		m.redraw(state)
		c.Reload(m.sheet)
	}
	c.Sprite(box, m.sheet, image.Rectangle{Max: box.Size()})

	content := b.content()
	toMap := func(p image.Point) image.Point {
		return box.Min.Add(image.Pt(p.X*box.Dx()/content.X, p.Y*box.Dy()/content.Y))
	}
	view := image.Rectangle{Min: toMap(b.offset), Max: toMap(b.offset.Add(b.viewport.Size()))}.Inset(-1)
	c.Outline(view, look.Palette.Outline)
	c.Outline(view.Inset(-1), look.Palette.Light)
}

func (m *minimap) redraw(state mapState) {
	if m.sheet == nil {
		m.sheet = image.NewRGBA(image.Rect(0, 0, mapWidest, mapTallest))
	}
	m.drawn = state
	cells, size := state.cells.Level().Size, state.size
	for y := range size.Y {
		for x := range size.X {
			cell := image.Pt((2*x+1)*cells.X/(2*size.X), (2*y+1)*cells.Y/(2*size.Y))
			m.sheet.SetRGBA(x, y, mapColor(state.cells.Cell(cell), &state.look.Palette))
		}
	}
}

func mapColor(c minefield.Cell, colors *skin.Palette) color.RGBA {
	switch {
	case c.IsOpen():
		return colors.MapOpen
	case c.CanOpen():
		return colors.MapCovered
	case c == minefield.Mine:
		return colors.Outline
	default:
		return colors.MapFlag
	}
}
