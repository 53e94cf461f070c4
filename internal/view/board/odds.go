package board

import (
	"image"
	"math"
	"strconv"
	"sync"

	"minesweeper/internal/locale"
	"minesweeper/internal/skin"
	"minesweeper/internal/skin/art"
	"minesweeper/internal/sys/access"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// The least pitches at which a risk can be read: as bare digits, and as text with its sign.
const (
	smallestDigits = 12
	smallestText   = 22
)

// percents spares each frame the formatting.
var percents = sync.OnceValue(func() (texts [100]string) {
	for percent := range texts {
		texts[percent] = strconv.Itoa(percent) + "%"
	}
	return texts
})

// drawRisk shows a risk in whole percent. Only a proof earns a sign, so figures stay from 1 to 99.
func (b *Board) drawRisk(c render.Canvas, look *skin.Skin, cell image.Point, risk float64) {
	switch risk {
	case 0:
		b.sprite(c, cell, skin.Overlay(skin.Safe))
	case 1:
		b.sprite(c, cell, skin.Overlay(skin.Danger))
	default:
		drawFigure(c, &look.Palette, &b.cellArt, b.CellBox(cell), risk)
	}
}

// DrawSampleRisk shows what the odds look like, on a covered cell that is drawn in a box.
func DrawSampleRisk(u *ui.Context, box image.Rectangle) {
	drawFigure(u.Scaled(1), u.Colors, u.ArtFor(box.Dx()), u.Zoom().Rect(box), 0.25)
	u.AddNode(&access.Node{ID: "sample", Role: access.Picture, Name: percents()[25], Box: u.Zoom().Rect(box)})
}

// drawFigure sets a risk small and thin over a gauge, so that it cannot pass for a number of the board.
func drawFigure(c render.Canvas, colors *skin.Palette, sprites *art.Set, box image.Rectangle, risk float64) {
	pitch, percent := box.Dx(), locale.WholePercent(risk)
	tint := ui.Blend(colors.Good, colors.Warn, min(risk/0.25, 1))
	tint = ui.Blend(tint, colors.Bad, min(max(risk-0.25, 0)/0.35, 1))
	face := box.Inset(art.Scaled(2, pitch))
	c.Fill(face, translucent(tint, 0.3))
	face, gauge := ui.CutTop(face, face.Dy()-max(pitch/10, 2))
	c.Fill(gauge, translucent(colors.OddsText, 0.15))
	gauge.Max.X = gauge.Min.X + int(math.Ceil(risk*float64(gauge.Dx())))
	c.Fill(gauge, translucent(colors.OddsText, 0.7))

	switch {
	case pitch >= smallestText:
		zoom := render.Zoom(min(pitch*13/4, 50+pitch*3/2))
		text, small := percents()[percent], c.Zoomed(zoom)
		size := zoom.Point(image.Pt(small.Width(text, render.Regular), render.LineHeight))
		small.Text(zoom.Covering(centre(face).Sub(size.Div(2))), text, render.Regular, colors.OddsText)
	case pitch >= smallestDigits: // always two, as no number of the board has
		digit := sprites.Size(skin.SmallDigit(0))
		at := centre(face).Sub(image.Pt(digit.X, digit.Y/2))
		sprites.Tinted(c, at, skin.SmallDigit(percent/10), colors.OddsText)
		sprites.Tinted(c, at.Add(image.Pt(digit.X+1, 0)), skin.SmallDigit(percent%10), colors.OddsText)
	}
}
