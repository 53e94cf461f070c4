package stats

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"minesweeper/internal/game/measure"
)

// SolvedShare names the part of a board's 3BV that was solved.
const SolvedShare measure.Name = "solved_share"

// Number is something that games can be chosen, sorted and listed by: a measure, or a plain fact
// that is named as they are. Each has a Key.
type Number struct {
	measure.Row
	fact func(*Record) (float64, bool) // nil for a measure
}

// Numbers lists them, from those that players look at most.
func Numbers() []Number { return slices.Clone(numbers()) }

var numbers = sync.OnceValue(func() (all []Number) {
	keys := map[measure.Name]string{measure.Time: "time_ms", measure.Speed: "bv3_per_s", "click_rate": "clicks_per_s", "ce_rate": "ce_per_s"}
	for _, row := range measure.Table() {
		row.Key = cmp.Or(row.Key, keys[row.Name], string(row.Name))
		all = append(all, Number{Row: row})
	}
	count := func(name measure.Name, lower bool, of func(*Record) int) Number {
		row := measure.Row{Name: name, Key: string(name), Unit: measure.Count, Lower: lower}
		return Number{row, func(r *Record) (float64, bool) { return float64(of(r)), true }}
	}
	reviewed := func(name measure.Name, unit measure.Unit, of func(*Review) float64) Number {
		return Number{measure.Row{Name: name, Key: string(name), Unit: unit}, func(r *Record) (float64, bool) {
			if r.Review == nil {
				return 0, false
			}
			return of(r.Review), true
		}}
	}
	share := Number{measure.Row{Name: SolvedShare, Key: string(SolvedShare), Unit: measure.Share}, (*Record).solvedShare}
	return append(slices.Insert(all, 2, share),
		count("left", true, func(r *Record) int { return r.Left }),
		count("right", true, func(r *Record) int { return r.Right }),
		count("chord", true, func(r *Record) int { return r.Chord }),
		count("bv3_solved", false, func(r *Record) int { return r.Solved }),
		count("width", false, func(r *Record) int { return r.Width }),
		count("height", false, func(r *Record) int { return r.Height }),
		count("mines", false, func(r *Record) int { return r.Mines }),
		reviewed("guesses", measure.Count, func(v *Review) float64 { return float64(v.Guesses) }),
		reviewed("survived", measure.Count, func(v *Review) float64 { return float64(v.Survived) }),
		reviewed("predicted", measure.Ratio, func(v *Review) float64 { return v.Predicted }),
	)
})

func (r *Record) solvedShare() (float64, bool) {
	return float64(r.Solved) / float64(max(r.BV3, 1)), r.BV3 > 0
}

// NumberNamed gives the number of a name, or nil.
func NumberNamed(name measure.Name) *Number {
	return findNumber(func(n Number) bool { return n.Name == name })
}

// NumberWithKey gives the number that scripts know by a key, or nil.
func NumberWithKey(key string) *Number {
	return findNumber(func(n Number) bool { return n.Key == key })
}

func findNumber(fits func(Number) bool) *Number {
	if i := slices.IndexFunc(numbers(), fits); i >= 0 {
		return &numbers()[i]
	}
	return nil
}

// Value gives a game's value, if it has one. It is for one goroutine.
type Value func(*Record) (float64, bool)

// ForPeople gives the value as the window has it: times are in seconds.
func (n *Number) ForPeople() Value { return n.value(n.Shown) }

// ForScripts gives the value as JSON has it: times are in whole milliseconds.
func (n *Number) ForScripts() Value {
	of := n.value(n.Of)
	return func(r *Record) (float64, bool) {
		value, has := of(r)
		if n.Unit == measure.Seconds {
			value = math.Round(1000 * value)
		}
		return value, has
	}
}

func (n *Number) value(of func(*measure.Game) (float64, bool)) Value {
	if n.fact != nil {
		return n.fact
	}
	g := new(measure.Game)
	return func(r *Record) (float64, bool) { return of(r.measureInto(g)) }
}
