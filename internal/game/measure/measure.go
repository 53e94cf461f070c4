package measure

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"minesweeper/input"
	"minesweeper/internal/game/play"
)

// Game is what measures are worked out from.
type Game struct {
	play.Result
	ZiNi, HumanZiNi int  // 0 until they are known
	Lacks           Need // what is unknown, or must not be told
}

// Row gives the row of the table, or the zero Row for a name that is none.
func (n Name) Row() Row {
	if i := slices.IndexFunc(table(), func(r Row) bool { return r.Name == n }); i >= 0 {
		return table()[i]
	}
	return Row{}
}

// Of gives a game's value, if it has one.
func (r *Row) Of(g *Game) (float64, bool) {
	if r.Needs&g.Lacks != 0 {
		return 0, false
	}
	return r.formula(g)
}

// Shown is [Row.Of] for people. A game of one click has no rates, as its time is only that of the press.
func (r *Row) Shown(g *Game) (float64, bool) {
	if r.IsRate && IsOneClick(g.Clicks) {
		return 0, false
	}
	return r.Of(g)
}

// IsOneClick reports whether no more than one of some clicks can have opened a cell.
func IsOneClick(c input.Clicks) bool { return c.Left+c.Chord == 1 }

// AddValues puts a game's measures under their keys, with nil for one that is undefined. A bare
// board gets no key that needs moves.
func AddValues(to map[string]any, g Game) {
	for _, r := range table() {
		if r.Key == "" || r.Needs&g.Lacks&Moves != 0 {
			continue
		}
		switch value, defined := r.Of(&g); {
		case !defined:
			to[r.Key] = nil
		case r.Unit == Seconds:
			to[r.Key] = int64(math.Round(1000 * value))
		case r.Unit == Count:
			to[r.Key] = int(value)
		case r.Unit == YesNo:
			to[r.Key] = value != 0
		default:
			to[r.Key] = Rounded(value)
		}
	}
}

// Heading gives the columns that a CSV file has had, parted by commas, and then the key of each
// measure that is not among them. Scripts may count columns, so a new one goes last.
func Heading(released string) []string {
	heading := strings.Split(released, ",")
	for _, r := range table() {
		if r.Key != "" && !slices.Contains(heading, r.Key) {
			heading = append(heading, r.Key)
		}
	}
	return heading
}

// Rounded keeps six decimals, and so none of those in which processors differ. Multiplying by a
// million first would tip a value that lies just under a half.
func Rounded(value float64) float64 {
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'f', 6, 64), 64) // it reads all that it writes
	return value
}
