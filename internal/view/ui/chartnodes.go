package ui

import (
	"cmp"
	"image"
	"math"
	"slices"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/access"
)

// chartTable is a chart's data, with a row for each point.
type chartTable []Series

// table leaves out a series that only draws the one before it in another shape.
func (c *Chart) table() (t chartTable) {
	for _, s := range c.Series {
		if len(s.Points) > 0 && (len(t) == 0 || &t[len(t)-1].Points[0] != &s.Points[0]) {
			t = append(t, s)
		}
	}
	return t
}

func (t chartTable) rows() (count int) {
	for _, s := range t {
		count += len(s.Points)
	}
	return count
}

func (t chartTable) row(index int) (s Series, p Point) {
	for _, s = range t {
		if index < len(s.Points) {
			return s, s.Points[index]
		}
		index -= len(s.Points)
	}
	return s, p
}

// say words a value with its unit.
func (a Axis) say(words *locale.Catalog, value float64) string {
	if a.Dates {
		return time.Unix(int64(value), 0).Format(time.DateOnly)
	}
	return a.number(words, math.Round(100*value)/100, -1)
}

// tellChart gives the chart's node its gist, the point that the keys are on, and its data.
func (u *Context) tellChart(c *Chart) {
	n := u.node()
	if n == nil {
		return
	}
	t, x, y, words := c.table(), c.X, c.Y, u.Words
	cell := func(at image.Point) access.Node {
		s, p := t.row(at.Y)
		return access.Node{Name: [...]string{words.Text(cmp.Or(s.Name, y.Title)), x.say(words, p.X), y.say(words, p.Y)}[at.X]}
	}
	titles := []string{words.Text("chart.series"), words.Text(x.Title), words.Text(y.Title)}
	n.Children = []*access.Node{{
		ID: n.ID + "/data", Role: access.Table, Name: words.Text("chart.data"), Box: n.Box,
		Grid: &access.Grid{Size: image.Pt(len(titles), t.rows()), Titles: titles, Cell: cell},
	}}
	if c.plot.gist == "" {
		c.plot.gist = c.gist(words)
	}
	if c.picks() {
		n.Value = oneLine(c.Describe(c.Selected))
	} else {
		name := func(column int) string { return cell(image.Pt(column, c.Selected)).Name }
		n.Value = words.Text("chart.point", name(0), name(2), titles[1], name(1))
	}
	n.Description = words.Text("chart.stands", c.plot.gist, n.Value)
}

// gist says where each series starts and ends, and how low and high it goes.
func (c *Chart) gist(words *locale.Catalog) string {
	x, _ := c.extent()
	said := locale.M("chart.range", locale.M(c.Y.Title), locale.M(c.X.Title), c.X.say(words, x.low), c.X.say(words, x.high))
	for _, s := range c.table() {
		byY := func(a, b Point) int { return cmp.Compare(a.Y, b.Y) }
		name, last := locale.M(cmp.Or(s.Name, c.Y.Title)), len(s.Points)-1
		low, high := slices.MinFunc(s.Points, byY), slices.MaxFunc(s.Points, byY)
		say := func(p Point) string { return c.Y.say(words, p.Y) }
		part := locale.M("chart.course", name, say(s.Points[0]), say(s.Points[last]), say(low), say(high))
		switch {
		case s.Shape == Bars:
			part = locale.M("chart.peak", name, say(high), c.X.say(words, high.X))
		case low.Y == high.Y:
			part = locale.M("chart.level", name, say(low))
		}
		said = locale.Then(said, part)
	}
	return words.Say(said)
}
