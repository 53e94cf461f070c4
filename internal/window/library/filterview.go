package library

import (
	"image"

	"minesweeper/internal/command"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
	"minesweeper/internal/window/dialog"
	"minesweeper/render"
)

// filterHeight is that of a row of drop-downs, with their labels.
const filterHeight = render.LineHeight + ui.FieldHeight + 2*ui.Gap

// grid hands out the boxes of the drop-downs, and notes a change in any.
type grid struct {
	u              *ui.Context
	flow           *ui.Flow
	row            image.Rectangle
	across, column int
	changed        bool
}

func (g *grid) newRow(across int) { g.row, g.across, g.column = g.flow.Take(filterHeight), across, 0 }

// next writes a label, and gives the box under it.
func (g *grid) next(id string) image.Rectangle {
	const gap = 2 * ui.Gap
	edge := func(column int) int { return g.row.Min.X + column*(g.row.Dx()+gap)/g.across }
	f := ui.Within(image.Rect(edge(g.column), g.row.Min.Y, edge(g.column+1)-gap, g.row.Max.Y))
	g.column++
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

// runFilters gives the command that opens a dialog, if the player has chosen what needs one.
func (l *Library) runFilters(u *ui.Context, flow *ui.Flow) (c command.Command) {
	g, f := &grid{u: u, flow: flow}, &l.filters
	before := *f
	g.newRow(4)
	if l.page == summaryPage {
		u.Greyed("column.level", g.next("column.level"), levelName(u.Words, ""))
	} else {
		choose(g, "column.level", &f.chosen.Level, append([]edition.LevelName{""}, f.levels...), levelName)
	}
	chooseOrAny(g, "help.rules", &f.chosen.Rules, f.ruleSets, caption.RuleSet)
	choose(g, "column.result", &f.chosen.Outcome, []stats.Outcome{"", stats.Won, stats.Lost, stats.Abandoned}, outcomeName)
	choose(g, "column.date", &f.period, periods(f.years, f.period), periodName)
	switch {
	case l.advanced:
		g.newRow(5)
		choose(g, "column.player", &f.who, f.players(), whoName)
		yesOrNo(g, "counter.flags", &f.chosen.NoFlag, "filter.no_flags", "filter.flags")
		yesOrNo(g, "filter.origin", &f.chosen.Imported, "filter.imported", "filter.played_here")
		yesOrNo(g, "filter.boards", &f.chosen.Known, "filter.known", "filter.fresh")
		choose(g, "numbers.title", &f.numbers, numberChoices(f.numbers), numbersName)
	case f.hasImports:
		g.newRow(4)
		choose(g, "column.player", &f.who, f.players(), whoName)
	}
	switch {
	case f.period.asks:
		c = dialog.Open{Dialog: newDates(before.period, refiltering(l, &f.period))}
	case f.numbers.asks:
		c = dialog.Open{Dialog: newNumbers(u.Words, before.numbers, refiltering(l, &f.numbers))}
	case f.who.asks:
		c = command.MyNames
	case g.changed:
		f.whoChosen = f.whoChosen || f.who != before.who
		l.refilter()
	}
	if c != nil {
		*f = before
	}
	return c
}

// refiltering gives the function that takes a dialog's answer.
func refiltering[T any](l *Library, choice *T) func(T) {
	return func(answer T) {
		*choice = answer
		l.refilter()
	}
}

func whoName(words *locale.Catalog, w who) string {
	switch {
	case w.asks:
		return words.Text("names.button")
	case w.isMe:
		return words.Text("filter.me")
	case w.isNamed:
		return caption.Player(words, w.name)
	}
	return words.Text("filter.all")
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
