package coach

import (
	"cmp"
	"math"
	"slices"
	"time"

	"minesweeper/internal/locale"
	"minesweeper/minefield"
)

// RestartTime is how long a game that [IsEarly] must last, if it has more than one move, to be no restart.
const RestartTime = 5 * time.Second

// IsEarly reports whether under a quarter of a board's 3BV is solved.
func IsEarly(solved, bv3 int) bool { return 4*solved < max(bv3, 1) }

// Game is one game to learn from. A restart is none.
type Game struct {
	Level         minefield.Level
	Started       time.Time
	Won, Imported bool
	Time          time.Duration
	BV3, Solved   int
	Sums          string // as [Sums] gives them
	Replay        string // its file, or ""

	sums
}

// cleared gives the share of a whole game that this one counts for.
func (g *Game) cleared() float64 {
	if g.Won || g.BV3 == 0 {
		return 1
	}
	return float64(g.Solved) / float64(g.BV3)
}

// Games is games whose sums have been read, the oldest first.
type Games []*Game

// Read reads the sums of some games, which it keeps. One whose sums cannot be read is left out.
func Read(all []Game) (games Games) {
	for i := range all {
		var ok bool
		if all[i].sums, ok = decode(all[i].Sums); ok {
			games = append(games, &all[i])
		}
	}
	slices.SortStableFunc(games, func(a, b *Game) int { return a.Started.Compare(b.Started) })
	return games
}

// split cuts a list into parts of nearly equal length.
func split[S ~[]T, T any](list S, parts int) []S {
	cut := make([]S, parts)
	for i := range cut {
		cut[i] = list[i*len(list)/parts : (i+1)*len(list)/parts]
	}
	return cut
}

func latest[S ~[]T, T any](list S, most int) S { return list[max(len(list)-most, 0):] }

// Example is a moment of a real game.
type Example struct {
	Game  *Game
	Cause Cause
	Kind  Kind
	Time  time.Duration // of the move
	Pause time.Duration // before it
	Fatal bool
}

const maxExamples = 3

func (m moment) in(game *Game) Example {
	return Example{Game: game, Cause: m.cause, Kind: m.kind, Time: duration(float64(m.at)), Pause: duration(float64(m.ms))}
}

// examples gives, of the latest moments that fit, those whose pauses are the most usual, the latest first.
func (games Games) examples(fits func(class) bool) (examples []Example) {
	const recent = 3 * maxExamples
	for _, game := range slices.Backward(games) {
		if i := slices.IndexFunc(game.typical, func(m moment) bool { return fits(m.class) }); i >= 0 && game.Replay != "" {
			examples = append(examples, game.typical[i].in(game))
		}
		if len(examples) == recent {
			break
		}
	}
	slices.SortStableFunc(examples, func(a, b Example) int { return cmp.Compare(a.Pause, b.Pause) })
	examples = examples[max(len(examples)-maxExamples, 0)/2:]
	examples = examples[:min(len(examples), maxExamples)]
	slices.SortStableFunc(examples, func(a, b Example) int { return b.Game.Started.Compare(a.Game.Started) })
	return examples
}

// Note says what to see in an example that the review does not explain by itself.
func (e Example) Note() locale.Message {
	switch _, isPattern := e.Cause.Pattern(); {
	case e.Fatal || isPattern:
		return locale.Message{}
	case e.Cause == Travel:
		return locale.M("example." + e.Kind.String())
	default:
		return locale.M("example." + string(e.Cause))
	}
}

func duration(ms float64) time.Duration { return time.Duration(math.Round(ms)) * time.Millisecond }
