package coach

import (
	"slices"
	"time"

	"minesweeper/internal/solve/pattern"
)

// Loss is the games that were lost to one pattern.
type Loss struct {
	Pattern  pattern.Name
	Games    int
	Time     time.Duration // that those games took in all
	Examples []Example     // the latest first
}

// Losses sorts the lost games by their pattern, the commonest first.
func (games Games) Losses() (losses []Loss) {
	for _, name := range pattern.Names() {
		loss := Loss{Pattern: name}
		for _, game := range slices.Backward(games) {
			if game.fatal == nil || game.fatal.cause != Cause(name) {
				continue
			}
			loss.Games, loss.Time = loss.Games+1, loss.Time+game.Time
			if example := game.fatal.in(game); len(loss.Examples) < maxExamples && game.Replay != "" {
				example.Fatal = true
				loss.Examples = append(loss.Examples, example)
			}
		}
		if loss.Games > 0 {
			losses = append(losses, loss)
		}
	}
	slices.SortStableFunc(losses, func(a, b Loss) int { return b.Games - a.Games })
	return losses
}

// Luck gives how many guesses were survived, and how many their risks predict. Imported games count
// for none, as many programs keep only the wins.
func (games Games) Luck() (survived int, predicted float64) {
	for _, game := range games {
		if !game.Imported {
			survived, predicted = survived+game.survived, predicted+float64(game.predicted)/1000
		}
	}
	return survived, predicted
}
