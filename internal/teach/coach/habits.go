package coach

import (
	"cmp"
	"slices"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

const (
	// FewGames is the least number of games for costs that are not rough.
	FewGames = 20
	// batchSize is about how many games in a row share their move times, which change as a player improves.
	batchSize = 25
)

// Cost is the time that goes to one cause.
type Cost struct {
	Cause    Cause
	Moves    int           // or clicks, in all the games
	PerGame  time.Duration // of which a lost one is the share that it cleared
	Remedy   locale.Message
	Examples []Example
	Trend    Trend
}

// Matters reports whether the cost is large enough to be worth advice.
func (c Cost) Matters() bool { return c.PerGame >= duration(noise) }

// Rough reports whether there are too few games to trust their costs.
func (games Games) Rough() bool { return len(games) < FewGames }

// Costs ranks the causes, the largest first.
func (games Games) Costs() (costs []Cost) {
	times, moves, samples := games.moveTimes(), map[Cause]int{}, map[Cause][]sample{}
	for _, cause := range causes() {
		samples[cause] = make([]sample, len(games))
		for i, game := range games {
			samples[cause][i].weight = game.cleared()
		}
	}
	for i, game := range games {
		times[game].share(&game.sums, func(cause Cause, count int, ms float64) {
			moves[cause] += count
			samples[cause][i].amount += ms
		})
	}
	for _, cause := range causes() {
		if moves[cause] == 0 {
			continue
		}
		shown := cause
		if cause == Surplus {
			shown = games.mainSurplus()
		}
		costs = append(costs, Cost{
			Cause: cause, Moves: moves[cause], PerGame: duration(max(rateOf(samples[cause]).value, 0)),
			Remedy: shown.Remedy(), Trend: trendOf(samples[cause]),
			Examples: games.examples(func(c class) bool { return c.cause == shown && (shown != Travel || c.kind == Far) }),
		})
	}
	slices.SortStableFunc(costs, func(a, b Cost) int { return cmp.Compare(b.PerGame, a.PerGame) })
	return costs
}

// mainSurplus names the larger part of the avoidable clicks in the latest games.
func (games Games) mainSurplus() Cause {
	var all, flags int
	for _, game := range latest(games, recentGames) {
		all, flags = all+game.surplus, flags+game.spareFlags
	}
	if 2*flags > all {
		return spareFlag
	}
	return spareOpen
}

// moveTimes is what a player's moves by single numbers take in each band of distance, in milliseconds.
type moveTimes [bands]float64

// moveTimes gives each game those of its batch.
func (games Games) moveTimes() map[*Game]*moveTimes {
	times, byLevel := make(map[*Game]*moveTimes, len(games)), map[minefield.Level]Games{}
	for _, game := range games {
		byLevel[game.Level] = append(byLevel[game.Level], game)
	}
	for _, level := range byLevel {
		for _, batch := range split(level, max(len(level)/batchSize, 1)) {
			measured := moveTimesOf(batch)
			for _, game := range batch {
				times[game] = &measured
			}
		}
	}
	return times
}

// moveTimesOf gives a band with too few moves the time of the nearest that has enough.
func moveTimesOf(games Games) (times moveTimes) {
	const enough = 3
	var moves, ms [bands]int
	for _, game := range games {
		for _, t := range game.moves {
			if t.cause == Travel || t.cause == Returned {
				moves[t.band], ms[t.band] = moves[t.band]+t.moves, ms[t.band]+t.ms-t.rests
			}
		}
	}
	known := max(slices.IndexFunc(moves[:], func(count int) bool { return count > 0 }), 0)
	for band := range bands {
		if moves[band] >= enough {
			known = band
		}
		times[band] = float64(ms[known]) / float64(max(moves[known], 1))
	}
	return times
}

// share splits a game's time among the causes, so that no part of it goes to two. Each pause is the
// time of a move to the next cell, the extra for its distance, and the rest. The first part is a cost
// only for a surplus click, and the last belongs to the move's own cause.
func (p *moveTimes) share(s *sums, charge func(cause Cause, moves int, ms float64)) {
	useful := 0
	for _, t := range s.moves {
		moves, ms := float64(t.moves), float64(t.ms-t.rests)
		floor, way := moves*p[0], moves*(p[t.band]-p[0])
		switch t.cause {
		case Wasted:
			charge(Wasted, t.moves, ms)
			continue
		case Returned, LastCell:
			charge(t.cause, t.moves, ms-floor)
		case Travel:
			charge(Travel, t.moves*min(t.band, 1), ms-floor)
		default:
			charge(Travel, t.moves*min(t.band, 1), way)
			charge(t.cause, t.moves, ms-floor-way)
		}
		useful += t.moves
	}
	surplus := min(s.surplus, useful)
	charge(Surplus, surplus, float64(surplus)*p[0])
}
