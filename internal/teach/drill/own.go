package drill

import (
	"cmp"
	"context"
	"image"
	"slices"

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

// moment is a move of a game, with what was known before it and solved after it.
type moment struct {
	pattern.Move
	known  []image.Point
	solved int
}

// record is a game that positions are cut from.
type record struct {
	*play.Player
	moments []moment // from the first cell opened
	// flagsAll has the positions show every mine that is provable, and not only the player's flags.
	flagsAll bool
}

// Harvest cuts positions for some drills out of a game. It fails only with the context's error.
func Harvest(ctx context.Context, rec *replay.Recording, names []Name) (found []Position, err error) {
	if rec.Level.Size.X*rec.Level.Size.Y > mostCells {
		return nil, nil
	}
	r, err := follow(ctx, rec)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(names, Name.IsPattern) {
		found = r.patterns(ctx)
	}
	for _, name := range names {
		if p, ok := r.skill(name); ok {
			p.Own = true
			found = append(found, p)
		}
	}
	return slices.DeleteFunc(found, func(p Position) bool { return !slices.Contains(names, p.Name()) }), ctx.Err()
}

func follow(ctx context.Context, rec *replay.Recording) (*record, error) {
	r := &record{Player: play.NewPlayer(rec)}
	for tracker := pattern.Track(rec, solve.WindowBudget); !tracker.Round.Done(); {
		var known []image.Point
		if tracker.Round.Next().Kind != input.Motion {
			known = tracker.Known()
		}
		move, changed, err := tracker.Step(ctx)
		if err != nil {
			return nil, err
		}
		if game := tracker.Round.Game; changed && game.State() != minefield.Ready {
			r.moments = append(r.moments, moment{move, known, game.Solved()})
		}
	}
	return r, nil
}

// patterns cuts out the proof that the fatal move missed, and those that took longest.
func (r *record) patterns(ctx context.Context) (found []Position) {
	if len(r.moments) == 0 {
		return nil
	}
	slow := slices.SortedStableFunc(slices.Values(r.moments), func(a, b moment) int { return cmp.Compare(b.Pause, a.Pause) })
	usual := slow[(len(slow)-1)/2].Pause
	slow = slices.DeleteFunc(slow, func(m moment) bool { // a slow glance is travel, not thought
		return m.Pause < slowFactor*usual || !m.Proof.Name.Proves() || m.Proof.Name == pattern.Single
	})
	slow = slow[:min(len(slow), mostSlow)]
	if last := r.moments[len(r.moments)-1]; last.Missed != nil && r.Final().State == minefield.Lost {
		last.Proof = *last.Missed
		slow = append(slow, last)
	}
	slices.SortFunc(slow, func(a, b moment) int { return cmp.Compare(a.Event, b.Event) })
	for _, m := range slow {
		if p, ok := r.pattern(ctx, m); ok {
			found = append(found, p)
		}
	}
	return found
}

// around takes the part of the board around a cell as it stood before a moment, and fills a small
// board out with covered cells. Of the mines that are still provable there, it flags those that
// isFlagged passes. It also gives where the cell has come to.
func (r *record) around(m moment, cell image.Point, isFlagged func(image.Point) bool) (_ Position, _ image.Point, ok bool) {
	r.SeekBefore(m.Event)
	game, size := r.Game, r.Game.Level().Size
	origin := image.Pt(max(min(cell.X-Side/2, size.X-Side), 0), max(min(cell.Y-Side/2, size.Y-Side), 0))
	isMine := func(at image.Point) bool { return game.Holds(at.Add(origin)) && game.Layout().Mine(at.Add(origin)) }
	bare := Lay(isMine, func(at image.Point) minefield.Cell {
		if game.Holds(at.Add(origin)) && game.Cell(at.Add(origin)).IsOpen() {
			return 0
		}
		return minefield.Covered
	}).Round().Game
	if bare.State() != minefield.Playing {
		return Position{}, cell, false
	}
	odds := oddsOf(bare.View())
	return Lay(isMine, func(at image.Point) minefield.Cell {
		if odds.IsMine(at) && isFlagged(at.Add(origin)) {
			return minefield.Flagged
		}
		return bare.Cell(at)
	}), cell.Sub(origin), true
}

// pattern cuts a moment's proof out. The numbers on an edge may change, so it reports whether the
// cell still takes the same pattern.
func (r *record) pattern(ctx context.Context, m moment) (Position, bool) {
	p, cell, ok := r.around(m, m.Proof.Cell, func(at image.Point) bool { return at != m.Proof.Cell && slices.Contains(m.known, at) })
	if !ok || p.View.At(cell).IsOpen() {
		return Position{}, false
	}
	proof, err := pattern.Classify(ctx, p.View, cell, solve.WindowBudget)
	if err != nil || proof.Name != m.Proof.Name || !proof.Name.Proves() {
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
