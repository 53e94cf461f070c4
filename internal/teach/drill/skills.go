package drill

import (
	"cmp"
	"image"
	"slices"
	"time"

	"minesweeper/internal/game/play"
	"minesweeper/internal/sys/grid"
	"minesweeper/minefield"
)

const (
	// Reach is the distance beyond which a move is far from the one before.
	Reach = 3.2
	// mostWholeCells keeps a whole board within the window, and its odds instant.
	mostWholeCells = 30 * 24
	// longestThought tells a slow move from a break.
	longestThought = 8 * time.Second
)

// FitsWhole reports whether a board is small enough for the drills that show all of it.
func FitsWhole(size image.Point) bool { return size.X*size.Y <= mostWholeCells }

// skill cuts out the game's one position for a drill that is not of a pattern.
func (r *record) skill(name Name) (p Position, ok bool) {
	switch {
	case len(r.moments) < 2, name.IsWhole() && !FitsWhole(r.Recording.Level.Size):
	case name == Stretch:
		p, ok = r.stretch()
	case name == NextMove:
		p, ok = r.nextMove()
	case name == LastCell && r.Final().State == minefield.Won:
		p, ok = r.search(len(r.moments) - 1)
	case name == Patch:
		p, ok = r.patch()
	}
	p.Skill = name
	return p, ok
}

// whole gives the board as it stood before a moment, less any flag that cannot be proved.
func (r *record) whole(m moment) Position {
	r.SeekBefore(m.Event)
	odds := oddsOf(r.Game.View())
	return layOn(r.Game.Layout(), func(at image.Point) minefield.Cell {
		switch look := r.Game.Cell(at); {
		case look.IsOpen():
			return look
		case odds.IsMine(at) && (r.flagsAll || look == minefield.Flagged):
			return minefield.Flagged
		default:
			return minefield.Covered
		}
	})
}

// search gives the board before a move, if every safe cell was far from the move before.
func (r *record) search(index int) (Position, bool) {
	m, from := r.moments[index], r.moments[index-1].Cell
	if grid.Distance(m.Cell, from) <= Reach || !m.Proof.Name.Proves() || m.Pause > 4*longestThought {
		return Position{}, false
	}
	p := r.whole(m)
	p.From, p.Took = from, m.Pause
	safe, _ := p.Answer()
	return p, len(safe) > 0 && !slices.ContainsFunc(safe, func(at image.Point) bool { return grid.Distance(at, from) <= Reach })
}

// nextMove takes the longest search, short of that for the last cell.
func (r *record) nextMove() (Position, bool) {
	const tries = 20
	var order []int
	for i := 1; i < len(r.moments)-1; i++ {
		if r.moments[i].Pause <= longestThought {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(r.moments[b].Pause, r.moments[a].Pause) })
	for _, i := range order[:min(len(order), tries)] {
		if p, ok := r.search(i); ok {
			return p, true
		}
	}
	return Position{}, false
}

// stretch takes the moves in a row that were slowest for what they solved. All are proved, and none is
// far from the one before, so that pace is all that it asks for.
func (r *record) stretch() (Position, bool) {
	const shortest, longest = 6, 14
	for length := longest; length >= shortest; length -= 4 {
		var slowest Run
		first, worst := 0, 0.0
		for i := 1; i+length <= len(r.moments); i++ {
			run := r.run(i, length)
			if pace := play.Ratio(run.Last().At.Seconds(), run.Last().Solved); 2*run.Last().Solved >= length && pace > worst {
				slowest, first, worst = run, i, pace
			}
		}
		if slowest != nil {
			p := r.whole(r.moments[first])
			p.From, p.Target, p.Ghost = r.moments[first-1].Cell, slowest.Last().Solved, slowest
			return p, true
		}
	}
	return Position{}, false
}

// run gives some moves as a run, if they will do for a stretch.
func (r *record) run(first, length int) (run Run) {
	moves := r.moments[first : first+length]
	for i, m := range moves {
		if !m.Proof.Name.Proves() || m.Pause > longestThought || grid.Distance(m.Cell, r.moments[first+i-1].Cell) > Reach {
			return nil
		}
		run = append(run, Stride{m.Time - moves[0].Time, m.Cell, m.solved - r.moments[first-1].solved})
	}
	if run[length-1].Solved == run[length-2].Solved { // the ghost would have been done before its last move
		return nil
	}
	return run
}
