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
)

const filtersAcross = 4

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
	return filters{chosen: stats.Filter{Level: key.Level, Rules: &key.RuleSet, Known: stats.No}}
}

func (f *filters) take(o offer) {
	f.offer = o
	if o.instead != "" {
		f.chosen.Level, f.chosen.Rules = o.instead, nil
	}
}

func (f *filters) filter(now time.Time) stats.Filter {
	filter := f.chosen
	filter.From, filter.To = f.period.dates(now)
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

func (g *grid) next() image.Rectangle {
	column := g.count % filtersAcross
	g.count++
	if column == 0 {
		g.row = g.flow.Take(ui.FieldHeight)
		g.flow.Take(ui.Gap)
	}
	edge := func(column int) int { return g.row.Min.X + column*(g.row.Dx()+ui.Gap)/filtersAcross }
	return image.Rect(edge(column), g.row.Min.Y, edge(column+1)-ui.Gap, g.row.Max.Y)
}

func choose[T comparable](g *grid, id string, value *T, values []T, name func(*locale.Catalog, T) string) {
	g.changed = ui.Choose(g.u, id, g.next(), value, values, name) || g.changed
}

// chooseOrAny is choose for a value that is nil to allow any, under the text anyID.
func chooseOrAny[T comparable](g *grid, id, anyID string, value **T, values []T, name func(*locale.Catalog, T) string) {
	pointers := []*T{nil}
	for i := range values {
		pointers = append(pointers, &values[i])
		if *value != nil && **value == values[i] {
			*value = &values[i]
		}
	}
	choose(g, id, value, pointers, func(words *locale.Catalog, p *T) string {
		if p == nil {
			return words.Text(anyID)
		}
		return name(words, *p)
	})
}

// yesOrNo runs a drop-down with texts for either, yes and no.
func yesOrNo(g *grid, id string, value *stats.Choice, ids ...string) {
	name := func(words *locale.Catalog, c stats.Choice) string { return words.Text(ids[c]) }
	choose(g, id, value, []stats.Choice{stats.Either, stats.Yes, stats.No}, name)
}

// runFilters reports a change, or gives the command that asks for other dates and then calls later.
func (f *filters) runFilters(u *ui.Context, flow *ui.Flow, later func()) (changed bool, c command.Command) {
	g := &grid{u: u, flow: flow}
	choose(g, "column.level", &f.chosen.Level, append([]edition.LevelName{""}, f.levels...), levelName)
	chooseOrAny(g, "help.rules", "filter.rules", &f.chosen.Rules, f.ruleSets, caption.RuleSet)
	choose(g, "column.result", &f.chosen.Outcome, []stats.Outcome{"", stats.Won, stats.Lost, stats.Abandoned}, outcomeName)
	before := f.period
	choose(g, "column.date", &f.period, periods(f.years, before), periodName)
	if f.period.asks {
		f.period, g.changed = before, false
		c = dialog.Open{Dialog: newDates(before, func(p period) {
			f.period = p
			later()
		})}
	}

	chooseOrAny(g, "column.player", "filter.players", &f.chosen.Player, f.players, playerName)
	yesOrNo(g, "counter.flags", &f.chosen.NoFlag, "filter.any_flags", "filter.no_flags", "filter.flags")
	yesOrNo(g, "filter.origin", &f.chosen.Imported, "filter.any_origin", "filter.imported", "filter.played_here")
	yesOrNo(g, "filter.boards", &f.chosen.Known, "filter.any_boards", "filter.known", "filter.fresh")
	return g.changed, c
}

func playerName(words *locale.Catalog, name string) string {
	if name == "" {
		return words.Text("best.anonymous")
	}
	return locale.Plain(name)
}

func levelName(words *locale.Catalog, level edition.LevelName) string {
	if level == "" {
		return words.Text("filter.levels")
	}
	return caption.Level(words, level)
}

func outcomeName(words *locale.Catalog, o stats.Outcome) string {
	if o == "" {
		return words.Text("filter.results")
	}
	return words.Text("outcome." + string(o))
}
