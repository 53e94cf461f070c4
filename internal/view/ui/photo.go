package ui

import (
	"image"

	"golang.org/x/image/draw"

	"minesweeper/render"
)

// Photo keeps a part of a picture at the size that it was last shown at, as the renderer would not scale it smoothly.
type Photo struct {
	of     *image.RGBA
	part   image.Rectangle
	size   image.Point
	sheets []*image.RGBA
}

// Photo stretches a part of a picture over a box of device pixels.
func (u *Context) Photo(p *Photo, picture *image.RGBA, part, box image.Rectangle) {
	if u.event.Kind != None || box.Empty() || part.Empty() {
		return
	}
	if p.of != picture || p.part != part || p.size != box.Size() {
		if p.of != nil {
			u.Forget()
		}
		*p = Photo{of: picture, part: part, size: box.Size()}
		scaled := image.NewRGBA(image.Rectangle{Max: p.size})
		draw.BiLinear.Scale(scaled, scaled.Rect, picture, part, draw.Src, nil)
		for x := 0; x < p.size.X; x += render.MaxSheetWidth {
			sheet, _ := scaled.SubImage(image.Rect(x, 0, x+render.MaxSheetWidth, p.size.Y)).(*image.RGBA)
			p.sheets = append(p.sheets, sheet)
		}
	}
	for _, sheet := range p.sheets {
		u.Scaled(1).Sprite(sheet.Rect.Add(box.Min), sheet, sheet.Rect)
	}
}
