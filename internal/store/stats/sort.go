package stats

import (
	"cmp"
	"math"
	"slices"

	"minesweeper/internal/game/measure"
)

// What games can be sorted by, beside their measures.
const (
	Date   measure.Name = "date"
	Result measure.Name = "result"
)

// ValueOf gives the function that gives a game's value, if it has one. It is for one goroutine.
func ValueOf(name measure.Name) func(*Record) (float64, bool) {
	switch name {
	case Date:
		return func(r *Record) (float64, bool) { return float64(r.Started.Unix()), true }
	case Result:
		return func(r *Record) (float64, bool) {
			return float64(slices.Index([]Outcome{Abandoned, Lost, Won}, r.Outcome)), true
		}
	}
	row, g := name.Row(), new(measure.Game)
	return func(r *Record) (float64, bool) { return row.Of(r.measureInto(g)) }
}

// Sort puts the best first, or with reversed the worst; by date, the newest is best. Either way wins
// come before other games, except by date or result, and games that have no value come last.
// Equal games stay in their order, or by date or result in its reverse.
func (g Games) Sort(by measure.Name, reversed bool) {
	type ranked struct {
		value float64
		class uint8
		index int32
	}
	sign, mixed := 1.0, by == Date || by == Result
	if by.Row().Lower == reversed {
		sign = -1
	}
	order, valueOf := make([]ranked, len(g)), ValueOf(by)
	for i, r := range g {
		value, ok := valueOf(r)
		order[i] = ranked{value: sign * value, index: int32(i)}
		switch {
		case !ok:
			order[i].class, order[i].value = math.MaxUint8, 0
		case !mixed && r.Outcome != Won:
			order[i].class = 1
		}
	}
	laterFirst := mixed && !reversed
	slices.SortFunc(order, func(a, b ranked) int {
		switch {
		case a.class != b.class:
			return int(a.class) - int(b.class)
		case a.value != b.value:
			return cmp.Compare(a.value, b.value)
		case laterFirst:
			return int(b.index - a.index)
		}
		return int(a.index - b.index)
	})
	before := slices.Clone(g)
	for i, o := range order {
		g[i] = before[o.index]
	}
}
