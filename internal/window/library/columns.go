package library

import (
	"cmp"
	"slices"

	"minesweeper/internal/game/measure"
	"minesweeper/internal/locale"
	"minesweeper/internal/store/settings"
	"minesweeper/internal/store/stats"
	"minesweeper/internal/view/ui"
	"minesweeper/internal/window/caption"
)

// levelWidth holds the name of any level that has one.
const levelWidth = 92

// column is one of the list of games, named as [stats.Games.Sort] and the settings take it.
type column measure.Name

func allColumns() []column {
	all := []column{column(stats.ByDate), column(stats.ByResult), column(stats.ByLevel)}
	for _, n := range stats.Numbers() {
		all = append(all, column(n.Name))
	}
	return append(all, column(stats.ByRules), column(stats.ByPlayer))
}

// columnsOf gives the chosen columns, or the usual ones if none is known. The choice is an advanced one.
func columnsOf(s *settings.Settings) (chosen []column) {
	if !s.Advanced {
		return []column{"date", "result", "level", "time", "player"}
	}
	for _, name := range s.Columns {
		if slices.Contains(allColumns(), column(name)) {
			chosen = append(chosen, column(name))
		}
	}
	if chosen == nil {
		return usualColumns()
	}
	return chosen
}

func usualColumns() []column {
	return []column{"date", "result", "level", "time", "bv3", "speed", "ioe", "player"}
}

func (c column) number() *stats.Number { return stats.NumberNamed(measure.Name(c)) }

// name gives the ID of the column's full name.
func (c column) name() string {
	if c.number() != nil {
		return "counter." + string(c)
	}
	return "column." + string(c)
}

// title is shorter than a name that would make the column wide.
func (c column) title() string {
	if c == "ioe" || c == "estimated" {
		return "column." + string(c)
	}
	return c.name()
}

// numberWidth holds the values that games mostly have.
func numberWidth(name measure.Name) int {
	switch {
	case stats.NumberNamed(name).Unit == measure.Seconds:
		return 66
	case name == measure.BV3: // of a loss, it is a pair
		return 54
	}
	return 46
}

func (c column) header(u *ui.Context) ui.Column {
	h := ui.Column{Title: c.title(), Free: true}
	if n := c.number(); n == nil {
		h.Width = map[column]int{"date": 98, "result": 116, "level": levelWidth, "rules": 110, "player": 70}[c]
		h.Downward, h.Grows = c == "date" || c == "result", c == "player"
	} else {
		h.Width, h.Align, h.Downward = numberWidth(n.Name), ui.Right, !n.Lower
	}
	h.Width = max(h.Width, u.Measure(u.Words.Text(h.Title))+ui.HeaderPadding)
	return h
}

func (c column) text(words *locale.Catalog, r *stats.Record, me string) string {
	switch name := measure.Name(c); {
	case name == stats.ByLevel:
		return caption.Level(words, r.Level)
	case name == stats.ByRules:
		return caption.RuleSet(words, r.RuleSet)
	case name == stats.ByPlayer:
		return locale.Plain(nameOn(r, me))
	case name == stats.ByDate:
		return date(r)
	case name == stats.ByResult && r.Imported:
		return words.Text("library.imported", resultText(words, r))
	case name == stats.ByResult:
		return resultText(words, r)
	case name == measure.BV3 && r.Solved != r.BV3:
		return words.Text("unit.pair", r.Solved, r.BV3)
	default:
		return measureText(words, name, r)
	}
}

// ownName gives the one name that all the player's games go by once any is claimed, or else "".
func ownName(h stats.History, s *settings.Settings) string {
	if !h.HasClaims {
		return ""
	}
	return cmp.Or(s.Name, h.MainName)
}

func nameOn(r *stats.Record, me string) string {
	if r.Mine() && me != "" {
		return me
	}
	return r.Player
}

func resultText(words *locale.Catalog, r *stats.Record) string {
	switch {
	case r.Restart():
		return words.Text("outcome.restart")
	case r.Outcome == stats.Won && r.Helped:
		return words.Text("outcome.won_helped")
	case r.Outcome == stats.Won && !r.FairWin():
		return words.Text("outcome.won_unranked")
	case r.Outcome == stats.Lost && r.Review != nil && slices.Contains(stats.LossCauses(), r.Review.Cause()):
		return words.Text("loss." + r.Review.Cause())
	}
	return words.Text("outcome." + string(r.Outcome))
}
