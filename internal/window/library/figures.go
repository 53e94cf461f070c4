package library

import (
	"slices"

	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/render"
)

// none stands for a figure that a game does not have.
const none = "–"

// measureName and explanation speak as the Counters pane does.
func measureName(words *locale.Catalog, m measure.Name) string {
	return words.Text("counter." + string(m))
}

func explanation(words *locale.Catalog, m measure.Name) string {
	if m == measure.BV3 { // the pane's is of the part that is solved
		return words.Text("library.explain_bv3")
	}
	return words.Text("explain." + string(m))
}

func valueText(words *locale.Catalog, m measure.Name, value float64) string {
	return words.Say(caption.Value(m.Row().Unit, value))
}

// charted lists the measures that are numbers, from those that players look at most.
func charted() []measure.Name {
	names := []measure.Name{measure.Time, measure.Speed, measure.IOE, "clicks", "stnb", "zini", "rqp", "qg"}
	for _, m := range measure.Table() {
		if m.Unit != measure.YesNo && !slices.Contains(names, m.Name) {
			names = append(names, m.Name)
		}
	}
	return names
}

func measureText(words *locale.Catalog, m measure.Name, r *stats.Record) string {
	if value, has := stats.ValueOf(m)(r); has {
		return valueText(words, m, value)
	}
	return none
}

// describe words a point of a chart.
func (l *Library) describe(words *locale.Catalog, r *stats.Record) string {
	if !l.advanced {
		return date(r) + "\n" + measureText(words, measure.Time, r)
	}
	text := date(r) + "\n" + words.Text("library.point", measureText(words, measure.Time, r), r.BV3, measureText(words, measure.Speed, r))
	if m := l.asked.measure; l.page == progressPage && !slices.Contains([]measure.Name{measure.Time, measure.BV3, measure.Speed}, m) {
		text += "\n" + words.Text("library.value", measureName(words, m), measureText(words, m, r))
	}
	return text
}

// totalsOf words a summary. Its last two figures are advanced.
func (l *Library) totalsOf(words *locale.Catalog, sum stats.Summary) []ui.Figure {
	timed := func(m measure.Name, value float64) string {
		if sum.RankedWins == 0 {
			return none
		}
		return valueText(words, m, value)
	}
	all := []ui.Figure{
		{ID: "stats.games", Value: words.Text("unit.count", sum.Games)},
		{ID: "stats.wins", Value: words.Text("unit.share", sum.Wins, 100*sum.WinRate)},
		{ID: "stats.streaks", Value: words.Text("unit.pair", sum.Streak, sum.LongestStreak)},
		{ID: "stats.best_time", Value: timed(measure.Time, sum.BestTime.Seconds())},
		{ID: "stats.median_time", Value: timed(measure.Time, sum.MedianTime.Seconds())},
		{ID: "stats.best_speed", Value: timed(measure.Speed, sum.BestSpeed)},
		{ID: "stats.median_speed", Value: timed(measure.Speed, sum.MedianSpeed)},
	}
	if !l.advanced {
		return all[:len(all)-2]
	}
	return all
}

func (l *Library) totals(u *ui.Context, f *ui.Flow) {
	for _, total := range l.totalsOf(u.Words, l.summary) {
		u.Figure(f.Take(render.LineHeight), total, u.Colors.Text)
	}
}
