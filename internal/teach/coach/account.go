package coach

import (
	"cmp"
	"math"
	"slices"
	"time"

	"minesweeper/minefield"
)

// FewWins is the least number of wins on each side of a comparison that can be trusted.
const FewWins = 5

const fifths, tenths = 5, 10

// How many wins put [FewWins] on each side of a comparison with one's own.
const (
	WinsForEarlier = fifths * FewWins
	WinsForBest    = tenths * FewWins
)

// Wins is won games of one level, each with an exact account.
type Wins Games

// WinsAt gives the wins of a level.
func (games Games) WinsAt(level minefield.Level) Wins {
	return Wins(slices.DeleteFunc(slices.Clone(games), func(g *Game) bool { return !g.Won || !g.exact || g.Level != level }))
}

// MainLevel gives the level with the most wins, and of several the one that had so many first.
func (games Games) MainLevel() (main minefield.Level) {
	wins := map[minefield.Level]int{}
	for _, game := range games {
		if game.Won && game.exact {
			wins[game.Level]++
			if wins[game.Level] > wins[main] {
				main = game.Level
			}
		}
	}
	return main
}

// Latest gives the latest fifth. Like each part below, it has one win at least, if there is any.
func (w Wins) Latest() Wins { return split(w, fifths)[fifths-1] }

// Recent gives the latest fifth, or more where that alone would be a small sample.
func (w Wins) Recent() Wins { return latest(w, max(len(w.Latest()), WinsForEarlier)) }

// Earliest gives the first fifth.
func (w Wins) Earliest() Wins { return w[:min(max(len(w)/fifths, 1), len(w))] }

// Best gives the tenth with the most 3BV a second.
func (w Wins) Best() Wins {
	best := slices.Clone(w)
	slices.SortStableFunc(best, func(a, b *Game) int { return cmp.Compare(a.Time*time.Duration(b.BV3), b.Time*time.Duration(a.BV3)) })
	return best[:min(max(len(w)/tenths, 1), len(w))]
}

// Entry is one kind's share of a mean game.
type Entry struct {
	Kind  Kind
	Moves float64
	Time  time.Duration
}

// Account gives every millisecond of a mean win to one kind of move.
type Account struct {
	Wins    int
	Time    time.Duration // which its entries add up to
	BV3     float64
	Entries []Entry // one for each kind, unless there are no wins
}

func (g *Game) total(kind Kind) (moves, ms float64) {
	for _, t := range g.moves {
		if t.kind == kind {
			moves, ms = moves+float64(t.moves), ms+float64(t.ms)
		}
	}
	return moves, ms
}

// Account gives that of the mean win.
func (w Wins) Account() Account {
	if len(w) == 0 {
		return Account{}
	}
	a, n := Account{Wins: len(w), Entries: make([]Entry, kinds)}, float64(len(w))
	var times [kinds]float64
	var all float64
	for _, game := range w {
		a.BV3 += float64(game.BV3) / n
		for _, t := range game.moves {
			a.Entries[t.kind].Moves += float64(t.moves)
			times[t.kind], all = times[t.kind]+float64(t.ms)/n, all+float64(t.ms)
		}
	}
	a.Time = duration(all / n)
	for kind, ms := range Apportion(times[:], int(a.Time.Milliseconds())) {
		a.Entries[kind] = Entry{Kind(kind), a.Entries[kind].Moves / n, duration(float64(ms))}
	}
	return a
}

// yardstick takes one kind's moves to boards of one 3BV.
type yardstick struct {
	kind Kind
	bv3  float64
	// growth is by how many percent their number grows with one percent of 3BV. Were it taken for 1,
	// the best games, whose boards are large, would seem to be short of every kind of move.
	growth float64
}

// yardstickOf fits the growth within each of some sets of wins. Until they are many, it stays near 1.
func yardstickOf(kind Kind, bv3 float64, sets ...Wins) yardstick {
	const prior = 0.1 // about eight games' worth of spread
	if kind == Last { // a board has one, whatever its size
		return yardstick{kind, bv3, 0}
	}
	together, spread := prior, prior
	for _, w := range sets {
		var allMoves, allBV3 float64
		for _, game := range w {
			moves, _ := game.total(kind)
			allMoves, allBV3 = allMoves+moves, allBV3+float64(game.BV3)
		}
		for _, game := range w {
			if moves, _ := game.total(kind); allMoves > 0 && allBV3 > 0 {
				x, y := float64(len(w)*game.BV3)/allBV3-1, float64(len(w))*moves/allMoves-1
				together, spread = together+x*y, spread+x*x
			}
		}
	}
	return yardstick{kind, bv3, min(max(together/spread, 0), 2)}
}

// samples gives the kind's time and moves in each win, weighted so that their rates are those of the yardstick's boards.
func (y yardstick) samples(w Wins) (times, moves []sample) {
	for _, game := range w {
		weight := math.Pow(float64(max(game.BV3, 1))/y.bv3, y.growth)
		count, ms := game.total(y.kind)
		times, moves = append(times, sample{ms, weight}), append(moves, sample{count, weight})
	}
	return times, moves
}

func (y yardstick) rates(w Wins) (ms rate, moves float64) {
	times, counts := y.samples(w)
	return rateOf(times), rateOf(counts).value
}

// Trend gives a kind's time in runs of wins, as if on boards of one 3BV.
func (w Wins) Trend(kind Kind, bv3 float64) Trend {
	times, _ := yardstickOf(kind, bv3, w).samples(w)
	return trendOf(times)
}

// Examples gives recent moves that are typical of a kind.
func (w Wins) Examples(kind Kind) []Example {
	return Games(w).examples(func(c class) bool {
		return c.kind == kind && c.cause != spareOpen && c.cause != spareFlag && c.cause != Returned
	})
}
