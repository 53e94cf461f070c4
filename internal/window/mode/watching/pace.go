package watching

import (
	"time"

	"minesweeper/internal/game/play"
	"minesweeper/internal/view/ui"
)

// PaceSeries gives a game's solved 3BV over its time. Its name is a message ID.
func PaceSeries(name string, ink ui.Ink, pace play.Pace, end time.Duration) ui.Series {
	points := []ui.Point{{}}
	for i, at := range pace {
		if isLastOfMove := i+1 == len(pace) || pace[i+1] > at; isLastOfMove {
			points = append(points, ui.Point{X: at.Seconds(), Y: float64(i + 1)})
		}
	}
	return ui.Series{Name: name, Shape: ui.Line, Ink: ink, Points: append(points, ui.Point{X: end.Seconds(), Y: float64(len(pace))})}
}

// PaceChart puts series from [PaceSeries] over their axes.
func PaceChart(series ...ui.Series) *ui.Chart {
	c := &ui.Chart{X: ui.Axis{Title: "column.time", Unit: "unit.second"}, Y: ui.Axis{Title: "column.bv3", Whole: true}, Series: series}
	for _, s := range series {
		c.Y.Max = max(c.Y.Max, s.Points[len(s.Points)-1].Y)
	}
	return c
}
