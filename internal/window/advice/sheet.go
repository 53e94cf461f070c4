package advice

import (
	"image"
	"image/color"
	"slices"

	"minesweeper/internal/skin"
	"minesweeper/internal/teach/hint"
	"minesweeper/internal/view/board"
)

// Sheet is a page of a hint, ready to be drawn frame after frame. The zero value draws nothing.
type Sheet struct {
	page    hint.Page
	overlay []board.Overlay // one, or none
}

// SheetOf prepares a page.
func SheetOf(page hint.Page) Sheet {
	s := Sheet{page: page}
	if len(page.Shared)+len(page.IfSafe)+len(page.IfMines) == 0 {
		return s
	}
	s.overlay = []board.Overlay{func(on board.Surface) {
		for _, cell := range page.Shared {
			on.Tint(cell, on.Colors.Warn, 0.45)
		}
		// What is only supposed must not look like a tick or a mine, or it would get clicked.
		for _, cell := range page.IfMines {
			on.Fill(middle(on, cell), on.Colors.OddsText)
		}
		for _, cell := range page.IfSafe {
			outline(on, middle(on, cell), on.Colors.OddsText)
		}
	}}
	return s
}

func (s Sheet) supposes() bool { return len(s.page.IfSafe)+len(s.page.IfMines) > 0 }

func middle(on board.Surface, cell image.Point) image.Rectangle {
	box := on.CellBox(cell)
	return box.Inset(box.Dx() / 4)
}

// BoldFrame sets one cell apart. It has two colours, as no one shows on every skin.
func BoldFrame(on board.Surface, cell image.Point) {
	outline(on, on.CellBox(cell).Inset(-on.Stroke()), on.Colors.Outline)
	on.Frame(image.Rectangle{Min: cell, Max: cell.Add(image.Pt(1, 1))}, on.Colors.OddsText)
}

func outline(on board.Surface, r image.Rectangle, ink color.RGBA) {
	in := r.Inset(on.Stroke())
	on.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X, in.Min.Y), ink)
	on.Fill(image.Rect(r.Min.X, in.Max.Y, r.Max.X, r.Max.Y), ink)
	on.Fill(image.Rect(r.Min.X, r.Min.Y, in.Min.X, r.Max.Y), ink)
	on.Fill(image.Rect(in.Max.X, r.Min.Y, r.Max.X, r.Max.Y), ink)
}

// addOverlays lends the list itself where it can, as a steady frame must not allocate.
func addOverlays(p *board.Picture, overlays []board.Overlay) {
	if len(p.Overlays) == 0 {
		p.Overlays = slices.Clip(overlays)
	} else {
		p.Overlays = append(p.Overlays, overlays...)
	}
}

// Draw adds the page to a picture: first its proof, and last what to do.
func (s Sheet) Draw(p *board.Picture) {
	addOverlays(p, s.overlay)
	p.Mark(skin.Proof, s.page.Numbers...)
	p.Mark(skin.Danger, s.page.Known...)
	p.Mark(skin.Danger, s.page.Mines...)
	p.Mark(skin.Safe, s.page.Safe...)
	p.Mark(skin.Doubt, s.page.WrongFlags...)
	p.Mark(skin.Guess, s.page.Guess...)
}
