package stats

import (
	"cmp"
	"slices"

	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/measure"
)

// What games can be sorted by, beside their numbers.
const (
	ByDate   measure.Name = "date"
	ByResult measure.Name = "result"
	ByLevel  measure.Name = "level"
	ByRules  measure.Name = "rules"
	ByPlayer measure.Name = "player"
)

// Started is the [Value] of a game's start.
func Started(r *Record) (float64, bool) { return float64(r.Started.Unix()), !r.Started.IsZero() }

// Sort is the order of a list for people. It puts the best first, or with reversed the worst; by date,
// the newest is best. By a number that a short loss flatters, wins come before other games either way. Games that have no value
// come last. Equal games stay in their order, or except by a number, in its reverse.
func (g Games) Sort(by measure.Name, reversed bool) {
	if n := NumberNamed(by); n != nil {
		g.sort(order{value: n.ForPeople(), descending: n.Lower == reversed, winsFirst: by != SolvedShare && by != "estimated"})
		return
	}
	o := order{value: Started, descending: !reversed, laterFirst: !reversed}
	switch by {
	case ByResult:
		o.value = func(r *Record) (float64, bool) {
			return float64(slices.Index([]Outcome{Abandoned, Lost, Won}, r.Outcome)), true
		}
	case ByLevel:
		o.value, o.descending = rankOf(g, func(r *Record) edition.LevelName { return r.Level }, CompareLevels), reversed
	case ByRules:
		o.value, o.descending = rankOf(g, func(r *Record) edition.RuleSet { return r.RuleSet }, compareRules), reversed
	case ByPlayer:
		o.value, o.descending = rankOf(g, otherName, cmp.Compare), reversed
	}
	g.sort(o)
}

// SortPlainly is the order of a list for scripts: by a value alone, with the games that have none last.
func (g Games) SortPlainly(by Value, descending bool) {
	g.sort(order{value: by, descending: descending})
}

// otherName puts the player's own games first, and together.
func otherName(r *Record) string {
	if r.Mine() {
		return ""
	}
	return cmp.Or(r.Player, " ")
}

// rankOf numbers the few different values of some games in their order.
func rankOf[T comparable](g Games, of func(*Record) T, compare func(a, b T) int) Value {
	ranks := map[T]float64{}
	for i, value := range distinct(len(g), func(i int) T { return of(g[i]) }, compare) {
		ranks[value] = float64(i)
	}
	return func(r *Record) (float64, bool) { return ranks[of(r)], true }
}

type order struct {
	value                             Value
	descending, winsFirst, laterFirst bool
}

func (g Games) sort(o order) {
	const usual, notWon, lacking = 0, 1, 2
	type ranked struct {
		value float64
		class uint8
		index int32
	}
	ranks := make([]ranked, len(g))
	for i, r := range g {
		value, has := o.value(r)
		if o.descending {
			value = -value
		}
		ranks[i] = ranked{value, usual, int32(i)}
		switch {
		case !has:
			ranks[i].class, ranks[i].value = lacking, 0
		case o.winsFirst && r.Outcome != Won:
			ranks[i].class = notWon
		}
	}
	slices.SortFunc(ranks, func(a, b ranked) int {
		switch {
		case a.class != b.class:
			return int(a.class) - int(b.class)
		case a.value != b.value:
			return cmp.Compare(a.value, b.value)
		case o.laterFirst:
			return int(b.index - a.index)
		}
		return int(a.index - b.index)
	})
	before := slices.Clone(g)
	for i, rank := range ranks {
		g[i] = before[rank.index]
	}
}
