package library

import (
	"image"
	"strings"
	"time"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/render"
)

// runDays has a row for each day and level, and under them how the selected one compares.
func (l *Library) runDays(u *ui.Context, r image.Rectangle) {
	table := ui.Table{
		Columns: []ui.Column{{Title: "column.date", Width: 70}, {Title: "column.level", Free: true}}, Rows: len(l.days),
		Cell: func(row, column int) string { return dayCell(u.Words, l.days[row], column) },
	}
	for i, title := range [...]string{"stats.games", "day.restarts", "stats.wins", "day.best_time", "day.median", "day.change"} {
		least := [...]int{40, 40, 40, 62, 62, 56}[i]
		width := max(u.Measure(u.Words.Text(title))+10, least)
		table.Columns = append(table.Columns, ui.Column{Title: title, Width: width, Align: ui.Right, Free: true})
	}
	list, foot := ui.CutTop(r, r.Dy()-2*render.LineHeight-ui.Gap)
	event := u.ListIn("library.days", list, &l.dayList, table)
	if len(l.days) == 0 {
		return
	}
	day := l.days[min(l.dayList.Selected, len(l.days)-1)]
	foot.Min.Y += ui.Gap
	u.Paragraph(new(ui.Within(foot)), u.Words.Say(day.Comparison()), u.Colors.Text)
	if event == ui.Chosen {
		date := day.Date.Format(time.DateOnly)
		l.page, l.period, l.chosen.Level = gamesPage, period{from: date, to: date}, day.Level
		l.refilter()
	}
}

func dayCell(words *locale.Catalog, d *stats.Day, column int) string {
	const firstCount, firstTime, last = 2, 5, 7
	switch change, compares := d.Change(); {
	case column == 0:
		return d.Date.Format(time.DateOnly)
	case column < firstCount:
		tags := caption.Departures(words, d.RuleSet)
		if d.Edition != edition.Default().Name {
			tags = []string{caption.RuleSet(words, d.RuleSet)}
		}
		return strings.Join(append([]string{caption.Level(words, d.Level)}, tags...), " · ")
	case column < firstTime:
		return words.Text("unit.count", [...]int{d.Games, d.Restarts, d.Wins}[column-firstCount])
	case column < last && d.Timed > 0:
		return valueText(words, measure.Time, [...]time.Duration{d.Best, d.Median}[column-firstTime].Seconds())
	case column == last && compares:
		return words.Text("day.seconds", change.Seconds())
	}
	return none
}
