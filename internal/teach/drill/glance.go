package drill

import (
	"context"
	"math/rand/v2"
	"slices"

	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/minefield"
)

// Choice picks what is to be found among the glances of a position: the steps that read one number
// and rest on nothing but flags. It gives none to pass the position over.
type Choice func(glances []pattern.Step) []pattern.Step

// FewGlances chooses all the glances of a position in which they take some looking for.
func FewGlances(glances []pattern.Step) []pattern.Step {
	const mostCells = 3
	var all Position
	for _, step := range glances {
		all.take(step)
	}
	if len(all.Goal()) > mostCells {
		return nil
	}
	return glances
}

// FindGlance plays boards by single numbers until a position is chosen. It fails only with the
// context's error.
func FindGlance(ctx context.Context, rng *rand.Rand, choose Choice) (Position, error) {
	for ctx.Err() == nil {
		layout, start := deal(rng)
		game := minefield.NewGame(layout.Level(), minefield.Rules{})
		game.Lay(layout)
		game.Apply(minefield.Move{Action: minefield.Open, Cell: start}, 0)
		for game.State() == minefield.Playing {
			p := Position{Pattern: pattern.Single, Layout: layout, View: game.View()}
			glances := glancesOf(ctx, p.View)
			if len(glances) == 0 {
				break
			}
			for _, step := range choose(glances) {
				p.take(step)
			}
			if len(p.Numbers) > 0 {
				return p, nil
			}
			apply(game, glances[rng.IntN(len(glances))])
		}
	}
	return Position{}, ctx.Err()
}

func glancesOf(ctx context.Context, view minefield.View) (glances []pattern.Step) {
	odds := oddsOf(view)
	mind := pattern.Of(view, pattern.ProvedFlags(view, odds))
	for _, at := range slices.Concat(provable(view, odds)) {
		if steps := mind.Prove(ctx, at, solve.WindowBudget).Steps; len(steps) == 1 && len(steps[0].Numbers) == 1 && steps[0].Name == pattern.Single {
			glances = append(glances, steps[0])
		}
	}
	return glances
}

func apply(game *minefield.Game, step pattern.Step) {
	for _, at := range step.Mines {
		game.Apply(minefield.Move{Action: minefield.Flag, Cell: at}, 0)
	}
	for _, at := range step.Safe {
		game.Apply(minefield.Move{Action: minefield.Open, Cell: at}, 0)
	}
}
