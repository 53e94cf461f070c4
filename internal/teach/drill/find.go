package drill

import (
	"cmp"
	"context"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"minesweeper/internal/solve"
	"minesweeper/internal/solve/autoplay"
	"minesweeper/internal/solve/deduce"
	"minesweeper/internal/solve/pattern"
	"minesweeper/internal/solve/trial"
	"minesweeper/minefield"
)

// Find gives a position in which a pattern, in one place, is the simplest way on. The same random
// source gives the same position. It fails only with the context's error.
func Find(ctx context.Context, name pattern.Name, rng *rand.Rand) (Position, error) {
	if name == pattern.Single {
		return FindGlance(ctx, rng, FewGlances)
	}
	for ctx.Err() == nil {
		game := newTrial(rng)
		for game.SweepSingly(); !game.Won(); game.SweepSingly() {
			p := positionOf(game)
			odds := oddsOf(p.View)
			if p.Pattern = name; p.shows(ctx, odds) {
				return p, nil
			}
			goOn(game, odds, rng)
		}
	}
	return Position{}, ctx.Err()
}

// deal gives a layout that is from as dense as intermediate to a little denser than expert, with an
// opening at a start.
func deal(rng *rand.Rand) (layout *minefield.Layout, start image.Point) {
	level := minefield.Level{Size: image.Pt(Side, Side), Mines: 13 + rng.IntN(6)}
	start = image.Pt(rng.IntN(Side), rng.IntN(Side))
	return minefield.Deal(level, start, minefield.Opening, rng), start
}

func newTrial(rng *rand.Rand) *trial.Game {
	layout, start := deal(rng)
	game := trial.New(layout.Level())
	game.Lay(layout)
	game.Open(game.Board.At(start))
	return game
}

// positionOf shows a trial as a player who flags would see it.
func positionOf(game *trial.Game) Position {
	board := game.Board
	return Lay(func(at image.Point) bool { return game.Mine(board.At(at)) }, func(at image.Point) minefield.Cell {
		switch board.State(board.At(at)) {
		case deduce.Open:
			return 0
		case deduce.Mine:
			return minefield.Flagged
		default:
			return minefield.Covered
		}
	})
}

// goOn opens a provably safe cell, or else makes a lucky guess.
func goOn(game *trial.Game, odds *solve.Odds, rng *rand.Rand) {
	safe := odds.Safe
	if len(safe) == 0 {
		safe = Where(func(at image.Point) bool {
			cell := game.Board.At(at)
			return game.Board.State(cell) == deduce.Unknown && !game.Mine(cell)
		})
	}
	game.Open(game.Board.At(safe[rng.IntN(len(safe))]))
}

// shows reports whether a position in which single numbers are stuck is a clean example of its
// pattern, and if so fills in what is to be found.
func (p *Position) shows(ctx context.Context, odds *solve.Odds) bool {
	safe, mines := provable(p.View, odds)
	if !p.Pattern.Proves() {
		return len(safe)+len(mines) == 0 && p.showsGuess(ctx, odds)
	}
	if len(safe) == 0 {
		return false
	}
	var proofs []pattern.Proof
	mind := pattern.Of(p.View, pattern.ProvedFlags(p.View, odds))
	for _, at := range slices.Concat(safe, mines) {
		proof := mind.Prove(ctx, at, solve.WindowBudget)
		isRival := proof.Name.Family() == pattern.Two && len(proof.Steps) == 1 && proof.Name != p.Pattern
		if isRival || proof.Name.Family() < p.Pattern.Family() {
			return false
		}
		proofs = append(proofs, proof)
	}
	return p.takeSimplest(proofs)
}

// mostNumbers gives how many numbers one example of a pattern may have.
func mostNumbers(name pattern.Name) int {
	switch name {
	case pattern.OneTwoOne, pattern.Chain, pattern.Count:
		return 3
	case pattern.OneTwoTwoOne:
		return 4
	default:
		return 2
	}
}

// takeSimplest makes the pattern's first steps the thing to find, with all that their numbers prove.
func (p *Position) takeSimplest(proofs []pattern.Proof) bool {
	const mostCounted = 4 // mines that a player can be asked to place in their head
	first := slices.DeleteFunc(slices.Clone(proofs), func(proof pattern.Proof) bool {
		return proof.Name != p.Pattern || len(proof.Steps) > 1 || proof.Steps[0].Left > mostCounted
	})
	if len(first) == 0 {
		return false
	}
	if p.Pattern.Family() > pattern.Two { // what follows from a chain is a longer chain, not a second one
		first = []pattern.Proof{slices.MinFunc(first, func(a, b pattern.Proof) int {
			return cmp.Compare(len(a.Numbers()), len(b.Numbers()))
		})}
	}
	for _, proof := range first {
		p.take(proof.Steps[0])
	}
	for _, proof := range proofs {
		if last := proof.Steps[len(proof.Steps)-1]; proof.Name == p.Pattern && len(union(p.Numbers, proof.Numbers())) == len(p.Numbers) {
			p.take(last)
		}
	}
	return len(p.Numbers) <= mostNumbers(p.Pattern)
}

// showsGuess is for a position in which nothing can be proved.
func (p *Position) showsGuess(ctx context.Context, odds *solve.Odds) bool {
	const (
		leastCovered = 6    // or there is nothing to look for
		asGood       = 0.05 // a risk this near the lowest cannot be told from it by eye
		clearlyWorse = 0.12
		mostGood     = 4
	)
	covered := Where(func(at image.Point) bool { return p.View.At(at) == minefield.Covered })
	tossUps := slices.DeleteFunc(slices.Clone(covered), func(at image.Point) bool {
		return math.Abs(odds.RiskAt(at)-0.5) > asGood || pattern.TossUp(ctx, p.View, at, solve.WindowBudget) == nil
	})
	if len(covered) < leastCovered+len(tossUps) {
		return false
	}
	if p.Pattern == pattern.FiftyFifty {
		p.Safe = tossUps
		return len(tossUps) == 2
	}
	lowest := odds.RiskAt(slices.MinFunc(covered, func(a, b image.Point) int { return cmp.Compare(odds.RiskAt(a), odds.RiskAt(b)) }))
	within := func(margin float64) []image.Point {
		return slices.DeleteFunc(slices.Clone(covered), func(at image.Point) bool { return odds.RiskAt(at) > lowest+margin })
	}
	p.Safe = within(asGood)
	isClear := len(tossUps) == 0 && len(p.Safe) <= mostGood && len(within(clearlyWorse)) == len(p.Safe)
	if isClear {
		p.takeBestGuesses(ctx)
	}
	return isClear
}

// takeBestGuesses has the cells that win most often take the place of the safest. Where that cannot
// be worked out, the solver's own guess joins them.
func (p *Position) takeBestGuesses(ctx context.Context) {
	const asGood = 0.02
	if p.Wins = autoplay.WinChances(ctx, p.View, solve.WindowBudget); p.Wins != nil {
		best := slices.Max(slices.Collect(maps.Values(p.Wins)))
		p.Safe = Where(func(at image.Point) bool { return p.Wins[at] > 0 && p.Wins[at] >= best-asGood })
	} else if advice, err := autoplay.Advise(ctx, p.View, solve.WindowBudget); err == nil {
		p.Safe = union(p.Safe, []image.Point{advice.Best})
	}
}
