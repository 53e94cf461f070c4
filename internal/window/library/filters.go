package library

import (
	"image"
	"maps"
	"slices"
	"time"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/dialog"
	"minesweeper/render"
)

const (
	filtersAcross = 4
	filterHeight  = render.LineHeight + ui.FieldHeight + 2*ui.Gap // of a row of them, with their labels
)

// offer is what a history gives the filters to choose from.
type offer struct {
	levels   []edition.LevelName
	ruleSets []edition.RuleSet
	players  []string
	years    []int // from the latest
	// instead is the level to open at, as the one asked for has no games.
	instead edition.LevelName
}

func survey(h stats.History, filter stats.Filter, opening bool) offer {
	o := offer{levels: h.Levels(), ruleSets: h.RuleSets(), players: h.Players()}
	years, played, lacking := map[int]bool{}, map[edition.LevelName]int{}, opening
	for i := range h.Records {
		r := &h.Records[i]
		if !r.Started.IsZero() {
			years[r.Started.Local().Year()] = true
		}
		lacking = lacking && !filter.Allows(r)
		if lacking {
			played[r.Level]++
		}
	}
	o.years = slices.Sorted(maps.Keys(years))
	slices.Reverse(o.years)
	if lacking && len(o.levels) > 0 {
		o.instead = slices.MaxFunc(o.levels, func(a, b edition.LevelName) int { return played[a] - played[b] })
	}
	return o
}

// filters is the drop-downs above the pages. The first choice of each allows any game.
type filters struct {
	offer
	chosen stats.Filter // all but the dates
	period period
}

func filtersAt(key stats.Key) filters {
	return filters{chosen: stats.Filter{Level: key.Level, Rules: &key.RuleSet}}
}

func (f *filters) take(o offer) {
	f.offer = o
	if o.instead != "" && f.chosen.Level != "" {
		f.chosen.Level, f.chosen.Rules = o.instead, nil
	}
}

func (f *filters) filter(now time.Time) stats.Filter {
	filter := f.chosen
	filter.From, filter.To = f.period.dates(now)
	if filter.Known != stats.Yes { // practice counts in no total that was not asked for
		filter.Practice = stats.No
	}
	return filter
}

// grid hands out the boxes of the drop-downs, and notes a change in any.
type grid struct {
	u       *ui.Context
	flow    *ui.Flow
	row     image.Rectangle
	count   int
	changed bool
}

// next writes a label, and gives the box under it.
func (g *grid) next(id string) image.Rectangle {
	const gap = 2 * ui.Gap
	column := g.count % filtersAcross
	g.count++
	if column == 0 {
		g.row = g.flow.Take(filterHeight)
	}
	edge := func(column int) int { return g.row.Min.X + column*(g.row.Dx()+gap)/filtersAcross }
	f := ui.Within(image.Rect(edge(column), g.row.Min.Y, edge(column+1)-gap, g.row.Max.Y))
	g.u.Label(f.Take(render.LineHeight+1), g.u.Words.Text(id), ui.Left, g.u.Colors.Text)
	return f.Take(ui.FieldHeight)
}

func choose[T comparable](g *grid, id string, value *T, values []T, name func(*locale.Catalog, T) string) {
	g.changed = ui.Choose(g.u, id, g.next(id), value, values, name) || g.changed
}

// chooseOrAny is choose for a value that is nil to allow any.
func chooseOrAny[T comparable](g *grid, id string, value **T, values []T, name func(*locale.Catalog, T) string) {
	pointers := []*T{nil}
	for i := range values {
		pointers = append(pointers, &values[i])
		if *value != nil && **value == values[i] {
			*value = &values[i]
		}
	}
	choose(g, id, value, pointers, func(words *locale.Catalog, p *T) string {
		if p == nil {
			return words.Text("filter.all")
		}
		return name(words, *p)
	})
}

// yesOrNo runs a drop-down with texts for yes and no.
func yesOrNo(g *grid, id string, value *stats.Choice, yes, no string) {
	name := func(words *locale.Catalog, c stats.Choice) string {
		return words.Text([...]string{"filter.all", yes, no}[c])
	}
	choose(g, id, value, []stats.Choice{stats.Either, stats.Yes, stats.No}, name)
}

// runFilters gives the command that asks for other dates, if the player wants those.
func (l *Library) runFilters(u *ui.Context, flow *ui.Flow) (c command.Command) {
	g, f := &grid{u: u, flow: flow}, &l.filters
	if l.page == summaryPage {
		u.Greyed(g.next("column.level"), levelName(u.Words, ""))
	} else {
		choose(g, "column.level", &f.chosen.Level, append([]edition.LevelName{""}, f.levels...), levelName)
	}
	chooseOrAny(g, "help.rules", &f.chosen.Rules, f.ruleSets, caption.RuleSet)
	choose(g, "column.result", &f.chosen.Outcome, []stats.Outcome{"", stats.Won, stats.Lost, stats.Abandoned}, outcomeName)
	before := f.period
	choose(g, "column.date", &f.period, periods(f.years, before), periodName)
	if f.period.asks {
		f.period, g.changed = before, false
		c = dialog.Open{Dialog: newDates(before, func(p period) {
			f.period = p
			l.refilter()
		})}
	}
	if l.advanced {
		chooseOrAny(g, "column.player", &f.chosen.Player, f.players, playerName)
		yesOrNo(g, "counter.flags", &f.chosen.NoFlag, "filter.no_flags", "filter.flags")
		yesOrNo(g, "filter.origin", &f.chosen.Imported, "filter.imported", "filter.played_here")
		yesOrNo(g, "filter.boards", &f.chosen.Known, "filter.known", "filter.fresh")
	}
	if g.changed {
		l.refilter()
	}
	return c
}

func playerName(words *locale.Catalog, name string) string {
	if name == "" {
		return words.Text("best.anonymous")
	}
	return locale.Plain(name)
}

func levelName(words *locale.Catalog, level edition.LevelName) string {
	if level == "" {
		return words.Text("filter.all")
	}
	return caption.Level(words, level)
}

func outcomeName(words *locale.Catalog, o stats.Outcome) string {
	if o == "" {
		return words.Text("filter.all")
	}
	return words.Text("outcome." + string(o))
}
