package coach

import (
	"cmp"
	"slices"
	"time"

	"minesweeper/internal/solve/pattern"
)

const (
	// FewGames is the least number of games for advice that is not rough.
	FewGames = 20
	// batchSize is about how many games in a row share their move times, which change as a player improves.
	batchSize   = 25
	maxExamples = 3
	noise       = 50 * time.Millisecond // a game
)

// Game is one game to advise on.
type Game struct {
	Level   string // games are measured against others of the same
	Started time.Time
	Sums    string // as [Sums] gives them
}

// Advice is where the time of some games went, and what lost them.
type Advice struct {
	Games  int    // those with sums that could be read
	Costs  []Cost // the largest first
	Losses []Loss // the commonest first
}

// Cost is the time that goes to one cause.
type Cost struct {
	Cause    Cause
	Moves    int // or clicks, in all the games
	PerGame  time.Duration
	Examples []Example // the worst first
	Trend    []Period  // the oldest first
}

// Loss is the games that were lost to one pattern.
type Loss struct {
	Pattern  pattern.Name
	Games    int
	Examples []Example // the latest first
}

// Example is a moment of a real game.
type Example struct {
	Game   int           // its index among those given
	Time   time.Duration // of the move
	Pause  time.Duration // before the move
	Clicks int           // for [Surplus], which has no one move, the game's
	lost   float64
}

// Rough reports whether there are too few games to trust the advice.
func (a Advice) Rough() bool { return a.Games < FewGames }

// Matters reports whether the cost is large enough to be worth advice.
func (c Cost) Matters() bool { return c.PerGame >= noise }

// ledger gathers one cause's share of each game, in the order played.
type ledger struct {
	moves    int
	ms       []float64
	examples []Example
}

// Advise ranks the causes over some games. It reads only their sums.
func Advise(games []Game) Advice {
	var order []int // the readable games, the oldest first
	all := make([]sums, len(games))
	for i, game := range games {
		var ok bool
		if all[i], ok = decode(game.Sums); ok {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return games[a].Started.Compare(games[b].Started) })
	times, ledgers := moveTimesByGame(games, all, order), map[Cause]*ledger{}
	for _, cause := range causes() {
		ledgers[cause] = &ledger{ms: make([]float64, len(order))}
	}
	for place, i := range order {
		times[i].share(all[i], func(cause Cause, moves int, ms float64) {
			ledgers[cause].moves += moves
			ledgers[cause].ms[place] += ms
		})
		for _, m := range all[i].worst {
			ledgers[m.cause].offer(Example{Game: i, Time: duration(float64(m.at)), Pause: duration(float64(m.ms)), lost: times[i].lost(m)})
		}
		ledgers[Surplus].offer(Example{Game: i, Clicks: all[i].surplus, lost: float64(all[i].surplus)})
	}
	advice := Advice{Games: len(order), Losses: lossesOf(all, order)}
	for _, cause := range causes() {
		if l := ledgers[cause]; l.moves > 0 {
			advice.Costs = append(advice.Costs, Cost{cause, l.moves, mean(l.ms), l.examples, l.trend()})
		}
	}
	slices.SortStableFunc(advice.Costs, func(a, b Cost) int { return cmp.Compare(b.PerGame, a.PerGame) })
	return advice
}

// moveTimesByGame gives each game the move times of its batch.
func moveTimesByGame(games []Game, all []sums, order []int) []*moveTimes {
	times, byLevel := make([]*moveTimes, len(games)), map[string][]int{}
	for _, i := range order {
		byLevel[games[i].Level] = append(byLevel[games[i].Level], i)
	}
	for _, level := range byLevel {
		for _, batch := range split(level, max(len(level)/batchSize, 1)) {
			var played []sums
			for _, i := range batch {
				played = append(played, all[i])
			}
			p := moveTimesOf(played)
			for _, i := range batch {
				times[i] = &p
			}
		}
	}
	return times
}

// split cuts a list into parts of nearly equal length.
func split[T any](list []T, parts int) [][]T {
	cut := make([][]T, parts)
	for i := range cut {
		cut[i] = list[i*len(list)/parts : (i+1)*len(list)/parts]
	}
	return cut
}

func (l *ledger) offer(e Example) {
	if e.lost > 0 {
		at, _ := slices.BinarySearchFunc(l.examples, e, func(a, b Example) int { return cmp.Compare(b.lost, a.lost) })
		l.examples = slices.Insert(l.examples, at, e)
		l.examples = l.examples[:min(len(l.examples), maxExamples)]
	}
}

// mean is never below zero: being quick at something is no cost.
func mean(ms []float64) time.Duration {
	sum := 0.0
	for _, each := range ms {
		sum += each
	}
	return duration(max(sum, 0) / float64(len(ms)))
}

func duration(ms float64) time.Duration { return time.Duration(ms+0.5) * time.Millisecond }

func lossesOf(all []sums, order []int) (losses []Loss) {
	for _, name := range pattern.Names() {
		loss := Loss{Pattern: name}
		for _, i := range slices.Backward(order) {
			if fatal := all[i].fatal; fatal != nil && fatal.cause == Cause(name) {
				loss.Games++
				if loss.Games <= maxExamples {
					loss.Examples = append(loss.Examples, Example{Game: i, Time: duration(float64(fatal.at)), Pause: duration(float64(fatal.ms))})
				}
			}
		}
		if loss.Games > 0 {
			losses = append(losses, loss)
		}
	}
	slices.SortStableFunc(losses, func(a, b Loss) int { return b.Games - a.Games })
	return losses
}
