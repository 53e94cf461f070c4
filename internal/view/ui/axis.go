package ui

import (
	"math"
	"strconv"
	"strings"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/sys/number"
)

// Axis is one direction of a chart. The zero value shows plain numbers over the range of the data.
type Axis struct {
	Title    string  // the message ID of its name, which only a screen reader is given
	Dates    bool    // the values come from [Date]
	Whole    bool    // the values are counts, so no mark falls between two
	Unit     string  // the message ID of what follows each number, or ""
	Min, Max float64 // fix the range if they differ; a point outside is drawn on the edge
}

// Date gives a time's value on an axis of dates.
func Date(t time.Time) float64 { return float64(t.UnixMilli()) / 1000 }

// tick is a labelled place on an axis.
type tick struct {
	value float64
	label string
}

// span is a range of values, with high above low.
type span struct{ low, high float64 }

// share gives how far along the span a value lies, from 0 to 1.
func (s span) share(value float64) float64 { return min(max((value-s.low)/(s.high-s.low), 0), 1) }

// step gives the round distance that makes at most about so many marks.
func (a Axis) step(s span, most int) float64 {
	least := (s.high - s.low) / float64(max(most, 1))
	if a.Whole {
		least = max(least, 1)
	}
	return number.RoundStep(least)
}

// marksAcross gives how many marks to aim for in a width. Rounding a step up can leave as few as
// two fifths of them, and one number alone gives no scale.
func (a Axis) marksAcross(width int) int {
	if a.Dates {
		return max(width/64, 2)
	}
	return max(width/64, 4)
}

func (a Axis) ticks(words *locale.Catalog, s span, most int) (ticks []tick) {
	if a.Dates {
		return dateTicks(s, most)
	}
	const slack = 1e-9 // of a step, so that rounding loses neither end
	step := a.step(s, most)
	decimals := max(int(-math.Floor(math.Log10(step)+slack)), 0)
	first := math.Ceil(s.low/step - slack)
	for i := range most + 3 {
		value := (first + float64(i)) * step
		if value > s.high+step*slack {
			break
		}
		ticks = append(ticks, tick{value, a.number(words, value, decimals)})
	}
	return ticks
}

// number writes a value with its unit. For -1 decimals it takes as many as the value has.
func (a Axis) number(words *locale.Catalog, value float64, decimals int) string {
	digits := strconv.FormatFloat(value, 'f', decimals, 64)
	return strings.Replace(digits, ".", words.Text("number.decimal_sign"), 1) + words.Text(a.Unit)
}

// dateTicks marks whole minutes, hours, days, months or years of the local calendar.
func dateTicks(s span, most int) (ticks []tick) {
	const hour, day = 60, 24 * 60
	from := time.Unix(int64(s.low), 0)
	least := (s.high - s.low) / 60 / float64(max(most, 1)) // in minutes
	walk := func(layout string, nth func(i int) time.Time) []tick {
		for i := 0; Date(nth(i)) <= s.high; i++ {
			if at := nth(i); Date(at) >= s.low {
				ticks = append(ticks, tick{Date(at), at.Format(layout)})
			}
		}
		return ticks
	}
	year, month, date := from.Date()
	for _, minutes := range [...]int{1, 2, 5, 10, 30, hour, 3 * hour, 6 * hour} {
		if float64(minutes) >= least {
			return walk("15:04", func(i int) time.Time { return time.Date(year, month, date, 0, i*minutes, 0, 0, time.Local) })
		}
	}
	for _, days := range [...]int{1, 2, 4, 7, 14} {
		if float64(days*day) >= least {
			return walk(time.DateOnly, func(i int) time.Time { return time.Date(year, month, date+i*days, 0, 0, 0, 0, time.Local) })
		}
	}
	for _, months := range [...]time.Month{1, 2, 3, 6} {
		if float64(months*30*day) >= least {
			return walk("2006-01", func(i int) time.Time { return time.Date(year, 1+time.Month(i)*months, 1, 0, 0, 0, 0, time.Local) })
		}
	}
	years := int(math.Ceil(least / (2 * 365 * day))) // a year's label needs half the room
	return walk("2006", func(i int) time.Time { return time.Date(year/years*years+i*years, 1, 1, 0, 0, 0, 0, time.Local) })
}
