package library

import (
	"cmp"
	"slices"
	"time"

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
	return words.Say(caption.Value(stats.NumberNamed(m).Unit, value))
}

// charted lists the measures that are numbers, from those that players look at most.
func charted() []measure.Name {
	names := []measure.Name{measure.Time, measure.Speed, measure.IOE, "clicks", measure.STNB, "zini", "rqp", "qg"}
	for _, m := range measure.Table() {
		if m.Unit != measure.YesNo && !slices.Contains(names, m.Name) {
			names = append(names, m.Name)
		}
	}
	return names
}

func measureText(words *locale.Catalog, m measure.Name, r *stats.Record) string {
	if value, has := stats.NumberNamed(m).ForPeople()(r); has {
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

// total is a figure of a summary.
type total struct {
	id       string
	width    int // of its widest value
	advanced bool
	value    func(*stats.Summary) locale.Message // the zero message if it has none
}

func allTotals() []total {
	only := func(has bool, m locale.Message) locale.Message {
		if !has {
			return locale.Message{}
		}
		return m
	}
	seconds := func(s *stats.Summary, d time.Duration) locale.Message {
		return only(s.RankedWins > 0, caption.Value(measure.Seconds, d.Seconds()))
	}
	speed := func(value float64) locale.Message { return only(value > 0, caption.Value(measure.Ratio, value)) }
	return []total{
		{"stats.games", 48, false, func(s *stats.Summary) locale.Message { return locale.M("unit.count", s.Games) }},
		{"stats.wins", 48, false, func(s *stats.Summary) locale.Message { return locale.M("unit.count", s.Wins) }},
		{"stats.rate", 50, false, func(s *stats.Summary) locale.Message { return only(s.Rated > 0, locale.M("unit.share", 100*s.WinRate)) }},
		{"stats.best_time", 64, false, func(s *stats.Summary) locale.Message { return seconds(s, s.BestTime) }},
		{"stats.median_time", 64, false, func(s *stats.Summary) locale.Message { return seconds(s, s.MedianTime) }},
		{"stats.best_speed", 48, true, func(s *stats.Summary) locale.Message { return speed(s.BestSpeed) }},
		{"stats.median_speed", 48, true, func(s *stats.Summary) locale.Message { return speed(s.MedianSpeed) }},
		{"stats.streaks", 48, false, func(s *stats.Summary) locale.Message {
			return only(s.Rated > 0, locale.M("unit.pair", s.Streak, s.LongestStreak))
		}},
	}
}

func (l *Library) shownTotals() []total {
	return slices.DeleteFunc(allTotals(), func(t total) bool { return t.advanced && !l.advanced })
}

func (t total) text(words *locale.Catalog, s *stats.Summary) string {
	return cmp.Or(words.Say(t.value(s)), none)
}

func (l *Library) totals(u *ui.Context, f *ui.Flow) {
	for _, t := range l.shownTotals() {
		figure := ui.Figure{ID: t.id, Value: t.text(u.Words, &l.summary)}
		if (t.id == "stats.rate" || t.id == "stats.streaks") && l.summary.Rated < l.summary.Games {
			figure.Tip = u.Words.Text(l.whyUnrated())
		}
		if t.id == "stats.rate" && figure.Tip != "" && l.summary.Rated > 0 {
			figure.Value = u.Words.Text("library.rate_of", t.value(&l.summary), locale.Count(l.summary.Rated))
		}
		u.Figure(f.Take(render.LineHeight), figure, u.Colors.Text)
	}
}

// whyUnrated says why some games count in no win rate.
func (l *Library) whyUnrated() string {
	if !l.asked.filter.IsImpartial() {
		return "library.partial"
	}
	return "library.rated_here"
}
