package drill

import (
	"cmp"
	"context"
	"image"
	"slices"
	"time"

	"minesweeper/input"
	"minesweeper/internal/game/play"
	"minesweeper/internal/game/replay"
	"minesweeper/internal/solve"
	"minesweeper/internal/solve/pattern"
	"minesweeper/minefield"
)

const (
	// A move is slow if the pause before it is slowFactor times the game's median.
	slowFactor = 3
	// mostSlow is how many slow moves one game gives.
	mostSlow = 3
	// mostCells keeps the review of a huge game from holding up a drill.
	mostCells = 50 * 50
)

// moment is a proof that was there to be found before one of a recording's events.
type moment struct {
	event int
	pause time.Duration
	proof pattern.Proof
	known []image.Point
}

// Harvest cuts positions out of a game: the one whose proof the fatal move missed, and those whose
// patterns took longest. It fails only with the context's error.
func Harvest(ctx context.Context, rec *replay.Recording) (found []Position, err error) {
	if rec.Level.Size.X*rec.Level.Size.Y > mostCells {
		return nil, nil
	}
	moments, err := momentsOf(ctx, rec)
	slices.SortFunc(moments, func(a, b moment) int { return cmp.Compare(a.event, b.event) })
	round := play.NewRound(rec)
	for _, m := range moments {
		for round.Fed() < m.event {
			round.Step()
		}
		if p, ok := m.cut(ctx, round.Game); ok {
			found = append(found, p)
		}
	}
	return found, cmp.Or(err, ctx.Err())
}

func momentsOf(ctx context.Context, rec *replay.Recording) ([]moment, error) {
	var slow, fatal []moment
	var pauses []time.Duration
	for tracker := pattern.Track(rec, solve.WindowBudget); !tracker.Round.Done(); {
		var known []image.Point
		if tracker.Round.Next().Kind != input.Motion {
			known = tracker.Known()
		}
		move, changed, err := tracker.Step(ctx)
		switch {
		case err != nil:
			return nil, err
		case !changed:
			continue
		case move.Missed != nil && tracker.Round.Game.State() == minefield.Lost:
			fatal = append(fatal, moment{move.Event, move.Pause, *move.Missed, known})
		case move.Proof.Name.Proves() && move.Proof.Name != pattern.Single: // a slow glance is travel, not thought
			slow = append(slow, moment{move.Event, move.Pause, move.Proof, known})
		}
		pauses = append(pauses, move.Pause)
	}
	slices.Sort(pauses)
	slow = slices.DeleteFunc(slow, func(m moment) bool { return m.pause < slowFactor*pauses[len(pauses)/2] })
	slices.SortStableFunc(slow, func(a, b moment) int { return cmp.Compare(b.pause, a.pause) })
	return append(fatal, slow[:min(len(slow), mostSlow)]...), nil
}

// cut takes the part of a game's board around the moment's cell, and fills a small board out with
// covered cells. The numbers on an edge may change, so it reports whether the cell still takes the
// same pattern.
func (m moment) cut(ctx context.Context, game *minefield.Game) (Position, bool) {
	size, cell := game.Level().Size, m.proof.Cell
	origin := image.Pt(max(min(cell.X-Side/2, size.X-Side), 0), max(min(cell.Y-Side/2, size.Y-Side), 0))
	isMine := func(at image.Point) bool { return game.Holds(at.Add(origin)) && game.Layout().Mine(at.Add(origin)) }
	bare := Lay(isMine, func(at image.Point) minefield.Cell {
		if game.Holds(at.Add(origin)) && game.Cell(at.Add(origin)).IsOpen() {
			return 0
		}
		return minefield.Covered
	}).Round().Game
	if cell = cell.Sub(origin); bare.State() != minefield.Playing || bare.Cell(cell).IsOpen() {
		return Position{}, false
	}
	odds := oddsOf(bare.View())
	p := Lay(isMine, func(at image.Point) minefield.Cell {
		if at != cell && odds.IsMine(at) && slices.Contains(m.known, at.Add(origin)) {
			return minefield.Flagged
		}
		return bare.Cell(at)
	})
	proof, err := pattern.Classify(ctx, p.View, cell, solve.WindowBudget)
	if err != nil || proof.Name != m.proof.Name || !proof.Name.Proves() {
		return Position{}, false
	}
	p.Pattern, p.Own = proof.Name, true
	for _, step := range slices.Backward(proof.Steps) {
		if step.Name == proof.Name {
			p.take(step)
			break
		}
	}
	return p, true
}
