package dialog

import (
	"image"
	"math"
	"slices"

	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// chartPoints is the most points drawn. With more wins than that, a point is a median.
const chartPoints = 64

// chart plots the times of ranked wins in the order of play.
type chart struct{ seconds []float64 }

func newChart(games []stats.Record) chart {
	var times []float64
	for i := range games {
		if games[i].RankedWin() {
			times = append(times, games[i].Time().Seconds())
		}
	}
	var c chart
	points := min(len(times), chartPoints)
	for i := range points {
		group := times[i*len(times)/points : (i+1)*len(times)/points]
		slices.Sort(group)
		c.seconds = append(c.seconds, group[len(group)/2])
	}
	return c
}

func (c chart) draw(u *ui.Context, r image.Rectangle) {
	inside := u.Well(r)
	if len(c.seconds) == 0 {
		u.Label(inside, u.Words.Text("best.none"), ui.Centre, u.Colors.FieldText)
		return
	}
	low := math.Floor(slices.Min(c.seconds))
	high := max(math.Ceil(slices.Max(c.seconds)), low+1)
	axis, plot := ui.CutLeft(inside, u.Measure(u.Words.Text("unit.whole_seconds", int(high)))+2*ui.Gap)
	plot = image.Rect(plot.Min.X+2, plot.Min.Y+render.LineHeight/2+1, plot.Max.X-6, plot.Max.Y-render.LineHeight/2-1)
	yOf := func(seconds float64) int { return plot.Max.Y - int(float64(plot.Dy())*(seconds-low)/(high-low)) }
	faint := ui.Blend(u.Colors.Field, u.Colors.DimText, 0.5)
	for _, level := range []float64{low, high} {
		y := yOf(level)
		u.Fill(image.Rect(plot.Min.X-2, y, plot.Max.X+2, y+1), faint)
		label := image.Rect(axis.Min.X, y-render.LineHeight/2, axis.Max.X-ui.Gap, y+render.LineHeight/2)
		u.Label(label, u.Words.Text("unit.whole_seconds", int(level)), ui.Right, u.Colors.FieldText)
	}

	points := make([]image.Point, len(c.seconds))
	for i, seconds := range c.seconds {
		points[i] = image.Pt(plot.Min.X+plot.Dx()*(2*i+1)/(2*len(points)), yOf(seconds))
		if i > 0 {
			line(u, points[i-1], points[i])
		}
	}
	best := slices.Index(c.seconds, slices.Min(c.seconds))
	for _, p := range points {
		u.Fill(image.Rect(-1, -1, 2, 2).Add(p), u.Colors.FieldText)
	}
	u.Fill(image.Rect(-2, -2, 3, 3).Add(points[best]), u.Colors.Good)
}

// line joins two points, the first to the left, with one upright stroke a column.
func line(u *ui.Context, from, to image.Point) {
	yAt := func(x int) int { return from.Y + (to.Y-from.Y)*(x-from.X)/(to.X-from.X) }
	for x := from.X; x < to.X; x++ {
		u.Fill(image.Rect(x, min(yAt(x), yAt(x+1)), x+1, max(yAt(x), yAt(x+1))+1), u.Colors.DimText)
	}
}
