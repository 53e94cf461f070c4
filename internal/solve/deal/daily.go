package deal

import (
	"context"
	"image"
	"math"
	"math/rand/v2"
	"time"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// Day is the board of one calendar date.
type Day struct {
	Layout *minefield.Layout
	Start  image.Point // an opening, from which no guess is needed
	Grade  edition.Grade
}

// DailyLevel gives the size and mines of every daily board.
func DailyLevel() minefield.Level { return minefield.Level{Size: image.Pt(16, 16), Mines: 40} }

// DailyGrade gives the grade of a weekday's boards.
func DailyGrade(day time.Weekday) edition.Grade {
	return [...]edition.Grade{
		time.Monday: edition.Easy, time.Tuesday: edition.Easy,
		time.Wednesday: edition.Medium, time.Thursday: edition.Medium,
		time.Friday: edition.Hard, time.Saturday: edition.Hard,
		time.Sunday: edition.Evil,
	}[day]
}

// Daily gives the board of the calendar date that date has in its own location. It is the same on
// every system and in every release, and fails only with the context's error.
func Daily(ctx context.Context, date time.Time) (Day, error) {
	const stream = 0x6461696c79 // "daily": no --seed deals these boards
	year, month, day := date.Date()
	rng := rand.New(rand.NewPCG(uint64(int64(year)*10000+int64(month)*100+int64(day)), stream))
	level, grade := DailyLevel(), DailyGrade(date.Weekday())
	start := image.Pt(1+rng.IntN(level.Size.X-2), 1+rng.IntN(level.Size.Y-2))
	rules := edition.RuleSet{FirstClick: minefield.Opening, Grade: grade}
	layout, err := newSearch(ctx, level, start, rules, rng).run(math.MaxInt64)
	return Day{Layout: layout, Start: start, Grade: grade}, err
}

// ParseDate checks a date that a user typed.
func ParseDate(text string) (time.Time, error) {
	date, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return time.Time{}, locale.M("deal.date", text)
	}
	return date, nil
}
