package scene

import (
	"image"
	"image/draw"

	"minesweeper/internal/view/board"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// MaxPosterSide is the most cells on a side of a board that [Poster] takes.
const MaxPosterSide = 200

// Poster paints a board's cells over a caption, as a picture to send to somebody.
func Poster(p board.Picture, theme ui.Theme, caption string) *image.RGBA {
	const text, margin, leastWidth, usualSide = render.Zoom(150), 8, 260, 1600
	cells := p.Cells.Level().Size
	sizes := board.Sizes{Cell: min(max(usualSide/max(cells.X, cells.Y), board.CellSize), 2*board.CellSize), Text: 100}
	s := Scene{Board: board.Board{Camera: &board.Camera{}}, Skin: theme.Skin, Words: theme.Catalog, Sizes: sizes, Picture: p}
	window := s.Paint(image.Pt(1, 1).Mul(2 * MaxPosterSide * board.CellSize))
	grid := s.Board.CellBox(image.Point{}).Union(s.Board.CellBox(cells.Sub(image.Pt(1, 1))))

	var frame render.Frame
	var u ui.Context
	inner := text.InUnits(grid.Size()).Add(image.Pt(1, 1))
	flow := ui.Flow{At: image.Pt(margin, inner.Y+2*margin), Width: max(inner.X, leastWidth)}
	write := func(f *ui.Flow) { u.Paragraph(f, caption, theme.Palette.Text) }
	u.Begin(frame.Canvas(1).Zoomed(text), theme, ui.Event{})
	frame.Begin(text.Point(flow.At.Add(image.Pt(flow.Width+margin, u.Height(flow.Width, write)+margin))), theme.Palette.Surface)
	u.Begin(frame.Canvas(1).Zoomed(text), theme, ui.Event{})
	write(&flow)
	place := grid.Sub(grid.Min).Add(image.Pt((frame.Size.X-grid.Dx())/2, text.Pixels(margin)))
	u.Scaled(1).Fill(place.Inset(-2), theme.Palette.Shadow)
	poster := frame.Paint()
	draw.Draw(poster, place, window, grid.Min, draw.Src)
	return poster
}

// Stacked joins posters of one width, from the top down.
func Stacked(posters []*image.RGBA) *image.RGBA {
	all := &image.RGBA{Stride: posters[0].Stride}
	for _, p := range posters {
		all.Pix, all.Rect.Max = append(all.Pix, p.Pix...), image.Pt(p.Rect.Dx(), all.Rect.Dy()+p.Rect.Dy())
	}
	return all
}
