package library

import (
	"cmp"
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/view/ui"
	"minesweeper/render"
)

// page is a tab of the library.
type page int

const (
	summaryPage page = iota
	gamesPage
	progressPage
	coachPage
	daysPage // it and the rest are advanced
	bestPage
	spreadPage
)

const (
	sideWidth = 176
	columnGap = 10
)

func (l *Library) pageTitles() []string {
	titles := []string{"library.summary", "library.games", "library.progress", "coach.title", "library.days", "library.best", "library.spread"}
	if !l.advanced {
		return titles[:daysPage]
	}
	return titles
}

// current reports whether the answer on hand is for the page on show.
func (l *Library) current() bool { return l.answered && l.asked.page == l.page }

func (l *Library) runPage(u *ui.Context, r image.Rectangle) command.Command {
	if l.current() && l.page == summaryPage {
		l.runSummary(u, r)
		return nil
	}
	if !l.current() || len(l.games) == 0 {
		u.Shortened(r, u.Words.Text(l.whyEmpty()), ui.Centre, u.Colors.Text)
		return nil
	}
	side, rest := ui.CutLeft(r, sideWidth)
	rest.Min.X += columnGap
	chart := func(r image.Rectangle) command.Command { return l.runChart(u, r) }
	switch l.page {
	case spreadPage:
		l.sideColumn(u, ui.Within(side))
		return chart(rest)
	case progressPage:
		l.sideColumn(u, ui.Within(side))
		return l.gameButtons(u, rest, chart)
	case gamesPage:
		return l.gameButtons(u, r, func(r image.Rectangle) command.Command { return l.runList(u, r) })
	case daysPage:
		l.runDays(u, r)
		return nil
	case coachPage:
		return l.coach.Run(u, r)
	default:
		c := l.follow(u.ListIn("library.best_of", side, &l.bestList, l.bestTable(u.Words)), l.bestList.Selected)
		return cmp.Or(l.gameButtons(u, rest, chart), c)
	}
}

func (l *Library) whyEmpty() string {
	switch {
	case !l.current():
		return "records.loading"
	case len(l.history.Records) == 0:
		return "library.no_history"
	}
	return "library.no_games"
}

// sideColumn has the totals, and under them the choice of what the chart shows.
func (l *Library) sideColumn(u *ui.Context, f ui.Flow) {
	l.totals(u, &f)
	if !l.advanced {
		return
	}
	u.Groove(f.Take(2*ui.Gap + 2))
	u.Label(f.Take(render.LineHeight), u.Words.Text("library.measure"), ui.Left, u.Colors.Text)
	f.Take(2)
	if ui.Choose(u, "library.measure", f.Take(ui.FieldHeight), &l.measure, charted(), measureName) {
		l.ask()
	}
	f.Take(2)
	u.Paragraph(&f, explanation(u.Words, l.measure), u.Colors.Text)
}

func (l *Library) runChart(u *ui.Context, r image.Rectangle) command.Command {
	words := u.Words
	l.chart.Empty = words.Text("library.no_wins")
	if l.page == bestPage {
		l.chart.Empty = words.Text("library.no_records")
	}
	if l.page == spreadPage {
		l.chart.Describe = func(bar int) string {
			s, m := l.spread, l.asked.measure
			switch from, to := s.Bin(bar); {
			case bar == len(s.Counts)-1:
				return words.Text("library.last_bar", s.Counts[bar], valueText(words, m, from))
			case from == to:
				return words.Text("library.thin_bar", s.Counts[bar], valueText(words, m, from))
			default:
				return words.Text("library.bar", s.Counts[bar], valueText(words, m, from), valueText(words, m, to))
			}
		}
		u.Chart(l.pageTitles()[l.page], r, &l.chart)
		return nil
	}
	l.chart.Describe = func(point int) string { return l.describe(words, l.rows[point]) }
	return l.follow(u.Chart(l.pageTitles()[l.page], r, &l.chart), l.chart.Selected)
}

// follow takes what the user did to a list or a chart whose selection is now at an index.
func (l *Library) follow(event ui.ListEvent, index int) command.Command {
	if event != ui.Moved && event != ui.Chosen {
		return nil
	}
	l.pick(index)
	if event == ui.Chosen {
		return l.pressForGame("button.watch", l.game())
	}
	return nil
}

// pick makes a row the user's own choice, which other pages and newer answers keep to.
func (l *Library) pick(index int) {
	l.selected = l.rows[index].ID
	l.place(index)
}

// place puts the selection of the page's list and chart on a row.
func (l *Library) place(index int) {
	l.at, l.chart.Selected = index, index
	l.list.Select(index)
	l.bestList.Select(index)
}
