package ui

import (
	"image"
	"image/color"
	"math"

	"minesweeper/internal/sys/access"
	"minesweeper/render"
)

// Point is a place on a chart.
type Point struct{ X, Y float64 }

// Shape is how a series is drawn.
type Shape uint8

// The shapes. All but Dots need their points in order of X.
const (
	Dots  Shape = iota
	Line        // straight from each point to the next
	Steps       // level from each point until the next, and from the last to the edge
	Bars        // up from 0, each as wide as the least distance between two
)

// Ink is a colour of a chart, which each skin fills in.
type Ink uint8

// The inks.
const (
	PlainInk Ink = iota
	FaintInk
	AccentInk
	GoodInk
	WarnInk
	BadInk
)

// Series is one set of points.
type Series struct {
	Name   string // a message ID for the legend, or ""
	Shape  Shape
	Ink    Ink
	Points []Point
}

// Chart is some series over two axes. It keeps its layout from frame to frame, so make a new one
// when the data change. Any number of points is fine.
type Chart struct {
	X, Y   Axis
	Series []Series // later ones lie on top
	Empty  string   // shown when there are no points
	// Describe gives the tooltip of a point of the first series. If it is set, those can be picked.
	Describe func(point int) string
	Selected int // the point that the keyboard is on, or that was last clicked

	plot plot
}

// pickReach is how far from a point the pointer still picks it.
const pickReach = 8

// Chart runs a chart. It gives [Chosen] for a click or Enter on the point c.Selected.
func (u *Context) Chart(id string, r image.Rectangle, c *Chart) (event ListEvent) {
	if u.measuring() {
		return Untouched
	}
	inside := u.Well(r)
	if p := &c.plot; p.box != inside || p.zoom != u.Zoom() || p.words != u.Words {
		c.plot = u.layOut(c, inside)
	}
	p, w := &c.plot, Widget{ID: id, Role: access.Chart, Box: inside}
	if p.empty {
		u.Shortened(inside, c.Empty, Centre, u.Colors.FieldText)
		return Untouched
	}
	u.axes(p)
	u.legend(c, inside)
	fine := u.Clip(inside).Scaled(1)
	for i, s := range c.Series {
		ink := u.ink(s.Ink)
		for _, box := range p.shapes[i] {
			fine.Fill(box, ink)
		}
	}
	if c.picks() {
		event = u.pick(w, c)
	} else {
		u.browse(w, c)
	}
	u.tellChart(c)
	return event
}

func (c *Chart) picks() bool { return c.Describe != nil && len(c.Series[0].Points) > 0 }

// browse runs a chart that has nothing to pick. Only for a screen reader do the keys go through its points.
func (u *Context) browse(w Widget, c *Chart) {
	w.PointerOnly = !u.spoken
	u.add(w)
	if u.Focused(w.ID) {
		count := c.table().rows()
		step, _ := u.listStep("Left", "Right", max(count/20, 1), count)
		c.Selected = max(min(c.Selected+step, count-1), 0)
	}
	u.FocusRing(w.ID, w.Box.Inset(1), u.Colors.FieldText)
}

func (u *Context) pick(w Widget, c *Chart) (event ListEvent) {
	p, points := &c.plot, c.Series[0].Points
	down, clicked := u.Click(w)
	focused := u.Focused(w.ID)
	near, isNear := 0, false
	if u.over(p.box) && u.dropped.owner == "" {
		near, isNear = p.nearest(u.pointer, c.Series[0].Shape == Bars)
	}
	switch {
	case down && clicked && isNear:
		c.Selected, event = near, Chosen
	case focused && u.Pressed("Enter"):
		event = Chosen
	case focused:
		if step, moved := u.listStep("Left", "Right", max(len(points)/20, 1), len(points)); moved {
			c.Selected, event = c.Selected+step, Moved
		}
	}
	c.Selected = max(min(c.Selected, len(points)-1), 0)
	ring := func(point int) image.Rectangle {
		at := p.place(points[point])
		box := image.Rectangle{Min: at, Max: at}.Inset(-4 * p.scale)
		for i := range p.scale {
			u.Scaled(1).Outline(box.Inset(i), u.Colors.FieldText)
		}
		return image.Rectangle{Min: at, Max: at}.Inset(-pickReach * p.scale)
	}
	if focused {
		ring(c.Selected)
	}
	if isNear {
		if over := ring(near); u.event.Kind == Motion {
			u.tip = Tip{Text: c.Describe(near), Over: over}
		}
	}
	return event
}

func (u *Context) ink(ink Ink) color.RGBA {
	c := u.Colors
	// A highlight made to lie under light text is too dim on a dark field.
	accent := Blend(c.Highlight, color.RGBA{R: 60, G: 140, B: 255, A: 255}, 0.6)
	return [...]color.RGBA{c.FieldText, Blend(c.Field, c.FieldText, 0.4), accent, c.Good, c.Warn, c.Bad}[ink]
}

func (u *Context) axes(p *plot) {
	grid, ink := Blend(u.Colors.Field, u.Colors.FieldText, 0.13), u.Colors.FieldText
	for _, t := range p.yTicks {
		y := p.zoom.Units(p.place(Point{Y: t.value}).Y)
		u.Line(image.Rect(p.area.Min.X-2, y, p.area.Max.X, y+1), grid)
		u.Label(image.Rect(p.box.Min.X, y-render.LineHeight/2, p.area.Min.X-Gap, y+render.LineHeight/2), t.label, Right, ink)
	}
	free := p.box.Min.X
	for _, t := range p.xTicks {
		x, width := p.zoom.Units(p.place(Point{X: t.value}).X), u.Measure(t.label)
		u.Line(image.Rect(x, p.area.Min.Y, x+1, p.area.Max.Y+3), grid)
		label := image.Rect(0, 3, width, 3+render.LineHeight).Add(image.Pt(x-width/2, p.area.Max.Y))
		if label.Min.X >= free && label.Max.X <= p.box.Max.X {
			u.Label(label, t.label, Left, ink)
			free = label.Max.X + Gap
		}
	}
}

func (u *Context) legend(c *Chart, box image.Rectangle) {
	row, _ := CutTop(box.Inset(2), render.LineHeight)
	row.Min.X = c.plot.area.Min.X
	for _, s := range c.Series {
		name := u.Words.Text(s.Name)
		if name == "" || row.Dx() < u.Measure(name)+14 {
			continue
		}
		var sample, label image.Rectangle
		sample, row = CutLeft(row, 10)
		label, row = CutLeft(row, u.Measure(name)+Gap)
		u.Icon(sample, [...]Icon{Dots: "###/###/###", Line: "##########/##########", Steps: "#####     /    #     /    #     /    ######", Bars: "#####/#####/#####/#####/#####"}[s.Shape], u.ink(s.Ink))
		u.Label(label, name, Right, u.Colors.FieldText)
		row.Min.X = min(row.Min.X+3*Gap, row.Max.X)
	}
}

// finite reports whether a point can be drawn.
func (p Point) finite() bool { return !math.IsNaN(p.X+p.Y) && !math.IsInf(p.X+p.Y, 0) }
