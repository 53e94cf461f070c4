package coaching

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/teach/coach"
	"minesweeper/internal/view/ui"
	"minesweeper/minefield"
)

// whom is the other side of the comparison: an imported player, or else one of those below.
type whom struct {
	player string
	own    int
}

const (
	earlier = iota
	best
	nobody // the account stands alone
)

// choicesOf lists the players who have wins at a level, unless they have all that there are.
func choicesOf(mine, others stats.Games, level minefield.Level) []whom {
	choices, players := []whom{{own: earlier}, {own: best}, {own: nobody}}, map[string]bool{}
	for _, r := range others {
		if r.Size() == level && r.Player != "" {
			players[r.Player] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(players)) {
		if slices.ContainsFunc(mine, func(r *stats.Record) bool {
			return r.Outcome == stats.Won && r.Size() == level && (!r.Imported || r.Player != name)
		}) {
			choices = append(choices, whom{player: name})
		}
	}
	return choices
}

// compare gives no steps where a fifth or a tenth of the wins would be too few to show.
func (w whom) compare(wins coach.Wins, others stats.Games) coach.Comparison {
	switch {
	case len(wins) == 0:
	case w.player != "":
		theirs := slices.DeleteFunc(slices.Clone(others), func(r *stats.Record) bool { return r.Player != w.player })
		return coach.Compare(wins.Recent(), theirs.Coached().WinsAt(wins[0].Level), locale.M("whom.player", w.player))
	case w.own == earlier && len(wins) >= coach.WinsForEarlier:
		return wins.AgainstEarlier()
	case w.own == best && len(wins) >= coach.WinsForBest:
		return wins.AgainstBest()
	}
	return coach.Comparison{Now: wins.Recent().Account()}
}

func tenths(d time.Duration) float64 { return d.Seconds() * 10 }

func seconds(id string, tenths int) locale.Message {
	if tenths == 0 { // which has no sign
		id = "training.seconds"
	}
	return locale.M(id, float64(tenths)/10)
}

// rounded gives times in tenths of a second, so that those on show add up to their total too.
func rounded(times []time.Duration, total int) []int {
	values := make([]float64, len(times))
	for i, each := range times {
		values[i] = tenths(each)
	}
	return coach.Apportion(values, total)
}

func comparisonOf(wins coach.Wins, c coach.Comparison, w whom) table {
	switch {
	case len(wins) == 0:
		return table{headline: locale.M("coach.no_wins")}
	case len(c.Steps) == 0:
		return accountOf(wins, c.Now, w)
	}
	from, to := int(math.Round(tenths(c.Against.Time))), int(math.Round(tenths(c.Now.Time)))
	t := table{
		headline: headlineOf(c, to-from, [...]string{"coach.faster", "coach.level", "coach.slower"}),
		columns: []ui.Column{
			{Title: "coach.step", Free: true}, {Bars: true},
			{Title: "column.time", Width: 52, Align: ui.Right, Free: true}, {Title: "coach.how_sure", Width: 58, Free: true},
		},
		lines: []line{endOf(w.title(), c.Against, from)},
	}
	var times []time.Duration
	for _, step := range c.Steps {
		times = append(times, step.Time())
	}
	at, changes := from, rounded(times, to-from)
	for i, change := range changes {
		l := stepOf(wins, c, c.Steps[i], change)
		l.bar.From, l.bar.To = float64(at), float64(at+change)
		t.lines, at = append(t.lines, l), at+change
	}
	t.lines = append(t.lines, endOf(locale.M("coach.now"), c.Now, to))
	if boards := changes[coach.Boards]; 4*boards*boards > (to-from)*(to-from) { // the plain difference would mislead
		t.headline = headlineOf(c, to-from-boards, [...]string{"coach.equal_faster", "coach.equal_level", "coach.equal_slower"})
	}
	if !c.Enough() {
		t.headline = locale.Then(t.headline, locale.M("coach.too_few", coach.FewWins))
	}
	if w == (whom{own: best}) {
		t.lines[0].texts = append(t.lines[0].texts, locale.M("coach.best_means"))
	}
	step, found := c.Weakest()
	if !found {
		step = slices.MaxFunc(c.Steps, func(a, b coach.Step) int { return cmp.Compare(a.Time().Abs(), b.Time().Abs()) })
	}
	t.first = 1 + int(step.Kind)
	t.fitBars()
	return t
}

func (w whom) title() locale.Message {
	if w.player != "" {
		return locale.M("coach.player", w.player)
	}
	return locale.M([...]string{"against.earlier", "against.best"}[w.own])
}

// headlineOf takes the IDs for a time that is less, the same, and more.
func headlineOf(c coach.Comparison, tenths int, ids [3]string) locale.Message {
	if tenths == 0 {
		return locale.M(ids[1], c.Whom)
	}
	return locale.M(ids[1+cmp.Compare(tenths, 0)], math.Abs(float64(tenths))/10, c.Whom)
}

// endOf gives the line of a mean time.
func endOf(title locale.Message, a coach.Account, tenths int) line {
	return line{
		title: title, cells: []locale.Message{{}, seconds("training.seconds", tenths), {}},
		bar:   ui.Bar{From: float64(tenths), To: float64(tenths)},
		texts: []locale.Message{locale.M("coach.mean", a.Wins, a.Time.Seconds(), a.BV3)},
	}
}

func stepOf(wins coach.Wins, c coach.Comparison, step coach.Step, change int) line {
	l := line{title: step.Kind.Title(), cells: []locale.Message{{}, seconds("coach.change", change), {}}, bar: ui.Bar{Ink: ui.FaintInk}}
	if step.Kind == coach.Boards {
		l.texts = []locale.Message{step.Kind.Meaning(), locale.M("coach.boards", c.Now.BV3, c.Against.BV3, c.BV3)}
		return l
	}
	parts := rounded([]time.Duration{step.ByCount, step.ByPace}, change)
	split := locale.M("coach.split", float64(parts[0])/10, float64(parts[1])/10, step.Margin.Seconds())
	l.texts = []locale.Message{step.Kind.Meaning(), step.Figures(), split}
	l.chart, l.examples, l.drill = chartOf("coach.per_win", wins.Trend(step.Kind, c.BV3)), wins.Examples(step.Kind), step.Drill()
	if !c.Enough() {
		l.texts = l.texts[:2]
		return l
	}
	l.cells[2] = step.Sureness.Title()
	switch {
	case step.Sureness == coach.Unsure:
	case step.Time() <= 0:
		l.bar.Ink = ui.GoodInk
	case step.IsMostlyLuck():
		l.cells[2], l.texts = locale.M("coach.lucky"), slices.Insert(l.texts, 2, locale.M("coach.easier"))
	default:
		l.bar.Ink, l.texts = ui.BadInk, slices.Insert(l.texts, 2, step.Remedy())
	}
	return l
}

// accountOf shows where the time of a mean win goes, where there is nothing to compare it with.
func accountOf(wins coach.Wins, a coach.Account, w whom) table {
	total := int(math.Round(tenths(a.Time)))
	t := table{
		headline: locale.M("coach.account", a.Wins),
		columns:  []ui.Column{{Title: "coach.kind", Free: true}, {Bars: true}, {Title: "column.time", Width: 62, Align: ui.Right, Free: true}},
	}
	switch {
	case w.player != "":
		t.headline = locale.M("coach.no_sums", w.player)
	case w.own != nobody:
		t.headline = locale.M("coach.wins_wanted", [...]int{coach.WinsForEarlier, coach.WinsForBest}[w.own], len(wins))
	}
	var times []time.Duration
	for _, e := range a.Entries {
		times = append(times, e.Time)
	}
	at := 0
	for i, share := range rounded(times, total) {
		e := a.Entries[i]
		l := line{
			title: e.Kind.Title(), cells: []locale.Message{{}, seconds("training.seconds", share)},
			bar:   ui.Bar{From: float64(at), To: float64(at + share), Ink: ui.AccentInk},
			texts: []locale.Message{e.Kind.Meaning()}, chart: chartOf("coach.per_win", wins.Trend(e.Kind, max(a.BV3, 1))),
			examples: wins.Examples(e.Kind), drill: coach.Step{Kind: e.Kind}.Drill(),
		}
		if e.Moves > 0 {
			l.texts = append(l.texts, locale.M("coach.entry", e.Moves, e.Time.Seconds()/e.Moves))
		}
		t.lines, at = append(t.lines, l), at+share
	}
	t.lines, t.first = append(t.lines, endOf(locale.M("coach.whole"), a, total)), slices.Index(times, slices.Max(times))
	t.fitBars()
	return t
}

// fitBars turns the ends of the bars into shares of the span that they cover between them.
func (t *table) fitBars() {
	low, high := math.Inf(1), math.Inf(-1)
	for _, l := range t.lines {
		low, high = min(low, l.bar.From, l.bar.To), max(high, l.bar.From, l.bar.To)
	}
	for i := range t.lines {
		bar, span := &t.lines[i].bar, max(high-low, 1)
		bar.From, bar.To = (bar.From-low)/span, (bar.To-low)/span
	}
}
