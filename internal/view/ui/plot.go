package ui

import (
	"image"
	"math"
	"slices"

	"minesweeper/internal/locale"
	"minesweeper/render"
)

// plot is a chart laid out in a box. Its size follows the box, not the number of points.
type plot struct {
	box, area image.Rectangle // the whole, and the part inside the axes
	zoom      render.Zoom
	scale     int // the device pixels of a line
	words     *locale.Catalog
	empty     bool

	x, y           span
	xTicks, yTicks []tick
	shapes         [][]image.Rectangle // of each series, in device pixels
	targets        []target
	gist           string // for a screen reader, once one has asked
}

// target is a point of the first series that is in sight.
type target struct {
	at    image.Point // in device pixels
	index int
}

// place gives a point's device pixel.
func (p *plot) place(at Point) image.Point {
	area := p.zoom.Rect(p.area)
	return area.Min.Add(image.Pt(int(p.x.share(at.X)*float64(area.Dx())), int((1-p.y.share(at.Y))*float64(area.Dy()))))
}

// barWidth gives the least distance between neighbouring points.
func barWidth(points []Point) float64 {
	width := math.Inf(1)
	for i := 1; i < len(points); i++ {
		if apart := points[i].X - points[i-1].X; apart > 0 {
			width = min(width, apart)
		}
	}
	if math.IsInf(width, 0) {
		return 1
	}
	return width
}

// extent gives the ranges that hold every series. Low is above high if there are no points.
func (c *Chart) extent() (x, y span) {
	x = span{math.Inf(1), math.Inf(-1)}
	y = x
	for _, s := range c.Series {
		half := 0.0
		if s.Shape == Bars && len(s.Points) > 0 {
			half, y = barWidth(s.Points)/2, span{min(y.low, 0), max(y.high, 0)}
		}
		for _, at := range s.Points {
			if at.finite() {
				x, y = span{min(x.low, at.X-half), max(x.high, at.X+half)}, span{min(y.low, at.Y), max(y.high, at.Y)}
			}
		}
	}
	return x, y
}

// around gives the axis's range for data: its fixed one, or one that has some width.
func (a Axis) around(data span) span {
	switch {
	case a.Max > a.Min:
		return span{a.Min, a.Max}
	case a.Dates && data.high-data.low < 600:
		return span{data.low - 300, data.high + 300}
	case data.high-data.low < 1e-6:
		return span{data.low - min(math.Abs(data.low), 1), data.high + 1}
	}
	return data
}

func (u *Context) layOut(c *Chart, box image.Rectangle) plot {
	p := plot{box: box, area: box.Inset(render.LineHeight/2 + 1), zoom: u.Zoom(), scale: u.Scale(), words: u.Words}
	x, y := c.extent()
	p.area.Max.Y -= render.LineHeight - Gap
	if slices.ContainsFunc(c.Series, func(s Series) bool { return s.Name != "" }) {
		p.area.Min.Y += render.LineHeight
	}
	p.empty = x.low > x.high || p.area.Empty()
	if p.empty {
		return p
	}
	p.x, p.y = c.X.around(x), c.Y.around(y)
	rows := max(p.area.Dy()/(2*render.LineHeight), 1)
	if step := c.Y.step(p.y, rows); c.Y.Max <= c.Y.Min {
		p.y = span{math.Floor(p.y.low/step) * step, math.Ceil(p.y.high/step) * step}
	}
	p.yTicks = c.Y.ticks(u.Words, p.y, rows+1)
	for _, t := range p.yTicks {
		p.area.Min.X = max(p.area.Min.X, box.Min.X+u.Measure(t.label)+2*Gap)
	}
	p.empty = p.area.Empty()
	if p.empty {
		return p
	}
	p.xTicks = c.X.ticks(u.Words, p.x, c.X.marksAcross(p.area.Dx()))
	for i, s := range c.Series {
		shown := p.thin(s)
		if i == 0 {
			p.targets = shown
		}
		p.shapes = append(p.shapes, p.shape(s, shown))
	}
	return p
}

// thin places a series, and drops each point that an earlier one would hide.
func (p *plot) thin(s Series) (shown []target) {
	grain := 1
	if s.Shape == Dots {
		grain = 2 * p.scale
	}
	area := p.zoom.Rect(p.area)
	origin, size := area.Min, area.Size().Div(grain).Add(image.Pt(1, 1))
	taken := make([]bool, size.X*size.Y)
	for i, point := range s.Points {
		if !point.finite() {
			continue
		}
		at := p.place(point)
		cell := at.Sub(origin).Div(grain)
		if slot := &taken[cell.Y*size.X+cell.X]; !*slot {
			*slot, shown = true, append(shown, target{at, i})
		}
	}
	return shown
}

func (p *plot) shape(s Series, shown []target) (boxes []image.Rectangle) {
	pen := image.Rect(0, 0, p.scale+1, p.scale+1).Sub(image.Pt(p.scale, p.scale).Div(2))
	add := func(box image.Rectangle) { // those in one column become one
		if last := len(boxes) - 1; last >= 0 && boxes[last].Min.X == box.Min.X && boxes[last].Max.X == box.Max.X {
			boxes[last] = boxes[last].Union(box)
		} else {
			boxes = append(boxes, box)
		}
	}
	stroke := func(from, to image.Point) { add(pen.Add(from).Union(pen.Add(to))) }
	dot, half := dotFor(len(shown)), barWidth(s.Points)/2
	for i, t := range shown {
		next := t.at
		if i+1 < len(shown) {
			next = shown[i+1].at
		} else if s.Shape == Steps {
			next.X = p.zoom.Pixels(p.area.Max.X)
		}
		switch s.Shape {
		case Dots:
			boxes = append(boxes, p.zoom.Rect(dot).Add(t.at))
		case Bars:
			left, right := p.place(Point{X: s.Points[t.index].X - half}), p.place(Point{X: s.Points[t.index].X + half})
			add(image.Rect(left.X, t.at.Y, max(right.X-p.scale, left.X+1), left.Y))
		case Steps:
			stroke(t.at, image.Pt(next.X, t.at.Y))
			stroke(image.Pt(next.X, t.at.Y), next)
		case Line:
			across := max(next.X-t.at.X, 1)
			yAt := func(step int) int { return t.at.Y + (next.Y-t.at.Y)*step/across }
			for step := range across {
				stroke(image.Pt(t.at.X+step, yAt(step)), image.Pt(t.at.X+step, yAt(step+1)))
			}
		}
	}
	return boxes
}

// dotFor gives the box of a dot: small in a crowd, and among few too large for a line to hide.
func dotFor(count int) image.Rectangle {
	switch {
	case count > 500:
		return image.Rect(-1, -1, 1, 1)
	case count > 50:
		return image.Rect(-1, -1, 2, 2)
	}
	return image.Rect(-2, -2, 4, 4)
}

// nearest gives the point within reach of a device pixel. A bar is picked at any height.
func (p *plot) nearest(to image.Point, bars bool) (index int, found bool) {
	least := pickReach * pickReach * p.scale * p.scale
	if bars {
		least = math.MaxInt
	}
	for _, t := range p.targets {
		d := t.at.Sub(to)
		if bars {
			d.Y = 0
		}
		if apart := d.X*d.X + d.Y*d.Y; apart < least {
			least, index, found = apart, t.index, true
		}
	}
	return index, found
}
