package ui

import (
	"image"
	"image/color"

	"minesweeper/render"
)

// Align is where a label sits in its box.
type Align uint8

// The alignments.
const (
	Left Align = iota
	Centre
	Right
)

// Label draws one line in a box, centred from top to bottom. Text that does not fit is cut
// off, which tests look for.
func (u *Context) Label(r image.Rectangle, text string, align Align, ink color.RGBA) {
	u.label(r, text, align, render.Regular, ink)
}

func (u *Context) label(r image.Rectangle, text string, align Align, weight render.Weight, ink color.RGBA) {
	at := image.Pt(r.Min.X+(r.Dx()-u.Width(text, weight))*int(align)/2, r.Min.Y+(r.Dy()-render.LineHeight)/2)
	u.Clip(r.Inset(-1)).Text(at, text, weight, ink) // accents and tails may overhang their line
}

// Measure gives the width of a line of regular text.
func (u *Context) Measure(text string) int { return u.Width(text, render.Regular) }

// Raised draws the edge of a button or a window.
func (u *Context) Raised(r image.Rectangle) {
	u.edge(r, u.Colors.Light, u.Colors.Outline)
	u.Bevel(r.Inset(1), 1, color.RGBA{}, u.Colors.Shadow)
}

// Well draws the sunken box of a field or a list, and gives its inside.
func (u *Context) Well(r image.Rectangle) image.Rectangle {
	u.Fill(r.Inset(2), u.Colors.Field)
	u.edge(r, u.Colors.Shadow, u.Colors.Light)
	u.edge(r.Inset(1), u.Colors.Outline, u.Colors.Surface)
	return r.Inset(2)
}

func (u *Context) edge(r image.Rectangle, topLeft, bottomRight color.RGBA) {
	u.Outline(r, bottomRight)
	u.Fill(image.Rect(r.Min.X, r.Min.Y, r.Max.X-1, r.Min.Y+1), topLeft)
	u.Fill(image.Rect(r.Min.X, r.Min.Y, r.Min.X+1, r.Max.Y-1), topLeft)
}

// Groove draws an etched line across r.
func (u *Context) Groove(r image.Rectangle) {
	y := r.Min.Y + (r.Dy()-2)/2
	u.Fill(image.Rect(r.Min.X, y, r.Max.X, y+1), u.Colors.Shadow)
	u.Fill(image.Rect(r.Min.X, y+1, r.Max.X, y+2), u.Colors.Light)
}

// dotted draws the ring that shows which widget has the keyboard.
func (u *Context) dotted(r image.Rectangle, ink color.RGBA) {
	dot := func(x, y int) { u.Fill(image.Rect(x, y, x+1, y+1), ink) }
	for x := r.Min.X; x < r.Max.X; x += 2 {
		dot(x, r.Min.Y)
		dot(x, r.Max.Y-1)
	}
	for y := r.Min.Y + 2; y < r.Max.Y-1; y += 2 {
		dot(r.Min.X, y)
		dot(r.Max.X-1, y)
	}
}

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
	u.dots(r, string(icon), func(byte) color.RGBA { return ink })
}

// Blend gives the colour that lies a share of the way from one to another.
func Blend(from, to color.RGBA, share float64) color.RGBA {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a))) }
	return color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), mix(from.A, to.A)}
}

// Shortened is [Context.Label] for text of any length, as from users or files. What does not fit
// gives way to an ellipsis, and shows in a tooltip.
func (u *Context) Shortened(r image.Rectangle, text string, align Align, ink color.RGBA) {
	short := u.Shorten(text, render.Regular, r.Dx())
	if short != text {
		u.Tip(r, text)
	}
	u.Label(r, short, align, ink)
}
