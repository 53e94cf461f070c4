package ui

import (
	"math"
	"strings"
	"testing"
	"time"

	"minesweeper/internal/locale"
)

func chartBench(t testing.TB, c *Chart, event *ListEvent) *bench {
	return newBench(t, func(u *Context, f *Flow) { *event = max(*event, u.Chart("chart", f.Take(200), c)) })
}

func TestAxesMarkRoundNumbersAndRealDates(t *testing.T) {
	day := func(year int, month time.Month, day, hour int) float64 {
		return Date(time.Date(year, month, day, hour, 0, 0, 0, time.Local))
	}
	for want, c := range map[string]struct {
		axis Axis
		span span
	}{
		"40 s|60 s|80 s|100 s":             {Axis{Unit: "unit.second"}, span{37, 110}},
		"0,1|0,2|0,3":                      {Axis{}, span{0.05, 0.35}},
		"0|1|2":                            {Axis{Whole: true}, span{0, 2}},
		"2020|2021|2022|2023":              {Axis{Dates: true}, span{day(2019, 6, 1, 0), day(2023, 2, 1, 0)}},
		"2023-12|2024-01|2024-02":          {Axis{Dates: true}, span{day(2023, 11, 20, 0), day(2024, 2, 20, 0)}},
		"2024-02-28|2024-02-29|2024-03-01": {Axis{Dates: true}, span{day(2024, 2, 27, 9), day(2024, 3, 1, 9)}},
		"09:00|10:00|11:00|12:00":          {Axis{Dates: true}, span{day(2024, 2, 27, 9), day(2024, 2, 27, 12)}},
	} {
		var labels []string
		for _, mark := range c.axis.ticks(locale.Load(locale.Spanish, ""), c.span, 4) {
			labels = append(labels, mark.label)
		}
		if got := strings.Join(labels, "|"); got != want {
			t.Errorf("marks = %s, want %s", got, want)
		}
	}
}

func TestAPointIsPickedByPointerAndKeys(t *testing.T) {
	points := []Point{{1, 5}, {2, math.NaN()}, {3, 9}, {4, 2}}
	c := Chart{Series: []Series{{Points: points}}, Describe: func(i int) string { return "abcd"[i : i+1] }}
	var event ListEvent
	b := chartBench(t, &c, &event)
	if b.click(c.plot.place(Point{2, 8})); event != Untouched {
		t.Errorf("a click far from any point gave event %d", event)
	}
	if b.send(Event{Kind: Motion, Pos: c.plot.place(points[2])}); b.Hovered().Text != "c" {
		t.Errorf("tip = %q", b.Hovered().Text)
	}
	if b.click(c.plot.place(points[2])); event != Chosen || c.Selected != 2 {
		t.Errorf("a click gave event %d at point %d", event, c.Selected)
	}
	event = Untouched
	if b.keys("Right Right Enter"); event != Chosen || c.Selected != 3 || b.answer != "" {
		t.Errorf("keys gave event %d at point %d, and answer %q", event, c.Selected, b.answer)
	}
}

func TestAChartCostsItsBoxWhateverItsPoints(t *testing.T) {
	for _, count := range []int{1, 2, 300_000} {
		points := make([]Point, count)
		for i := range points {
			points[i] = Point{float64(i), math.Sin(float64(i))}
		}
		for shape := Dots; shape <= Bars; shape++ {
			c := Chart{Series: []Series{{Shape: shape, Points: points}}}
			chartBench(t, &c, new(ListEvent))
			box, most := c.plot.box, 2*c.plot.box.Dx()
			if shape == Dots {
				most = box.Dx() * box.Dy() / 4
			}
			if drawn := len(c.plot.shapes[0]); drawn == 0 || drawn > most {
				t.Errorf("shape %d: %d points take %d quads, not 1 to %d", shape, count, drawn, most)
			}
		}
	}
}
