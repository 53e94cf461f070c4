package drill

import (
	"cmp"
	"context"
	"image"
	"math/rand/v2"
	"slices"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/edition"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

// StandardNear gives the standard level that is nearest in size to some level, which is where fresh
// whole boards come from: a custom one may have no stretch or search in it at all.
func StandardNear(size image.Point) minefield.Level {
	var levels []minefield.Level
	for _, name := range edition.Standard() {
		levels = append(levels, edition.Default().Level(name, nil))
	}
	apart := func(l minefield.Level) int {
		return max(l.Size.X*l.Size.Y-size.X*size.Y, size.X*size.Y-l.Size.X*l.Size.Y)
	}
	return slices.MinFunc(levels, func(a, b minefield.Level) int { return cmp.Compare(apart(a), apart(b)) })
}

// Generate gives a fresh position for a drill that is not of a pattern, on a standard level. It is cut
// from a scripted game as a player's own would be. It fails only with the context's error.
func Generate(ctx context.Context, name Name, level minefield.Level, rng *rand.Rand) (Position, error) {
	if name == Patch { // a sparse board floods everywhere
		level = minefield.Level{Size: image.Pt(12, 12), Mines: 28}
	}
	for {
		r, err := follow(ctx, script(level, name == LastCell, rng))
		if err != nil {
			return Position{}, err
		}
		r.flagsAll = true
		if p, ok := r.skill(name); ok {
			p.Took, p.Ghost = 0, nil
			return p, nil
		}
	}
}

// script wins a board by always opening the nearest safe cell, with lucky guesses, at a pace that
// follows the distance. One that forgets leaves a cell for the very end.
func script(level minefield.Level, forgets bool, rng *rand.Rand) *replay.Recording {
	at := image.Pt(rng.IntN(level.Size.X), rng.IntN(level.Size.Y))
	layout := minefield.Deal(level, at, minefield.Opening, rng)
	forgotten := image.Pt(-1, -1)
	if forgets {
		forgotten = image.Pt(rng.IntN(level.Size.X), rng.IntN(level.Size.Y))
	}
	round := play.NewRound(replay.OfBoard(layout, nil, edition.DefaultRuleSet()))
	for now := time.Duration(0); ; {
		round.Handle(input.Event{Kind: input.DirectOpen, At: now, Pos: round.Recording.Centre(at)})
		if round.Game.State().Over() {
			return round.Recording
		}
		choices := slices.DeleteFunc(oddsOf(round.Game.View()).Safe, forgotten.Eq)
		if len(choices) == 0 {
			choices = slices.DeleteFunc(slices.Collect(grid.All(level.Size)), func(cell image.Point) bool {
				return layout.Mine(cell) || round.Game.Cell(cell).IsOpen() || cell == forgotten
			})
		}
		next := forgotten
		if len(choices) > 0 {
			next = slices.MinFunc(choices, func(a, b image.Point) int { return cmp.Compare(grid.Distance(a, at), grid.Distance(b, at)) })
		}
		now, at = now+time.Duration(100*grid.Distance(next, at)+float64(rng.IntN(200)))*time.Millisecond, next
	}
}
