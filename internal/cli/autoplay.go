package cli

import (
	"context"
	"math"
	"math/rand/v2"
	"time"

	"github.com/spf13/pflag"

	"minesweeper/internal/solve/autoplay"
)

// tournament is the result of autoplay.
type tournament struct {
	Games   int     `json:"games"`
	Wins    int     `json:"wins"`
	WinRate float64 `json:"win_rate"`
	CI95    float64 `json:"ci95"`
	Seconds float64 `json:"seconds"`
	Seed    uint64  `json:"seed"`
}

func setUpAutoplay(flags *pflag.FlagSet) func(*call) error {
	games := rangeFlag(flags, "games", 1000, 1, maxBatch, "play `N` games (default 1000)")
	b := batchFlags(flags)
	return func(c *call) error {
		t, err := playTournament(c, b, *games)
		if err != nil {
			return err
		}
		if c.json {
			return c.emit(t)
		}
		return c.printf("Level     %v, first click %s, seed %d\nWins      %d of %d\n"+
			"Win rate  %.2f%% ± %.2f (95%% confidence)\nTime      %.2f s\n",
			b.level(), *b.first, t.Seed, t.Wins, t.Games, 100*t.WinRate, 100*t.CI95, t.Seconds)
	}
}

func playTournament(c *call, b batch, games int) (tournament, error) {
	t, began := tournament{Games: games, Seed: b.seed()}, time.Now()
	bar := c.progress("Playing", games)
	defer bar.clear()
	newTable := func(ctx context.Context) func(*rand.Rand) (bool, error) {
		return autoplay.NewTable(ctx, b.level(), *b.first).Play
	}
	// Some games take a hundred times as long as others, so the workers must be free to run ahead.
	for won, err := range inOrder(pool{workers: min(*b.workers, games), ahead: 256}, sources(t.Seed, games), newTable) {
		if err != nil {
			return t, err
		}
		if won {
			t.Wins++
		}
		bar.add(1)
	}
	t.WinRate, t.CI95, t.Seconds = float64(t.Wins)/float64(games), halfWidth95(t.Wins, games), time.Since(began).Seconds()
	return t, nil
}

// halfWidth95 is the normal approximation. That would claim certainty where every game ended
// alike, so there it is the rule of three.
func halfWidth95(wins, games int) float64 {
	n, rate := float64(games), float64(wins)/float64(games)
	if wins == 0 || wins == games {
		return min(3/n, 1)
	}
	return 1.96 * math.Sqrt(rate*(1-rate)/n)
}
