package ui

import (
	"image"
	"image/color"

	"minesweeper/internal/skin/art"
	"minesweeper/internal/sys/access"
	"minesweeper/render"
)

// Align is where a label sits in its box.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
	Justified // only for buttons, which then fill their line
)

// Label draws one line in a box, centred from top to bottom. Text that does not fit is cut
// off, which tests look for.
func (u *Context) Label(r image.Rectangle, text string, align Align, ink color.RGBA) {
	u.addWords(access.Label, r, text)
	u.label(r, text, align, render.Regular, ink)
}

// Bold is [Context.Label] for a heading.
func (u *Context) Bold(r image.Rectangle, text string, ink color.RGBA) {
	u.addWords(access.Label, r, text)
	u.label(r, text, Left, render.Bold, ink)
}

func (u *Context) label(r image.Rectangle, text string, align Align, weight render.Weight, ink color.RGBA) {
	at := image.Pt(r.Min.X+(r.Dx()-u.Width(text, weight))*int(align)/2, r.Min.Y+(r.Dy()-render.LineHeight)/2)
	u.Clip(r.Inset(-1)).Text(at, text, weight, ink) // accents and tails may overhang their line
}

// Measure gives the width of a line of regular text.
func (u *Context) Measure(text string) int { return u.Width(text, render.Regular) }

// Icon is a small picture: rows split by "/", with '#' for ink.
type Icon string

// The icons.
const (
	IconLeft  Icon = "   #/  ##/ ###/####/ ###/  ##/   #"
	IconRight Icon = "#   /##  /### /####/### /##  /#   "
	IconUp    Icon = "   #   /  ###  / ##### /#######"
	IconDown  Icon = "#######/ ##### /  ###  /   #   "
	IconClose Icon = "##    ##/ ##  ## /  ####  /   ##   /  ####  / ##  ## /##    ##"
	IconPlay  Icon = "##     /###    /#####  /###### /#######/###### /#####  /###    /##     "
	IconPause Icon = "### ###/### ###/### ###/### ###/### ###/### ###/### ###/### ###"
	IconBack  Icon = "##    #/##   ##/##  ###/## ####/##  ###/##   ##/##    #"
	IconStep  Icon = "#    ##/##   ##/###  ##/#### ##/###  ##/##   ##/#    ##"
	IconMinus Icon = "######/######"
	IconPlus  Icon = "  ##  /  ##  /######/######/  ##  /  ##  "

	iconCheck  Icon = "      #/     ##/#   ###/## ### /#####  / ###   /  #    "
	iconBullet Icon = " #### /######/######/######/######/ #### "
)

// Icon draws an icon in the middle of r.
func (u *Context) Icon(r image.Rectangle, icon Icon, ink color.RGBA) {
	u.dots(r, string(icon), (int(u.Zoom())+50)/100, func(byte) color.RGBA { return ink })
}

// Quiet gives the ink of text that matters less, and is still easy to read.
func (u *Context) Quiet() color.RGBA { return Blend(u.Colors.Text, u.Colors.DimText, 0.6) }

// Blend gives the colour that lies a share of the way from one to another.
func Blend(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a))) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), mix(from.A, to.A)}
}

// Shortened is a paragraph of one line, for text of any length, as from users or files. What does not fit
// gives way to an ellipsis, and shows in a tooltip.
func (u *Context) Shortened(r image.Rectangle, text string, align Align, ink color.RGBA) {
	u.Tell(r, text)
	u.shortened(r, text, align, ink)
}

func (u *Context) shortened(r image.Rectangle, text string, align Align, ink color.RGBA) {
	short := u.Shorten(text, render.Regular, r.Dx())
	if short != text {
		u.hover(r, text)
	}
	u.label(r, short, align, render.Regular, ink)
}

// Art draws a sprite of the skin at a point, as large as it is beside cells of some units.
func (u *Context) Art(at image.Point, src image.Rectangle, cell int) {
	u.ArtFor(cell).Draw(u.Scaled(1), u.Zoom().Point(at), src)
}

// ArtFor gives the sprites for cells of some units, to draw in device pixels.
func (u *Context) ArtFor(cell int) *art.Set {
	u.art.Use(u.skin, u.Zoom().Pixels(cell), u.Zoom()%100 == 0)
	return &u.art
}
